"""The ground as layers of tiles, in small patches, of which one is rebuilt in a frame."""

from functools import lru_cache

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import SEA_LEVEL
from tilecade.models.core.looks import Art
from tilecade.models.core.mesh import Floats
from tilecade.scenes.core.picture import Layer
from tilecade.scenes.sandbox.world.regions import ATMOSPHERES
from tilecade.scenes.sandbox.world.tiles import (
    WATERS,
    Codes,
    GroundTiles,
    LineTiles,
    WallTiles,
    water_codes,
)
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells

PATCH_WIDTH, PATCH_HEIGHT = 16, 20  # tiles
# Patches meet at this row, just under what the camera shows from level ground. So on the surface
# one row of them holds all that is in sight, treetops too, and the next is culled.
_BORDER_ROW = SEA_LEVEL + 4
WALL_Z, WATER_Z = -0.05, 0.05

# Walls are this much darker where they meet a block, which sets them back from it.
_CORNER_SHADE = 0.7
_GRAIN = 0.6
_WALL_HAZES = np.array([each.wall_haze for each in ATMOSPHERES], np.float32)
_NOTHING = np.zeros((0, 0), np.int16)


def _corner_over(cell: Cell) -> Cell:
    """The top left of the patch that holds a cell."""
    col, row = cell
    return col - col % PATCH_WIDTH, row - (row - _BORDER_ROW) % PATCH_HEIGHT


def patches_over(view: Area) -> Area:
    """The whole patches that cover a view, and a cell more all round for them to join to."""
    left, top = _corner_over((view.left, view.top))
    width = -((left - view.left - view.width) // PATCH_WIDTH) * PATCH_WIDTH
    height = -((top - view.top - view.height) // PATCH_HEIGHT) * PATCH_HEIGHT
    return Area(left, top, width, height).grown(1)


class Patches:
    def __init__(self, registry: Registry, art: Art) -> None:
        self._ground = GroundTiles(registry, art)
        self._walls, self._lines = WallTiles(registry), LineTiles(registry)
        self._shown: dict[Cell, list[Layer]] = {}
        self._waiting: dict[Cell, list[Layer]] = {}
        self._water: list[Layer] = []
        self._redrawn = self._skipped_build = False
        #: The cells through which water is falling.
        self.falls: list[Cell] = []

    def redraw(self, visible: VisibleCells) -> None:
        """Queue each patch that no longer looks as it is shown."""
        light, hazy = visible.light, np.maximum(visible.light, _WALL_HAZES[visible.strata])
        wall_light = np.where((visible.depth < 0)[..., None], light, hazy)
        wall_light *= 1 - np.float32(_CORNER_SHADE) * visible.opaque[..., None]
        kinds = [
            (kind, tiles.codes(visible), tiles.names, lit, z)
            for kind, tiles, lit, z in (
                ("ground", self._ground, light, 0),
                ("wall", self._walls, wall_light, WALL_Z),
                ("line", self._lines, light, 0),
            )
        ]
        fresh = {
            corner: [
                _layer((kind, corner), area, codes[cut], names, lit[cut], z)
                for kind, codes, names, lit, z in kinds
            ]
            for corner, area, cut in _patch_slices(visible.area)
        }
        self._shown = {corner: layers for corner, layers in self._shown.items() if corner in fresh}
        changed = {
            corner: layers
            for corner, layers in fresh.items()
            if not all(map(_same, layers, self._shown.get(corner, ()))) or corner not in self._shown
        }
        self._redrawn = True
        # Those that were already waiting keep their turn, so that none starves.
        self._waiting = {
            corner: changed[corner] for corner in (*self._waiting, *changed) if corner in changed
        }

    def redraw_water(self, visible: VisibleCells) -> None:
        levels, falling = water_codes(visible)
        self.falls = visible.area.cells_where(falling)
        self._water = [
            _layer(("water", corner), area, levels[cut], WATERS, visible.light[cut], WATER_Z)
            for corner, area, cut in _patch_slices(visible.area)
            if levels[cut].any()
        ]

    def layers(self, shown: Area, urgent: Cell) -> list[Layer]:
        """The patch with the `urgent` cell goes first, and one in view is never left blank."""
        near = _corner_over(urgent)
        touching = patches_over(shown).grown(-1)
        due = [corner for corner in self._waiting.keys() - self._shown if touching.holds(corner)]
        # A frame that has computed the light builds no patch, but never twice in a row.
        self._skipped_build = self._redrawn and not self._skipped_build
        self._redrawn = False
        if not (due or self._skipped_build):
            due = [near] if near in self._waiting else list(self._waiting)[:1]
        for corner in due:
            self._shown[corner] = self._waiting.pop(corner)
        built = (layer for layers in self._shown.values() for layer in layers)
        return [layer for layer in built if layer.tiles is not _NOTHING] + self._water

    def flush(self) -> None:
        self._shown, self._waiting = self._shown | self._waiting, {}


@lru_cache(maxsize=2)
def _patch_slices(whole: Area) -> list[tuple[Cell, Area, tuple[slice, slice]]]:
    corners = [
        (left, top)
        for top in range(whole.top + 1, whole.top + whole.height - 1, PATCH_HEIGHT)
        for left in range(whole.left + 1, whole.left + whole.width - 1, PATCH_WIDTH)
    ]
    areas = [Area(*corner, PATCH_WIDTH, PATCH_HEIGHT).grown(1) for corner in corners]
    return [(corner, area, area.within(whole)) for corner, area in zip(corners, areas, strict=True)]


def _layer(
    key: tuple[str, Cell], area: Area, tiles: Codes, names: tuple[str, ...], light: Floats, z: float
) -> Layer:
    tiles = tiles if tiles.any() else _NOTHING
    layer = Layer(key, tiles, names, area.left, area.top, z, light, margin=True, grain=_GRAIN)
    # There is nothing behind a wall for its shadow to fall on.
    layer.translucent, layer.casts_shadow = z == WATER_Z, z != WALL_Z
    return layer


def _same(new: Layer, old: Layer) -> bool:
    if new.light is None or old.light is None or not np.array_equal(new.tiles, old.tiles):
        return False
    return new.tiles is _NOTHING or np.array_equal(new.light, old.light)
