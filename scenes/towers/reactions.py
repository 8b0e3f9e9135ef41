"""What events look like: bursts, shockwaves, shakes, floating words and marks on the ground."""

from collections import deque
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers import powers, spells
from tilecade.logic.towers.arsenal import DESIGNS
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import UNITS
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

# In tiles and seconds: 8, 3 and 4 pixels where a tile has 48.
BOSS_SHAKE, CANNON_SHAKE, LEAK_SHAKE = (8 / 48, 0.4), (3 / 48, 0.15), (4 / 48, 0.2)
STAIN_SECONDS, MAX_STAINS = 3, 6
ARC_SECONDS = 0.14
# At triple speed there can be hundreds of hits a second, and nobody would see each one's spark.
SPARKS_A_SECOND = 40
# The gold of kills that come quicker than this is shown as one sum, or the figures would pile up.
BOUNTY_SECONDS = 0.3

# A card costs a sixth of what a cube does.
_chips = partial(ParticleBurst, look="mote")
_DUST = ParticleBurst((BONE.dark, BONE.base), 10, 2.6, 0.45, 0.26, scatter=0.3, look="puff")


class Stain(NamedTuple):
    x: float
    y: float
    size: float
    colour: Colour
    made: float


class Arc(NamedTuple):
    line: Line
    made: float


class Reactions:
    def __init__(self, effects: Effects, field: Map) -> None:
        self._effects, self._field = effects, field
        self._time = self._last_spark = self._last_bounty = 0.0
        self._bounty, self._bounty_at = 0, (0.0, 0.0)
        self._stains: deque[Stain] = deque(maxlen=MAX_STAINS)
        self._arcs: deque[Arc] = deque(maxlen=16)

    def advance(self, seconds: float) -> None:
        self._time += seconds
        if self._bounty and self._time - self._last_bounty >= BOUNTY_SECONDS:
            self._effects.float_text(f"+{self._bounty}G", *self._bounty_at, GOLD.base)
            self._bounty, self._last_bounty = 0, self._time

    def react(self, event: Event) -> None:
        if event.kind == "chain":
            self._arc(event["path"], TOWER_COLOURS[event["tower"]].light)
        elif event.kind == "hit":
            self._hit(event["tower"], event["x"], event["y"])
        elif event.kind == "kill":
            self._death(event["enemy"], event["gold"], event["x"], event["y"])
        elif "x" in event.data:
            self._deed(event, event["x"], event["y"])

    def add_to(self, picture: Picture) -> None:
        for stain in self._stains:
            if (left := 1 - (self._time - stain.made) / STAIN_SECONDS) > 0:
                tint, frame = faded(stain.colour, min(0.4, left)), int(stain.made * 60)
                at = stain.x, stain.y, -0.02
                picture.figures.append(
                    Figure("stain", *at, frame=frame, scale=stain.size, tint=tint)
                )
        picture.marks += [arc.line for arc in self._arcs if self._time - arc.made < ARC_SECONDS]

    def _stain(self, x: float, y: float, size: float, colour: Colour) -> None:
        self._stains.append(Stain(x, y, size, colour, self._time))

    def _arc(self, path: list[list[float]], colour: Colour) -> None:
        ends = np.array(path)
        points = np.concatenate([np.linspace(*hop, 4, endpoint=False) for hop in pairwise(ends)])
        points += self._effects.random.uniform(-0.14, 0.14, points.shape)
        line = Line(np.vstack([points, ends[-1]]).tolist(), colour, 0.06, z=0.35)
        self._arcs.append(Arc(line, self._time))

    def _hit(self, tower: str, x: float, y: float) -> None:
        effects, colours, splash = self._effects, TOWER_COLOURS[tower], DESIGNS[tower].splash / 10
        if splash > 1:
            effects.shake(*CANNON_SHAKE)
            effects.shockwave(x, y, splash, colours.base, 0.25)
            self._stain(x, y, splash * 0.8, INK if tower == "cannon" else colours.dark)
        if self._time - self._last_spark >= 1 / SPARKS_A_SECOND:
            self._last_spark = self._time
            particles = _chips(colours[2:], 6 if splash else 1, 2.5 + 3 * splash, 0.3, 0.13)
            effects.burst(particles, x, y, 0.3)

    def _death(self, enemy: str, gold: int, x: float, y: float) -> None:
        effects, boss, colours = self._effects, enemy == "boss", ENEMIES[enemy].colours
        count = 30 if boss else 18 if enemy in ("tank", "escort") else 12
        effects.burst(_chips(colours, count, 8 if boss else 4.5, 0.6, 0.16, 6, 4), x, y, 0.4)
        effects.shockwave(x, y, 3 if boss else 1.5, faded(colours[-1], 0.7))
        self._stain(x, y, 2 if boss else 0.8, colours[0])
        if boss:
            effects.shake(*BOSS_SHAKE)
            effects.float_text(f"+{gold}G", x, y - 1, GOLD.base, 16)
        else:
            self._bounty, self._bounty_at = self._bounty + gold, (x, y)

    def _deed(self, event: Event, x: float, y: float) -> None:
        effects = self._effects
        match event.kind:
            case "build":
                effects.burst(_DUST, x, y + 0.2, 0.1)
            case "upgrade" | "fuse":
                size = 2 if event.kind == "fuse" else 1
                effects.burst(_chips(GOLD[1:], 14 * size, 3.5 * size, 0.7, glow=True), x, y, 0.6)
                effects.shockwave(x, y, size * 1.2, GOLD.base)
                if event.kind == "fuse":
                    effects.float_text(event["tower"].upper(), x, y, GOLD.light)
            case "sell":
                effects.burst(_chips(STONE[1:], 16, 3.5, 0.5, 0.18, 8), x, y, 0.5)
                effects.float_text(f"+{event['gold']}G", x, y, GOLD.base)
            case "leak":
                effects.shake(*LEAK_SHAKE)
                effects.shockwave(x, y, 2.5, RED.base)
                inside = min(max(x, 1), self._field.width - 2), min(y, self._field.height - 1)
                effects.float_text(f"-{event['lives']}", *inside, RED.light, 16)
            case "critical":
                effects.float_text(f"{event['damage']}!", x - 0.7, y + 0.5, FIRE.base)
            case "heal":
                effects.shockwave(x, y, powers.HEAL_REACH / UNITS, VENOM.light, 0.6)
                effects.float_text("+", x, y, VENOM.light, 16)
            case "stomp":
                effects.shockwave(x, y, powers.STOMP_REACH / UNITS, RED.light)
                effects.burst(_DUST, x, y, 0.1)
                effects.shake(*LEAK_SHAKE)
            case "boss-phase":
                effects.shockwave(x, y, 3, RED.base, 0.7)
                effects.float_text(
                    "TO ME!" if event["phase"] == 2 else "ENRAGED", x, y - 1, RED.light
                )
            case "cast" if event["spell"] == "freeze":
                effects.shockwave(x, y, spells.SPELLS["freeze"].radius / UNITS, FROST.light, 0.6)
                effects.burst(_chips(FROST[1:], 50, 8, 0.9, 0.16, glow=True), x, y, 0.4)
                self._stain(x, y, 4.5, FROST.light)
            case "impact":
                effects.shockwave(x, y, spells.SPELLS["meteor"].radius / UNITS, FIRE.light, 0.5)
                effects.burst(ParticleBurst(FIRE, 36, 7, 0.7, 0.4, look="puff"), x, y, 0.4)
                effects.shake(*BOSS_SHAKE)
                self._stain(x, y, 3, INK)
