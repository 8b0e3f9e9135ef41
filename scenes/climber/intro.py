"""The ape carries the captive up, leaps, and stamps the level girders into slopes."""

from functools import partial

from tilecade.levels.climber.shipped import intro_maps
from tilecade.logic.climber.state import Ape, State
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.core.entities import TILE
from tilecade.models.climber.palettes import SKIES
from tilecade.scenes.climber.cutscene import Cutscene, zoom_in
from tilecade.scenes.climber.props import (
    captive_figure,
    hammer_pickups,
    hop,
    spare_barrels,
    tile_position,
)
from tilecade.scenes.climber.reactions import DUST_CLOUD
from tilecade.scenes.climber.scenery import stage_picture
from tilecade.scenes.core.effects import ParticleBurst
from tilecade.scenes.core.picture import Figure, Picture
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _

CLIMB_SECONDS = 3.4
LEAP_SECONDS = 0.9
HOP_SECONDS = 0.62
# The fraction of a hop that is spent crouching from the one before.
CROUCH_FRACTION = 0.3
ROAR_SECONDS = 1.5
ENTRANCE_SECONDS = 0.9


class Intro(Cutscene):
    def __init__(self, context: Context, state: State, ape: Ape) -> None:
        super().__init__(context)
        self._state, self._ape, self._maps = state, ape, intro_maps()
        ladders = terrain_of(self._maps[0]).ladders
        foot = max(ladders, key=lambda ladder: ladder.bottom)
        top = min(ladder.top for ladder in ladders if ladder.x == foot.x)
        self._ladder_x, self._foot, self._top = foot.x / TILE, foot.bottom / TILE, top / TILE
        self._stomps = len(self._maps) - 1
        self._hops_begin = CLIMB_SECONDS + LEAP_SECONDS
        self._roar_begins = self._hops_begin + self._stomps * HOP_SECONDS
        self.seconds = self._roar_begins + ROAR_SECONDS
        self.cue_sound(0, "menace")
        self.cue_sound(CLIMB_SECONDS, "big-throw")
        self.cue_sound(self._hops_begin, "big-thud")
        for number in range(1, self._stomps + 1):
            self.cue(self._hops_begin + number * HOP_SECONDS, partial(self._stomp, number))
        self.cue_sound(self._roar_begins + 0.3, "roar")

    def caption(self) -> str:
        if self.time < self._hops_begin:
            return _("Something large has made off with the architect.")
        return _("It has its own ideas about the building.")

    def picture(self) -> Picture:
        stomps = int(self.progress(self._hops_begin, self._stomps * HOP_SECONDS) * self._stomps)
        rows, ape = self._maps[stomps], self._ape_figure()
        figures = [
            ape,
            self._captive(ape),
            self._hero(),
            *spare_barrels(self._ape, terrain_of(rows)),
            *hammer_pickups(self._state.board, self.context.time),
        ]
        picture = stage_picture(rows, self._state.stage.sky, (ape.x, ape.y), self.context.time)
        picture.figures += figures
        # The camera climbs with the ape, and pulls back in time for the first stomp.
        zoom = 1 - self.progress(self._hops_begin - 0.3, 0.8)
        zoom_in(picture.shot, self._ladder_x + 3, ape.y - 0.5, zoom)
        return picture

    def _ape_figure(self) -> Figure:
        ape = Figure("ape", self._ladder_x, self._top - 1)
        if self.time < CLIMB_SECONDS:
            ape.y += (self._foot - self._top) * (1 - self.progress(0, CLIMB_SECONDS))
            ape.pose, ape.frame, ape.z = "climbing", int(self.time * 6), 0.9
        elif self.time < self._hops_begin:
            fraction = self.progress(CLIMB_SECONDS, LEAP_SECONDS)
            ape.pose, ape.y = "leaping", ape.y - hop(fraction, 1.25)
            ape.x += (self._landing(0) - ape.x) * fraction
        elif self.time < self._roar_begins:
            number, part = divmod((self.time - self._hops_begin) / HOP_SECONDS, 1)
            fraction = max(0, part - CROUCH_FRACTION) / (1 - CROUCH_FRACTION)
            ape.pose = "leaping" if fraction else "stomping"
            ape.x = self._landing(number + fraction)
            ape.y -= hop(fraction, 0.85)
        else:
            ape.x, ape.frame = self._landing(self._stomps), int(self.time * 8)
            ape.pose = "beating" if self.time > self._roar_begins + 0.3 else "stomping"
        return ape

    def _landing(self, stomps: float) -> float:
        """It hops from near the ladder to where it will throw from."""
        first = self._ladder_x + 3
        return first + (self._ape.x / TILE - first) * stomps / self._stomps

    def _captive(self, ape: Figure) -> Figure:
        """Over its shoulder, then flung to the top ledge."""
        x, y = tile_position(self._state.board.captive)
        flight = self.progress(CLIMB_SECONDS + 0.2, LEAP_SECONDS)
        if flight == 1:
            return captive_figure(x, y, "waving", self.time)
        from_x, from_y = self._ladder_x + 0.85, (self._top - 1 if flight else ape.y) - 0.5
        x, y = from_x + (x - from_x) * flight, from_y + (y - from_y) * flight
        captive = captive_figure(x, y - hop(flight, 1), "struggling", 2 * self.time)
        captive.z, captive.shadow = 1.5 * (1 - flight), 0
        captive.turn = -25 - 335 * flight
        return captive

    def _hero(self) -> Figure:
        """Leaps up from below, just too late."""
        x, y = tile_position(self._state.board.hero)
        fraction = self.progress(self.seconds - ENTRANCE_SECONDS, ENTRANCE_SECONDS - 0.3)
        pose = "standing" if fraction == 1 else "jumping" if fraction < 0.5 else "descending"
        height = 4 * (1 - fraction) ** 2 - hop(fraction, 1.75)
        return Figure("hero", x - 4 * (1 - fraction), y + height, pose=pose, scale=fraction > 0)

    def _stomp(self, number: int) -> None:
        self.context.sound("stomp")
        self.effects.shake(0.22, 0.35)
        self.effects.burst(DUST_CLOUD, self._landing(number), self._top)
        rivets = ParticleBurst(
            SKIES[self._state.stage.sky].girder[2:], 2, 3, 0.6, gravity=18, drag=0.5
        )
        before, after = self._maps[number - 1 : number + 1]
        for row, (old, new) in enumerate(zip(before, after, strict=True)):
            for col in range(len(new)):
                if new[col] != old[col]:
                    self.effects.burst(rivets, col, row, 0.4)
