"""The world around the camera, kept up to date with as little work in each frame as will do."""

from math import ceil

from tilecade.levels.sandbox.shipped import annex, showcase
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.palettes import BARK, SAND
from tilecade.scenes.core.effects import Effects
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Label, Picture, Shot
from tilecade.scenes.i18n import translated
from tilecade.scenes.sandbox.figures import add_creatures
from tilecade.scenes.sandbox.lights import block_lights, lighting_of
from tilecade.scenes.sandbox.world.ambience import emit_ambience
from tilecade.scenes.sandbox.world.backdrop import backdrop, sky_colour
from tilecade.scenes.sandbox.world.block_figures import BlockFigures
from tilecade.scenes.sandbox.world.circuit_overlay import Overlay
from tilecade.scenes.sandbox.world.machine_marks import MachineMarks
from tilecade.scenes.sandbox.world.patches import Patches, patches_over
from tilecade.scenes.sandbox.world.sky import sky_glow
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells

# Tiles past the shot's edge: how many perspective may show, and how many are prepared ahead.
OVERSCAN, PRELOAD_MARGIN = 2, 4
WATER_TICKS = 2
# After a longer gap than this there is no earlier picture to stay smooth with.
JUMP_TICKS = 15

_HALF_A_SIGN = 3  # tiles


class Scenery:
    def __init__(self, world: WorldView, art: Art) -> None:
        self.visible, self._art = VisibleCells(world), art
        self._patches = Patches(world.registry, art)
        self._block_figures = BlockFigures(self.visible, art)
        self._overlay: tuple[object, Overlay] | None = None
        self._lights: list[Light] = []
        self.machines = MachineMarks(self.visible)
        self._shown: Area | None = None
        self._content_edits, self._relit = 0, False
        self._drawn_at: int | None = None

    def picture(self, state: State, shot: Shot, swing: float, worked_at: Cell) -> Picture:
        across, down = ceil(shot.width / 2) + OVERSCAN, ceil(shot.height / 2) + OVERSCAN
        shown = Area(round(shot.x) - across, round(shot.y) - down, 2 * across + 1, 2 * down + 1)
        self._shown = shown
        self._refresh(state, shown)
        layers = self._patches.layers(shown, worked_at)
        layers += backdrop(state, self.visible.surface_profile, shot, swing)
        picture = Picture(self._art, shot, layers, sky=sky_colour(state, shot))
        picture.lighting = lighting_of(state, self.visible.world.registry)
        picture.lights = list(self._lights)
        picture.sky_glow = sky_glow(state, shot, swing)
        self._block_figures.add_to(picture, shown, state.tick)
        for cell in self._patches.falls:
            tint = self.visible.tint(cell)
            picture.figures.append(Figure("fx/fall", *cell, -0.4, frame=state.tick // 2, tint=tint))
        add_creatures(picture, state, self.visible, shown)
        return picture

    def animate(self, tick: int) -> None:
        self._block_figures.animate(tick)

    def emit_ambience(self, effects: Effects, seconds: float) -> None:
        if self._shown:
            emit_ambience(self.visible, self._shown, self._block_figures.chimneys, effects, seconds)

    def overlay(self, time: float) -> list[Figure]:
        if self._overlay is None or self._overlay[0] != self.visible.edits:
            self._overlay = self.visible.edits, Overlay(self.visible)
        return self._overlay[1].figures(time)

    def _refresh(self, state: State, shown: Area) -> None:
        """The light takes one frame, the choice of tiles the next, and then each patch one."""
        jumped = self._drawn_at is None or abs(state.tick - self._drawn_at) > JUMP_TICKS
        urgent = jumped or not self.visible.area.encloses(shown)
        self._drawn_at = state.tick
        if urgent or not self._relit:
            self._relit |= self.visible.update(state, patches_over(shown.grown(PRELOAD_MARGIN)))
            if self._relit and not urgent:
                return
        content_edits = sum(chunk.content_edits for chunk in state.chunks.values())
        if self._relit or (content_edits != self._content_edits and state.tick % WATER_TICKS == 0):
            self._content_edits = content_edits
            self._patches.redraw_water(self.visible)
        if self._relit:
            self._relit = False
            self._patches.redraw(self.visible)
            self._block_figures.rebuild()
            self.machines.rebuild()
            self._lights = block_lights(self.visible)
        if jumped:
            self._patches.flush()


def signs(state: State, shot: Shot) -> list[Label]:
    """The showcase's signs, except those that the edge of the window would cut."""
    buildings = [showcase(), annex()] if state.annex else [showcase()]
    reach = shot.width / 2 / shot.zoom - _HALF_A_SIGN
    return [
        Label(
            translated(N_(sign.text)),
            building.corner[0] + sign.col,
            building.corner[1] + sign.row,
            0,
            SAND.light,
            8,
            board=BARK.dark,
        )
        for building in buildings
        for sign in building.signs
        if abs(building.corner[0] + sign.col - shot.x) < reach
    ]
