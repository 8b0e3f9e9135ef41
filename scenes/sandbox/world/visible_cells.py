"""The cells in view as arrays: what is in each, and how it is lit."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.chunks import chunk_of
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.generation.noise import Integers
from tilecade.logic.sandbox.generation.terrain import ground_rows
from tilecade.logic.sandbox.state import LIVE, ON, SEA_LEVEL, State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.pixels import framed
from tilecade.models.sandbox.ground import TERRAIN_TILES
from tilecade.models.sandbox.palettes import LIGHT_COLOURS
from tilecade.scenes.sandbox.world import tile_light
from tilecade.scenes.sandbox.world.regions import ATMOSPHERES, strata
from tilecade.scenes.sandbox.world.tile_light import LANTERN_RANGE, MAX_LIGHT_RANGE

# How many tiles the light of a working machine carries, by its behaviour.
_FIRES = {"furnace": 9, "burner": 6, "boiler": 8, "engine": MAX_LIGHT_RANGE}
_HAZES = np.array([each.haze for each in ATMOSPHERES], np.float32)


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def around(middle: Cell, width: int, height: int) -> "Area":
        return Area(middle[0] - width // 2, middle[1] - height // 2, width, height)

    def grown(self, cells: int) -> "Area":
        return Area(
            self.left - cells, self.top - cells, self.width + 2 * cells, self.height + 2 * cells
        )

    def within(self, outer: "Area") -> tuple[slice, slice]:
        """Its rows and columns in an array of a larger area."""
        x, y = self.left - outer.left, self.top - outer.top
        return slice(y, y + self.height), slice(x, x + self.width)

    def cols(self) -> Integers:
        return np.arange(self.left, self.left + self.width, dtype=np.int64)

    def rows(self) -> Integers:
        """The number of each row, as a column."""
        return np.arange(self.top, self.top + self.height, dtype=np.int64)[:, None]

    def cells_where(self, found: NDArray[np.bool_]) -> list[Cell]:
        return [(self.left + x, self.top + y) for y, x in np.argwhere(found).tolist()]

    def chunk_places(self) -> list[Cell]:
        first, last = (
            chunk_of(self[:2]),
            chunk_of((self.left + self.width - 1, self.top + self.height - 1)),
        )
        return list(product(range(first[0], last[0] + 1), range(first[1], last[1] + 1)))

    def encloses(self, other: "Area") -> bool:
        last = other.left + other.width - 1, other.top + other.height - 1
        return self.holds(other[:2]) and self.holds(last)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.width and 0 <= cell[1] - self.top < self.height


class SurfaceProfile(NamedTuple):
    """For each column, the row from which blocks, their back walls or a lake hide the backdrop."""

    left: int
    rows: tuple[int, ...]

    def lowest(self, left: int, width: int) -> int:
        """Over some columns. Those that are out of sight need no backdrop."""
        start = left - self.left
        return max(self.rows[max(0, start) : max(0, start + width)], default=0)


class VisibleCells:
    """Each stage is worked out again only when what it depends on has changed."""

    def __init__(self, world: WorldView) -> None:
        self.world = world
        self._opaque = np.array(world.registry.solid) & ~np.array(
            world.registry.blocks.having("clear")
        )
        self._porous = np.array(world.registry.porous)
        self._terrain = np.array([name in TERRAIN_TILES for name in world.registry.blocks.names])
        self._solid = np.array(world.registry.solid)
        #: By block number, in tiles.
        self.heights = np.array([kind.size[1] for kind in world.registry.blocks])
        # A fire shines while it burns, a part while it is live, and anything else always.
        glow, is_part = world.registry.glow, world.registry.part_table
        fire = np.array([_FIRES.get(each, 0) for each in world.registry.behaviour], np.int16)
        self._glow, self._glow_when_live = glow * ~(is_part | (fire > 0)), glow * (fire == 0)
        self._glow_when_on = np.maximum(self._glow, fire)
        hues = [LIGHT_COLOURS.get(name, WHITE)[:3] for name in world.registry.blocks.names]
        self._hues = np.sqrt(np.array(hues, np.float32).T)
        #: Differs whenever the blocks in view might.
        self.edits: object = None
        self._sources: object = None
        self._light_inputs: object = None
        self.area = Area(0, 0, 0, 0)

    def update(self, state: State, area: Area) -> bool:
        """Returns whether anything has changed."""
        chunks = [state.chunks.get(place) for place in area.grown(MAX_LIGHT_RANGE).chunk_places()]
        edits = area, [chunk and chunk.edits for chunk in chunks]
        edited = edits != self.edits
        if edited:
            self.edits = edits
            self._read_cells(state, area)
        sunlight = tile_light.daylight(state.clock)
        lantern: Cell | None = state.player.cell
        if sunlight[0] == 1 and not self.is_underground(state.player.cell):
            lantern = None
        light_inputs = self._sources, sunlight, lantern
        relit = light_inputs != self._light_inputs
        if relit:
            self._light_inputs = light_inputs
            self._colour(sunlight, lantern)
        return edited or relit

    def tint(self, cell: Cell) -> Colour:
        area = self.area
        if not area.holds(cell):
            return 0, 0, 0, 1
        red, green, blue = self.light[cell[1] - area.top, cell[0] - area.left].tolist()
        return red, green, blue, 1

    def is_underground(self, cell: Cell) -> bool:
        area = self.area
        return area.holds(cell) and self.depth[cell[1] - area.top, cell[0] - area.left] > 0

    def _read_cells(self, state: State, area: Area) -> None:
        world, wide = self.world, area.grown(MAX_LIGHT_RANGE)
        blocks, inner = world.window("blocks", *wide), area.within(wide)
        depth = wide.rows() - ground_rows(state.seed, wide.left, wide.width)
        flags = world.window("flags", *wide)
        opaque = self._opaque.take(blocks)
        glow = np.where(flags & ON, self._glow_when_on.take(blocks), self._glow.take(blocks))
        glow = np.where(flags & LIVE, np.maximum(glow, self._glow_when_live.take(blocks)), glow)
        self.area, self.blocks, self.depth = area, blocks[inner], depth[inner]
        self.flags, self.strata = flags[inner], strata(world.registry, area.rows())
        self.lines, self.walls = world.window("lines", *area), world.window("walls", *area)
        #: What networks see: the line, or else the block.
        self.circuit = np.where(self.lines, self.lines, self.blocks)
        self.corners: NDArray[np.bool_] = world.window("offsets", *area) == 0
        self.solid: NDArray[np.bool_] = self._solid.take(self.blocks)
        self.glow = glow[inner]
        self.opaque: NDArray[np.bool_] = opaque[inner]
        self.porous: NDArray[np.bool_] = self._porous.take(self.blocks)
        hides = self._terrain.take(self.blocks) | (self.depth >= 0) | (area.rows() >= SEA_LEVEL)
        hidden_rows = np.logical_and.accumulate(hides[::-1]).sum(axis=0)
        self.surface_profile = SurfaceProfile(
            area.left, tuple((area.top + area.height - hidden_rows).tolist())
        )
        sources = wide, opaque.tobytes(), glow.tobytes()
        if sources != self._sources:
            self._sources = sources
            # The sun fills the open air, and shines straight down a shaft.
            shaft = np.logical_and.accumulate(~opaque | (depth < 0)) & (depth[0] < 0)
            sun = (
                np.where(depth < 0, MAX_LIGHT_RANGE, (MAX_LIGHT_RANGE - depth // 3).clip(0) * shaft)
                * ~opaque
            )
            lamps = glow * self._hues.take(blocks, axis=1)
            levels = tile_light.spread(np.stack([sun, *lamps]).astype(np.int8), opaque)
            self._sky, self._lamps = levels[0][inner], levels[1:, inner[0], inner[1]]

    def _colour(self, sunlight: Colour, lantern: Cell | None) -> None:
        lamps = self._lamps
        if lantern and self.area.grown(-LANTERN_RANGE).holds(lantern):
            around = Area(*lantern, 1, 1).grown(LANTERN_RANGE).within(self.area)
            flame = np.zeros((2 * LANTERN_RANGE + 1,) * 2, np.int8)
            flame[LANTERN_RANGE, LANTERN_RANGE] = LANTERN_RANGE
            lamps = lamps.copy()
            shone = tile_light.spread(flame, self.opaque[around], LANTERN_RANGE)
            for plane in lamps:
                plane[around] = np.maximum(plane[around], shone)
        light = tile_light.coloured(self._sky, lamps, sunlight, self.area.top)
        self.light = np.maximum(light, _HAZES[self.strata] * ~self.opaque[..., None])
        # Light is blended between cells, so their neighbours must be dark too.
        lit = framed((self.light[..., 0] > 0) | (self.light[..., 2] > 0))
        lit = lit[:-2] | lit[1:-1] | lit[2:]
        self.pitch_dark: NDArray[np.bool_] = ~(lit[:, :-2] | lit[:, 1:-1] | lit[:, 2:])
