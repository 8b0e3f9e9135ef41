"""The captive gets out, the cage drops on the ape and explodes, and the ape falls off the map."""

from bisect import bisect
from functools import partial
from math import sqrt

from tilecade.logic.climber.blocks import GOAL_LETTER
from tilecade.logic.climber.state import Ape, State
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.core.entities import TILE, sign
from tilecade.logic.core.grid import find
from tilecade.models.climber.palettes import FIRE, GOLD, RED, SKIES, STEEL
from tilecade.models.core.colours import WHITE, faded
from tilecade.scenes.climber.ape_figures import APE_DEPTH
from tilecade.scenes.climber.city import STREET_LEVEL
from tilecade.scenes.climber.cutscene import Cutscene, zoom_in
from tilecade.scenes.climber.props import (
    cage_figure,
    captive_figure,
    circling_stars,
    spare_barrels,
    tile_position,
)
from tilecade.scenes.climber.scenery import stage_picture
from tilecade.scenes.core.effects import ParticleBurst
from tilecade.scenes.core.picture import Figure, Picture, glow
from tilecade.scenes.core.scene import Context, Music
from tilecade.scenes.i18n import _

# When each part begins, in seconds.
CREAK_TIME, DROP_TIME, BLAST_TIME, FALL_TIME, FIREWORKS_TIME = 1.0, 1.9, 2.3, 3.3, 5.2
FALL_SECONDS = 1.6
ZOOM_OUT_TIME, ZOOM_SECONDS = FALL_TIME + 0.3, 0.6
FIREWORKS = 12
# How many columns to each side of the cage give way.
HOLE_RADIUS = 1

_FLAMES = ParticleBurst(FIRE[1:3], 70, 9, 0.9, 0.6, -3, 4, scatter=0.5, look="puff", glow=True)
_SMOKE = ParticleBurst(STEEL[:2], 24, 3, 1.6, 0.6, -2.5, 2, scatter=0.6, look="puff")
_SHRAPNEL = ParticleBurst(GOLD[1:], 50, 15, 1.4, 0.18, 16, 1)


class Ending(Cutscene):
    seconds = 9.5

    def __init__(self, context: Context, state: State, ape: Ape) -> None:
        super().__init__(context)
        self._stage, self._hero, self._ape = state.stage, state.board.hero, ape
        self._captive = state.board.captive
        self._run_direction = sign(self._hero.x - self._captive.x) or 1
        self.cue_sound(CREAK_TIME, "creak")
        self.cue(BLAST_TIME, self._explode)
        self.cue_sound(FALL_TIME, "plummet")
        terrain = terrain_of(state.stage.rows)
        self._fall_distance = (terrain.bottom - ape.y) / TILE + STREET_LEVEL + 1
        for girder in terrain.spans(ape.x, 1):
            if (drop := (girder.top - ape.y) / TILE - 1) > 0:
                hit_time = FALL_TIME + FALL_SECONDS * sqrt(drop / self._fall_distance)
                self.cue(hit_time, partial(self._break_girder, girder.top / TILE))
        self.cue(FALL_TIME + FALL_SECONDS, self._crash_far_below)
        for number in range(FIREWORKS):
            self.cue(FIREWORKS_TIME + 0.32 * number, partial(self._firework, number))

    def music(self) -> Music | None:
        return Music("finale") if self.time >= FIREWORKS_TIME else None

    def caption(self) -> str:
        if self.time < FALL_TIME:
            return _("That cage was never in the plans.")
        if self.time < FIREWORKS_TIME:
            return _("Nor was a lift shaft.")
        return _("The architect is safe, and the tower is topped out.")

    def picture(self) -> Picture:
        x, y = tile_position(self._ape)
        figures = [*self._hero_and_captive(), *self._falling_ape()]
        if self.time < BLAST_TIME:
            figures += self._cage() + spare_barrels(self._ape, terrain_of(self._stage.rows))
        elif not self.context.settings.reduced_motion and (
            flash := 1 - self.progress(BLAST_TIME, 0.4)
        ):
            figures.append(glow(x, y - 1, 1, 7, faded(FIRE.base, flash)))
        picture = stage_picture(self._rows(), self._stage.sky, (x, y), self.context.time)
        picture.figures += figures
        zoom = self.progress(0, ZOOM_SECONDS) - self.progress(ZOOM_OUT_TIME, ZOOM_SECONDS)
        zoom_in(picture.shot, x, y - 1, zoom)
        return picture

    def _rows(self) -> tuple[str, ...]:
        """The cage takes its girder with it, and the ape every one that it meets."""
        rows, first = list(self._stage.rows), find(self._stage.rows, GOAL_LETTER)[0][1] + 1
        last = first if self.time < BLAST_TIME else round(self._ape_y() + 1.1)
        for row in range(first, min(last + 1, len(rows))):
            cells = enumerate(rows[row])
            rows[row] = "".join(
                "." if abs(n - self._ape.col) <= HOLE_RADIUS else c for n, c in cells
            )
        return tuple(rows)

    def _ape_y(self) -> float:
        y = self._ape.y / TILE
        return y + self._fall_distance * self.progress(FALL_TIME, FALL_SECONDS) ** 2

    def _hero_and_captive(self) -> list[Figure]:
        fraction, (x, y) = self.progress(0, CREAK_TIME - 0.1), tile_position(self._captive)
        hero_x = self._hero.x / TILE
        hero_x += (x + 3.2 * self._run_direction - hero_x) * fraction
        pose = "running" if fraction < 1 else "cheering"
        captive = captive_figure(x + 2.3 * self._run_direction * fraction, y, pose, self.time)
        hero = Figure("hero", hero_x, y, pose=pose, shadow=0.3)
        for figure in (hero, captive):
            figure.flip = self._run_direction < 0
            figure.frame = int(self.time * (15 if fraction < 1 else 5 * (self.time > BLAST_TIME)))
        if self.time < FIREWORKS_TIME:
            return [hero, captive]
        beat = 1.6 + 0.25 * (int(self.time * 4) % 2)
        return [hero, captive, Figure("heart", (hero.x + captive.x) / 2, y - 0.95, scale=beat)]

    def _cage(self) -> list[Figure]:
        x, y = tile_position(self._captive)
        if CREAK_TIME < self.time < DROP_TIME:
            x += 0.05 if int(self.time * 24) % 2 else -0.05
        # Until its girder meets the top of the ape's head.
        y += (
            max(0, self._ape.y / TILE - 1.5 - y)
            * self.progress(DROP_TIME, BLAST_TIME - DROP_TIME) ** 2
        )
        girders = [
            Figure("loose-girder", x + n, y + 0.7, -0.05)
            for n in range(-HOLE_RADIUS, HOLE_RADIUS + 1)
        ]
        return [cage_figure(x, y), *girders]

    def _falling_ape(self) -> list[Figure]:
        x, y = tile_position(self._ape)
        if self.time < BLAST_TIME:
            pose = ("beating", "idle", "dazed")[bisect((CREAK_TIME, DROP_TIME - 0.3), self.time)]
            return [Figure("ape", x, y, APE_DEPTH, pose=pose, frame=int(self.time * 8))]
        # It hangs in the air for a moment before it falls, as in a cartoon.
        fraction, y = self.progress(FALL_TIME, FALL_SECONDS), self._ape_y()
        ape = Figure("ape", x, y, APE_DEPTH, pose="dazed", frame=int(self.time * 9))
        ape.turn, ape.tint = 400 * fraction**1.5, (0.72, 0.66, 0.66, 1)
        if fraction == 1:
            return []
        return [ape] if fraction else [ape, *circling_stars(x, y - 1.2, 60 * self.time, 0.8)]

    def _explode(self) -> None:
        x, y = tile_position(self._ape)
        self.context.sound("explosion")
        self.effects.shake(0.4, 0.8)
        self.effects.shockwave(x, y - 1, 7, FIRE.light, 0.6)
        for particles in (_SMOKE, _FLAMES, _SHRAPNEL):
            self.effects.burst(particles, x, y - 1, 0.6)

    def _break_girder(self, y: float) -> None:
        scraps = ParticleBurst(
            SKIES[self._stage.sky].girder[1:], 24, 8, 0.8, 0.22, 20, 1, scatter=1
        )
        self.context.sound("big-thud")
        self.effects.burst(scraps, self._ape.x / TILE, y, 0.4)

    def _crash_far_below(self) -> None:
        self.context.sound("stomp")
        self.effects.shake(0.2, 0.4)

    def _firework(self, number: int) -> None:
        x, y = tile_position(self._captive)
        colour = (GOLD.base, SKIES[self._stage.sky].girder.base, RED.light)[number % 3]
        x, y = x + (-1) ** number * (5 + number * 3 % 8), y + 1 + number * 2 % 5
        self.context.sound("firework")
        self.effects.burst(
            ParticleBurst([colour, WHITE], 70, 10, 1.5, 0.22, 3, 2.5, glow=True), x, y, 1
        )
        self.effects.shockwave(x, y, 2.5, colour)
