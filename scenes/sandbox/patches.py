"""The ground as layers of tiles, in small patches, of which one is rebuilt in a frame."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from logic.core.entities import Cell
from logic.sandbox.kinds import AIR, MEDIA, Kinds
from logic.sandbox.state import FULL, LIVE, SEA, STEPS, TURN
from logic.sandbox.terrain import BASALT_ROW, SLATE_ROW
from models.core.looks import Art
from models.core.mesh import Floats
from models.sandbox.ground import SEAMS, STRATA, WATER_LEVELS
from models.sandbox.lines import LINES, line_name
from scenes.core.picture import Layer
from scenes.sandbox.sight import Area, Sight

PATCH = 16  # tiles a side
WALL_Z, WATER_Z = -0.05, 0.05

Codes = NDArray[np.integer[Any]]

_WALLS = ("", "wall/dirt", "wall/stone", "wall/slate", "wall/basalt", "wall/lake")
_WATERS = ("", *(f"water/{level}" for level in range(1, WATER_LEVELS + 1)), "water/deep")
_NOTHING = np.zeros((0, 0), np.int16)
_DIRT_WALL_DEPTH = 9
# Strata are ragged, and begin this many rows early on average.
_STRATUM_RISE = 5
_LINE_CODES = 32  # a line has sixteen shapes, each live or dead


def patches_over(view: Area) -> Area:
    """The whole patches that cover a view, and a cell more all round for them to join to."""
    left, top = view.left // PATCH * PATCH, view.top // PATCH * PATCH
    width = -((left - view.left - view.width) // PATCH) * PATCH
    height = -((top - view.top - view.height) // PATCH) * PATCH
    return Area(left, top, width, height).grown(1)


class Patches:
    def __init__(self, kinds: Kinds, art: Art) -> None:
        self._kinds = kinds
        names = kinds.blocks.names
        lines = [
            line_name(name, code // 2, code % 2 == 1)
            for name in LINES
            for code in range(_LINE_CODES)
        ]
        deep_seams = [seam + rock for seam in SEAMS for rock in STRATA[1:]]
        self._names = (*names, *lines, *deep_seams, "fx/unlit")
        # The tile that shows each block, indexed by [stratum, block].
        self._tiles = np.array(
            [
                [
                    self._names.index(name + rock * (name in SEAMS)) if name in art.tiles else AIR
                    for name in names
                ]
                for rock in STRATA
            ],
            np.int16,
        )
        self._lines = [kinds.blocks.number(name) for name in LINES]
        # Whether a block joins on a side, indexed by [medium, block, turn, side].
        self._joins = np.array(
            [
                [
                    [
                        [(ports or "....")[side - turn] != "." for side in range(4)]
                        for turn in range(4)
                    ]
                    for ports in kinds.ports[medium]
                ]
                for medium in MEDIA
            ]
        )
        self._shown: dict[Cell, list[Layer]] = {}
        self._waiting: dict[Cell, list[Layer]] = {}
        self._water: list[Layer] = []
        self._redrawn = self._rested = False
        #: The cells through which water is falling.
        self.falls: list[Cell] = []

    def redraw(self, sight: Sight) -> None:
        """Queue each patch that no longer looks as it is shown."""
        tiles, walls = self._tile_codes(sight), _wall_codes(sight)
        fresh = {
            corner: [
                _layer(("ground", corner), area, tiles[cut], self._names, sight.light[cut], 0),
                _layer(("wall", corner), area, walls[cut], _WALLS, sight.light[cut], WALL_Z),
            ]
            for corner, area, cut in _cuts(sight.area)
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

    def redraw_water(self, sight: Sight) -> None:
        water = sight.survey.window("water", *sight.area).astype(np.int16)
        porous = np.array(self._kinds.porous)[sight.blocks]
        water *= porous
        room_below = np.roll(porous & (water < FULL * 3 // 4), -1, axis=0)
        room_below[-1] = False
        falling = room_below & (water > 0)
        levels = np.minimum(-(-water * WATER_LEVELS // FULL), WATER_LEVELS) * ~falling
        levels[1:][(levels[1:] > 0) & (levels[:-1] > 0)] = WATER_LEVELS + 1
        # Water falls in gulps, and drawing their trails joins them into a stream.
        for _ in range(2):
            falling[1:] |= falling[:-1] & porous[1:] & (levels[1:] < WATER_LEVELS)
        self.falls = [
            (sight.area.left + x, sight.area.top + y) for y, x in np.argwhere(falling).tolist()
        ]
        self._water = [
            _layer(("water", corner), area, levels[cut], _WATERS, sight.light[cut], WATER_Z)
            for corner, area, cut in _cuts(sight.area)
            if levels[cut].any()
        ]

    def layers(self, shown: Area, urgent: Cell) -> list[Layer]:
        """The patch with the `urgent` cell goes first, and one in view is never left blank."""
        near = urgent[0] // PATCH * PATCH, urgent[1] // PATCH * PATCH
        touching = Area(
            shown.left - PATCH, shown.top - PATCH, shown.width + PATCH, shown.height + PATCH
        )
        due = [corner for corner in self._waiting.keys() - self._shown if touching.holds(corner)]
        # A frame that has worked out the light builds nothing, unless the last did not either.
        self._rested = self._redrawn and not self._rested
        self._redrawn = False
        if not (due or self._rested):
            due = [near] if near in self._waiting else list(self._waiting)[:1]
        for corner in due:
            self._shown[corner] = self._waiting.pop(corner)
        built = (layer for layers in self._shown.values() for layer in layers)
        return [layer for layer in built if layer.tiles is not _NOTHING] + self._water

    def flush(self) -> None:
        self._shown, self._waiting = self._shown | self._waiting, {}

    def _tile_codes(self, sight: Sight) -> Codes:
        blocks = sight.blocks
        codes = self._tiles[_strata(sight), blocks]
        for medium, line in enumerate(self._lines):
            if (here := blocks == line).any():
                joins = self._joins[medium][blocks, sight.marks & TURN]
                sides = sum(
                    np.roll(joins[..., (side + 2) % 4], (-down, -across), (0, 1)) * (1 << side)
                    for side, (across, down) in enumerate(STEPS)
                )
                first = len(self._kinds.blocks) + medium * _LINE_CODES
                codes[here] = (first + 2 * sides + (sight.marks & LIVE > 0))[here]
        codes[_pitch_dark(sight) & sight.opaque] = len(self._names) - 1
        return codes


def _strata(sight: Sight) -> Codes:
    """For each row, how many changes of rock lie above it."""
    return np.searchsorted(
        (SLATE_ROW - _STRATUM_RISE, BASALT_ROW - _STRATUM_RISE), sight.area.rows()
    )


def _wall_codes(sight: Sight) -> Codes:
    walls = 1 + (sight.depth > _DIRT_WALL_DEPTH) + _strata(sight)
    walls[sight.depth < 0] = 0
    walls[(sight.depth < 0) & (sight.area.rows() >= SEA)] = _WALLS.index("wall/lake")
    return walls * (~sight.opaque & ~_pitch_dark(sight))


def _pitch_dark(sight: Sight) -> NDArray[np.bool_]:
    """Light is blended between cells, so their neighbours must be dark too."""
    lit = np.pad(sight.light[..., 0] > 0, 1, "edge")
    lit = lit[:-2] | lit[1:-1] | lit[2:]
    return ~(lit[:, :-2] | lit[:, 1:-1] | lit[:, 2:])


def _cuts(whole: Area) -> list[tuple[Cell, Area, tuple[slice, slice]]]:
    corners = [
        (left, top)
        for top in range(whole.top + 1, whole.top + whole.height - 1, PATCH)
        for left in range(whole.left + 1, whole.left + whole.width - 1, PATCH)
    ]
    areas = [Area(*corner, PATCH, PATCH).grown(1) for corner in corners]
    return [(corner, area, area.within(whole)) for corner, area in zip(corners, areas, strict=True)]


def _layer(
    key: tuple[str, Cell], area: Area, tiles: Codes, names: tuple[str, ...], light: Floats, z: float
) -> Layer:
    tiles = tiles if tiles.any() else _NOTHING
    return Layer(key, tiles, names, area.left, area.top, z, light, margin=True, translucent=z > 0)


def _same(new: Layer, old: Layer) -> bool:
    if new.light is None or old.light is None or not np.array_equal(new.tiles, old.tiles):
        return False
    return new.tiles is _NOTHING or np.array_equal(new.light, old.light)
