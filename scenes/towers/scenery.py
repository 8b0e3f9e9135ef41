"""The ground and all that stands still on it, made from a map."""

from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from logic.core.entities import Cell
from logic.towers.maps import Ground, Map, carve, cells_along
from logic.towers.state import State
from logic.towers.units import Integers, Mask
from models.core.colours import Colour
from models.towers.ground import SWAYS, WAYS
from models.towers.palettes import THEMES
from models.towers.towers import LEVELS
from scenes.core.picture import Figure, Layer, View
from scenes.ui.widgets import Rect

# The woods reach far enough to fill a 21:9 or a portrait window in 2D.
WOODS = 9
SWAYS_A_SECOND, FLUTTERS_A_SECOND = 4, 5

_NAMES = (
    *("", "road", "pond", "turf", "mown-turf", "wild-turf", "table", "patch", "flowers", "tree"),
    *(f"to-{way}" for way in WAYS),
    *(f"{name}-{number}" for name in ("tuft", "ripple") for number in range(len(SWAYS))),
)
_PEDESTALS = ("", *(f"{kind}-{level}" for kind, level in LEVELS))
_STEPS = dict(zip(((1, 0), (0, -1), (-1, 0), (0, 1)), WAYS, strict=True))


class Gate(NamedTuple):
    cell: Cell
    entrance: bool
    # Whether the road runs `across` or `down` through it.
    road: str


class Scenery:
    """Its arrays cover the map and the woods around it."""

    def __init__(self, field: Map) -> None:
        ground = np.full((field.height + 2 * WOODS, field.width + 2 * WOODS), -1)
        for (col, row), kind in carve(field).items():
            ground[row + WOODS, col + WOODS] = kind
        self._rows, self._cols = np.indices(ground.shape) - WOODS
        road, self._pond = _road_mask(field, ground), ground == Ground.POND
        grass, woods = ground == Ground.GRASS, (ground < 0) & ~road
        table = (self._rows >= -1) & (self._rows <= field.height)
        table &= (self._cols >= -1) & (self._cols <= field.width)
        luck = np.random.default_rng(1).random((3, *ground.shape))
        self._tufts = grass & (luck[0] < 0.42)
        dry = _tiles(flowers=grass & (luck[0] > 0.8)) + _arrows(field, ground)
        turf = _tiles(turf=grass) + grass * ((self._rows + self._cols) % 2)
        turf += _tiles(road=road & table, pond=self._pond) + (woods & table) * _number("wild-turf")
        # Trees on the near edge of the table would hide the last row.
        far_trees = woods & table & (self._rows < field.height) & (luck[2] < 0.65)
        patches = _tiles(patch=grass & (luck[1] < 0.2))
        self.layers = (
            _layer("ground", _tiles(road=road, pond=self._pond) + patches, View.CARDS),
            _layer("turf", turf, View.MESHES),
            _layer("table", _tiles(table=table), View.MESHES),
            _layer("details", dry),
            _layer("copse", _tiles(tree=far_trees), View.MESHES),
        )
        self._woods = _tiles(tree=woods & (luck[2] < 0.93))
        self._gates = _gates(field)
        self._breezes = [self._breeze(moment) for moment in range(len(SWAYS))]

    def woods(self, room: Rect | None) -> Layer:
        """Only the trees that show in the room, if that is known: the rest would cost time."""
        if room is None:
            return _layer("woods", self._woods, View.CARDS)
        aspect = room.width / room.height
        rows, cols = np.array(self._woods.shape) - 2 * WOODS
        # The view may shrink the map a little, to keep its pixels whole.
        tall = max(rows, cols / aspect) + 1
        across, down = (
            min(WOODS, ceil(spare / 2)) for spare in (tall * aspect - cols, tall - rows)
        )
        seen = self._woods[
            WOODS - down : WOODS + rows + down, WOODS - across : WOODS + cols + across
        ]
        return Layer("woods", seen, _NAMES, -across, -down, only_in=View.CARDS)

    def swaying(self, time: float) -> Layer:
        return self._breezes[int(time * SWAYS_A_SECOND) % len(SWAYS)]

    def gate_figures(self, state: State, time: float, view: View) -> list[Figure]:
        """A signboard is on the verge, where nothing hides it. A gatehouse gives way to a tower."""
        figures, flat, frame = [], view is View.CARDS, int(time * FLUTTERS_A_SECOND)
        for (col, row), entrance, road in self._gates:
            name, word = ("entrance", "in") if entrance else ("exit", "out")
            x, y = (col, row + 0.52) if road == "across" else (col + 0.8, row)
            z, scale = (0.55, 1) if flat else (0.2, 1.3)
            figures.append(Figure("signboard", x, y, z, pose=word, scale=scale))
            if not state.tower_at(*((col, row - 1) if road == "across" else (col - 1, row))):
                figures.append(Figure(name, col, row, pose=road, frame=frame))
        return figures

    def _breeze(self, moment: int) -> Layer:
        """A gust crosses the map from the top left."""
        sway = (moment - (self._cols + self._rows // 2) // 3) % len(SWAYS)
        tiles = self._tufts * (_number("tuft-0") + sway) + self._pond * (_number("ripple-0") + sway)
        return _layer("breeze", tiles)


@lru_cache(maxsize=8)
def scenery_of(field: Map) -> Scenery:
    return Scenery(field)


@lru_cache(maxsize=4)
def pedestals(field: Map, towers: tuple[tuple[str, int, Cell], ...]) -> Layer:
    """From each tower's kind, level and cell."""
    tiles = np.zeros((field.height, field.width), np.uint8)
    for kind, level, (col, row) in towers:
        tiles[row, col] = _PEDESTALS.index(f"{kind}-{level}")
    return Layer("pedestals", tiles, _PEDESTALS)


def sky_of(field: Map, view: View) -> Colour:
    theme = THEMES[field.theme]
    return theme.grass.base if view is View.CARDS else theme.beyond


def _number(name: str) -> int:
    return _NAMES.index(name)


def _tiles(**masks: Mask) -> Integers:
    return np.sum([mask * _number(name) for name, mask in masks.items()], axis=0)


def _layer(key: str, tiles: Integers, only_in: View | None = None) -> Layer:
    return Layer(key, tiles, _NAMES, -WOODS, -WOODS, only_in=only_in)


def _road_mask(field: Map, ground: Integers) -> Mask:
    """A road that leaves the map goes straight on through the woods."""
    road = (ground > Ground.GRASS) & (ground != Ground.POND)
    for cells in map(cells_along, field.roads):
        for (col, row), (inner_col, inner_row) in (cells[:2], cells[:-3:-1]):
            for step in range(0 if field.contains(col, row) else WOODS):
                road[
                    row + (row - inner_row) * step + WOODS, col + (col - inner_col) * step + WOODS
                ] = 1
    return road


def _arrows(field: Map, ground: Integers) -> Integers:
    tiles = np.zeros_like(ground)
    for cells in map(cells_along, field.roads):
        for (col, row), (to_col, to_row) in pairwise(cells):
            here = row + WOODS, col + WOODS
            if (col + row) % 2 == 0 and ground[here] == Ground.ROAD:
                tiles[here] = _number(f"to-{_STEPS[to_col - col, to_row - row]}")
    return tiles


def _gates(field: Map) -> list[Gate]:
    gates = []
    for cells in map(cells_along, field.roads):
        for (end, inner), entrance in ((cells[:2], True), (cells[:-3:-1], False)):
            cell = end if field.contains(*end) else inner
            gates.append(Gate(cell, entrance, "across" if end[1] == inner[1] else "down"))
    return list(dict.fromkeys(gates))
