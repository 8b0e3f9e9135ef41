"""What events look like: bursts, shockwaves, shakes, floating words and marks on the ground."""

from collections import deque
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers import abilities, spells
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.names import TOWER_NAMES
from tilecade.logic.towers.towers import TOWER_TYPES
from tilecade.logic.towers.units import TILE
from tilecade.models.core.colours import Colour, faded
from tilecade.models.towers.enemies import ENEMIES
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
)
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.core.picture import Figure, Line, Picture
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers.wording import gold_gained

# In tiles and seconds: 8, 3 and 4 pixels where a tile has 48.
BOSS_SHAKE, CANNON_SHAKE, LEAK_SHAKE = (8 / 48, 0.4), (3 / 48, 0.15), (4 / 48, 0.2)
DECAL_SECONDS, MAX_DECALS = 3, 6
ARC_SECONDS = 0.14
# At triple speed there can be hundreds of hits a second, and nobody would see each one's spark.
SPARKS_PER_SECOND = 40
# The gold of kills that come quicker than this is shown as one sum, or the numbers would pile up.
BOUNTY_SECONDS = 0.3

# A flat particle costs a sixth of what a cube does.
_chips = partial(ParticleBurst, look="particle")
_DUST = ParticleBurst((BONE.dark, BONE.base), 10, 2.6, 0.45, 0.26, scatter=0.3, look="puff")


class Decal(NamedTuple):
    x: float
    y: float
    size: float
    colour: Colour
    created_at: float


class Arc(NamedTuple):
    line: Line
    created_at: float


class Reactions:
    def __init__(self, effects: Effects, game_map: Map) -> None:
        self._effects, self._map = effects, game_map
        self._time = self._last_spark = self._last_bounty = 0.0
        self._bounty, self._bounty_at = 0, (0.0, 0.0)
        self._decals: deque[Decal] = deque(maxlen=MAX_DECALS)
        self._arcs: deque[Arc] = deque(maxlen=16)

    def advance(self, seconds: float) -> None:
        self._time += seconds
        if self._bounty and self._time - self._last_bounty >= BOUNTY_SECONDS:
            self._effects.float_text(gold_gained(self._bounty), *self._bounty_at, GOLD.base)
            self._bounty, self._last_bounty = 0, self._time

    def react(self, event: Event) -> None:
        if event.kind == TowersEvent.CHAIN:
            self._arc(event["path"], TOWER_COLOURS[event["tower"]].light)
        elif event.kind == TowersEvent.HIT:
            self._hit(event["tower"], event["x"], event["y"])
        elif event.kind == TowersEvent.KILL:
            self._death(event["enemy"], event["gold"], event["x"], event["y"])
        elif "x" in event.data:
            self._react_at(event, event["x"], event["y"])

    def add_to(self, picture: Picture) -> None:
        for decal in self._decals:
            if (left := 1 - (self._time - decal.created_at) / DECAL_SECONDS) > 0:
                tint, frame = faded(decal.colour, min(0.4, left)), int(decal.created_at * 60)
                at = decal.x, decal.y, -0.02
                picture.figures.append(
                    Figure("decal", *at, frame=frame, scale=decal.size, tint=tint)
                )
        picture.marks += [
            arc.line for arc in self._arcs if self._time - arc.created_at < ARC_SECONDS
        ]

    def _decal(self, x: float, y: float, size: float, colour: Colour) -> None:
        self._decals.append(Decal(x, y, size, colour, self._time))

    def _arc(self, path: list[list[float]], colour: Colour) -> None:
        ends = np.array(path)
        points = np.concatenate([np.linspace(*hop, 4, endpoint=False) for hop in pairwise(ends)])
        points += self._effects.random.uniform(-0.14, 0.14, points.shape)
        line = Line(np.vstack([points, ends[-1]]).tolist(), colour, 0.06, z=0.35)
        self._arcs.append(Arc(line, self._time))

    def _hit(self, tower: str, x: float, y: float) -> None:
        effects, colours, splash = (
            self._effects,
            TOWER_COLOURS[tower],
            TOWER_TYPES[tower].splash / 10,
        )
        if splash > 1:
            effects.shake(*CANNON_SHAKE)
            effects.shockwave(x, y, splash, colours.base, 0.25)
            self._decal(x, y, splash * 0.8, INK if tower == "cannon" else colours.dark)
        if self._time - self._last_spark >= 1 / SPARKS_PER_SECOND:
            self._last_spark = self._time
            particles = _chips(colours[2:], 6 if splash else 1, 2.5 + 3 * splash, 0.3, 0.13)
            effects.burst(particles, x, y, 0.3)

    def _death(self, enemy: str, gold: int, x: float, y: float) -> None:
        effects, boss, colours = self._effects, enemy == "boss", ENEMIES[enemy].colours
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
                if event.kind == TowersEvent.FUSE:
                    effects.float_text(
                        translated(TOWER_NAMES[event["tower"]]).upper(), x, y, GOLD.light
                    )
            case TowersEvent.SELL:
                effects.burst(_chips(STONE[1:], 16, 3.5, 0.5, 0.18, 8), x, y, 0.5)
                effects.float_text(gold_gained(event["gold"]), x, y, GOLD.base)
            case TowersEvent.LEAK:
                effects.shake(*LEAK_SHAKE)
                effects.shockwave(x, y, 2.5, RED.base)
                inside = min(max(x, 1), self._map.width - 2), min(y, self._map.height - 1)
                effects.float_text(f"-{event['lives']}", *inside, RED.light, 16)
            case TowersEvent.CRITICAL:
                effects.float_text(f"{event['damage']}!", x - 0.7, y + 0.5, FIRE.base)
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
                self._decal(x, y, 4.5, FROST.light)
            case TowersEvent.IMPACT:
                effects.shockwave(x, y, spells.SPELLS["meteor"].radius / TILE, FIRE.light, 0.5)
                effects.burst(ParticleBurst(FIRE, 36, 7, 0.7, 0.4, look="puff"), x, y, 0.4)
                effects.shake(*BOSS_SHAKE)
                self._decal(x, y, 3, INK)
