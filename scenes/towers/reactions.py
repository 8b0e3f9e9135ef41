"""What events look like: bursts, shockwaves, shakes, floating words and marks on the ground."""

from collections import deque
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tilecade.logic.core.events import Event
from tilecade.logic.towers import abilities, bosses, spells
from tilecade.logic.towers.campaign_towers import CAMPAIGN_TOWERS
from tilecade.logic.towers.enemies import BOSS_KINDS
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.names import TOWER_NAMES
from tilecade.logic.towers.state import State
from tilecade.logic.towers.towers import TOWER_TYPES
from tilecade.logic.towers.units import TILE
from tilecade.models.core.colours import Colour, faded
from tilecade.models.towers.enemies import ENEMIES
from tilecade.models.towers.overlays import DECAL_SIZES
from tilecade.models.towers.palettes import (
    BONE,
    FIRE,
    FROST,
    GOLD,
    INK,
    RED,
    STONE,
    TOWER_COLOURS,
    VENOM,
    WOOD,
)
from tilecade.scenes.core.effects import Effects, ParticleBurst, confetti
from tilecade.scenes.core.picture import Figure, Line, Picture
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers.campaign_figures import ATTACK_COLOURS
from tilecade.scenes.towers.wording import gold_gained

# In tiles and seconds: 8, 3 and 4 pixels where a tile has 48.
BOSS_SHAKE, CANNON_SHAKE, LEAK_SHAKE = (8 / 48, 0.4), (3 / 48, 0.15), (4 / 48, 0.2)
DECAL_SECONDS, DECAL_OPACITY, MAX_DECALS = 3, 0.4, 6
LARGE_DECAL = 2
ARC_SECONDS = 0.14
# At triple speed there can be hundreds of hits a second, and nobody would see each one's spark.
SPARKS_PER_SECOND = 40
# The gold of kills that come quicker than this is shown as one sum, or the numbers would pile up.
BOUNTY_SECONDS = 0.45
# Likewise only the greatest critical hit of each such span shows its number.
CRITICAL_SECONDS = 0.9

BOSS_KEYS = [kind.key for kind in BOSS_KINDS]

# A flat particle costs a sixth of what a cube does.
_chips = partial(ParticleBurst, look="particle")
_DUST = ParticleBurst((BONE.dark, BONE.base), 10, 2.6, 0.45, 0.26, scatter=0.3, look="puff")


class Decal(NamedTuple):
    figure: Figure
    colour: Colour
    created_at: float


class Arc(NamedTuple):
    line: Line
    created_at: float


class Reactions:
    def __init__(self, effects: Effects, state: State) -> None:
        self._effects, self._map, self._campaign = effects, state.map, bool(state.campaign)
        self._time = self._last_spark = self._last_bounty = 0.0
        self._bounty, self._bounty_at = 0, (0.0, 0.0)
        self._critical, self._last_critical = (0, 0.0, 0.0), 0.0
        self._decals: deque[Decal] = deque(maxlen=MAX_DECALS)
        self._arcs: deque[Arc] = deque(maxlen=16)

    def advance(self, seconds: float) -> None:
        self._time += seconds
        if self._bounty and self._time - self._last_bounty >= BOUNTY_SECONDS:
            self._effects.float_text(gold_gained(self._bounty), *self._bounty_at, GOLD.base)
            self._bounty, self._last_bounty = 0, self._time
        if self._critical[0] and self._time - self._last_critical >= CRITICAL_SECONDS:
            damage, x, y = self._critical
            self._effects.float_text(f"{damage}!", x - 0.9, y - 0.7, FIRE.light)
            self._critical, self._last_critical = (0, 0, 0), self._time

    def react(self, event: Event) -> None:
        if event.kind == TowersEvent.CHAIN:
            self._arc(event["path"], TOWER_COLOURS[event["tower"]].light)
            x, y = event["path"][-1]
            self._effects.flash(x, y, TOWER_COLOURS[event["tower"]].base, 3, 0.15)
        elif event.kind == TowersEvent.VICTORY:
            for across in (0.2, 0.5, 0.8):
                x, y = self._map.width * across, self._map.height / 2
                self._effects.burst(confetti((GOLD.base, FROST.base, RED.base)), x, y, 3)
        elif event.kind == TowersEvent.HIT:
            self._hit(event["tower"], event["x"], event["y"])
        elif event.kind == TowersEvent.KILL:
            self._death(event["enemy"], event["gold"], event["x"], event["y"])
        elif event.kind != TowersEvent.FIRE and "x" in event.data:
            self._react_at(event, event["x"], event["y"])
            self._react_in_a_stage(event, event["x"], event["y"])

    def add_to(self, picture: Picture) -> None:
        for figure, colour, created_at in self._decals:
            if (left := 1 - (self._time - created_at) / DECAL_SECONDS) > 0:
                picture.figures.append(
                    replace(figure, tint=faded(colour, min(DECAL_OPACITY, left)))
                )
        picture.marks += [
            arc.line for arc in self._arcs if self._time - arc.created_at < ARC_SECONDS
        ]

    def _decal(self, x: float, y: float, size: float, colour: Colour) -> None:
        pose, frame = "large" if size >= LARGE_DECAL else "small", int(self._time * 60)
        figure = Figure("decal", x, y, -0.02, None, pose, frame, scale=size / DECAL_SIZES[pose])
        self._decals.append(Decal(figure, colour, self._time))

    def _arc(self, path: list[list[float]], colour: Colour) -> None:
        ends = np.array(path)
        points = np.concatenate([np.linspace(*hop, 4, endpoint=False) for hop in pairwise(ends)])
        points += self._effects.random.uniform(-0.14, 0.14, points.shape)
        line = Line(np.vstack([points, ends[-1]]).tolist(), colour, 0.06, z=0.35)
        self._arcs.append(Arc(line, self._time))

    def _hit(self, tower: str, x: float, y: float) -> None:
        effects, colours = self._effects, TOWER_COLOURS[tower]
        tower_type = (CAMPAIGN_TOWERS if self._campaign else TOWER_TYPES)[tower]
        splash = tower_type.splash / 10
        if splash > 1:
            if not (tower_type.magic or tower == "miasma"):
                effects.shake(*CANNON_SHAKE)
            effects.flash(x, y, colours.base, 2 + splash, 0.3, 1.2)
            effects.shockwave(x, y, splash, colours.base, 0.25)
            self._decal(x, y, splash * 0.8, INK if colours is FIRE else colours.dark)
        if self._time - self._last_spark >= 1 / SPARKS_PER_SECOND:
            self._last_spark = self._time
            particles = _chips(colours[2:], 6 if splash else 1, 2.5 + 3 * splash, 0.3, 0.13)
            effects.burst(particles, x, y, 0.3)

    def _death(self, enemy: str, gold: int, x: float, y: float) -> None:
        effects, boss, colours = self._effects, enemy in BOSS_KEYS, ENEMIES[enemy].colours
        count = 30 if boss else 18 if enemy in ("tank", "escort") else 12
        effects.burst(_chips(colours, count, 8 if boss else 4.5, 0.6, 0.16, 6, 4), x, y, 0.4)
        effects.shockwave(x, y, 3 if boss else 1.5, faded(colours[-1], 0.7))
        self._decal(x, y, 2 if boss else 0.8, colours[0])
        if boss:
            effects.shake(*BOSS_SHAKE)
            effects.float_text(gold_gained(gold), x, y - 1, GOLD.base, 16)
        else:
            self._bounty, self._bounty_at = self._bounty + gold, (x, y)

    def _react_at(self, event: Event, x: float, y: float) -> None:
        effects = self._effects
        match event.kind:
            case TowersEvent.BUILD:
                effects.burst(_DUST, x, y + 0.2, 0.1)
            case TowersEvent.UPGRADE | TowersEvent.FUSE:
                size = 2 if event.kind == TowersEvent.FUSE else 1
                effects.burst(_chips(GOLD[1:], 14 * size, 3.5 * size, 0.7, glow=True), x, y, 0.6)
                effects.shockwave(x, y, size * 1.2, GOLD.base)
                effects.flash(x, y, GOLD.light, 3, 0.5)
                if event.kind == TowersEvent.FUSE or event.data.get("fork"):
                    name = TOWER_NAMES[event.data.get("fork", event["tower"])]
                    effects.float_text(translated(name).upper(), x, y, GOLD.light)
            case TowersEvent.SELL:
                effects.burst(_chips(STONE[1:], 16, 3.5, 0.5, 0.18, 8), x, y, 0.5)
                effects.float_text(gold_gained(event["gold"]), x, y, GOLD.base)
            case TowersEvent.LEAK:
                effects.shake(*LEAK_SHAKE)
                effects.shockwave(x, y, 2.5, RED.base)
                inside = min(max(x, 1), self._map.width - 2), min(y, self._map.height - 1)
                effects.float_text(f"-{event['lives']}", *inside, RED.light, 16)
            case TowersEvent.CRITICAL:
                self._critical = max(self._critical, (event["damage"], x, y))
            case TowersEvent.HEAL:
                effects.shockwave(x, y, abilities.HEAL_RANGE / TILE, VENOM.light, 0.6)
                effects.float_text("+", x, y, VENOM.light, 16)
            case TowersEvent.STOMP:
                effects.shockwave(x, y, abilities.STOMP_RANGE / TILE, RED.light)
                effects.burst(_DUST, x, y, 0.1)
                effects.shake(*LEAK_SHAKE)
            case TowersEvent.BOSS_PHASE:
                effects.shockwave(x, y, 3, RED.base, 0.7)
                effects.float_text(
                    _("TO ME!") if event["phase"] == 2 else _("ENRAGED"), x, y - 1, RED.light
                )
            case TowersEvent.CAST if event["spell"] == "freeze":
                effects.shockwave(x, y, spells.SPELLS["freeze"].radius / TILE, FROST.light, 0.6)
                effects.burst(_chips(FROST[1:], 50, 8, 0.9, 0.16, glow=True), x, y, 0.4)
                effects.flash(x, y, FROST.base, 6, 1, 2)
                self._decal(x, y, 4.5, FROST.light)
            case TowersEvent.IMPACT:
                effects.shockwave(x, y, spells.SPELLS["meteor"].radius / TILE, FIRE.light, 0.5)
                effects.burst(ParticleBurst(FIRE, 36, 7, 0.7, 0.4, look="puff"), x, y, 0.4)
                effects.shake(*BOSS_SHAKE)
                self._decal(x, y, 3, INK)
                effects.flash(x, y, FIRE.base, 8, 0.9, 3)

    def _react_in_a_stage(self, event: Event, x: float, y: float) -> None:
        effects = self._effects
        match event.kind:
            case TowersEvent.BLOW:
                effects.burst(_chips((BONE.light, GOLD.light), 2, 3, 0.2, 0.1), x, y, 0.4)
            case TowersEvent.HERO_SENT | TowersEvent.RALLY | TowersEvent.RETURN:
                effects.shockwave(x, y, 0.9, FROST.light)
            case TowersEvent.FALL:
                effects.burst(
                    _chips(FROST[1:], 20 if event["hero"] else 7, 3, 0.6, 0.14, 6), x, y, 0.4
                )
            case TowersEvent.HERO_LEVEL:
                effects.burst(_chips(GOLD[1:], 24, 4, 0.8, glow=True), x, y, 0.6)
                effects.flash(x, y, GOLD.light, 4, 0.8)
                effects.float_text(_("LEVEL {level}", level=event["level"]), x, y, GOLD.light)
            case TowersEvent.ROAD_OPENS:
                effects.burst(_chips((*WOOD[1:], STONE.base), 40, 8, 0.9, 0.2, 6), x, y, 0.5)
                effects.shockwave(x, y, 4, RED.light, 0.8)
                effects.shake(*BOSS_SHAKE)
            case TowersEvent.BOSS_ATTACK:
                colours = ATTACK_COLOURS[event["attack"]]
                radius = bosses.ATTACKS[event["attack"]].radius / TILE
                effects.shockwave(x, y, radius, colours.light, 0.5)
                effects.burst(_chips(colours[1:], 40, 4 * radius, 0.7, 0.18, glow=True), x, y, 0.5)
                effects.flash(x, y, colours.base, 3 + radius, 0.7, 2.5)
                effects.shake(*LEAK_SHAKE)
                self._decal(x, y, 2 * radius, colours.dark)
            case TowersEvent.INTERRUPT:
                effects.float_text(_("INTERRUPTED"), x, y - 1, FROST.light)
