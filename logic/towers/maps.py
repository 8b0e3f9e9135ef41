"""A map, and the kind of ground in each of its cells."""

from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, product

from msgspec import Struct, field

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import Cell, sign
from tilecade.logic.core.messages import N_

MAP_KEY = "map"
UNTITLED = "Untitled"

Waypoints = tuple[Cell, ...]

DIRECTION_BY_STEP = {direction.step: direction for direction in Direction}


class Ground(IntEnum):
    GRASS = 0
    ROAD = 1
    ENTRANCE = 2
    EXIT = 3
    POND = 4


GROUND_LETTERS = ".#SE~"


class Map(Struct, frozen=True, cache_hash=True):
    title: str
    roads: tuple[Waypoints, ...]
    width: int = 20
    height: int = 14
    # Rectangles, each by two opposite corners.
    ponds: tuple[tuple[Cell, Cell], ...] = ()
    theme: str = "meadow"
    # The enemy that siege waves bring more of.
    featured_enemy: str = field(default="", name="host")
    shipped: bool = False
    # For each road, the way that flyers take in its place. Only a stage has them.
    flights: tuple[Waypoints, ...] = ()

    def contains(self, col: int, row: int) -> bool:
        return 0 <= col < self.width and 0 <= row < self.height


def own_title(title: str) -> str:
    """Of a player's map. It is shown as typed, unless there was none."""
    return N_("Untitled") if title == UNTITLED else title


def cells_along(waypoints: Waypoints) -> list[Cell]:
    cells = [waypoints[0]]
    for (col, row), (to_col, to_row) in pairwise(waypoints):
        across, down = sign(to_col - col), sign(to_row - row)
        steps = range(1, abs(to_col - col) + abs(to_row - row) + 1)
        cells += [(col + across * step, row + down * step) for step in steps]
    return cells


@lru_cache(maxsize=16)
def ground_of(game_map: Map) -> dict[Cell, Ground]:
    """Every cell of the map. Where a road crosses a pond, the cell is road."""
    ground = dict.fromkeys(product(range(game_map.width), range(game_map.height)), Ground.GRASS)
    for corners in game_map.ponds:
        cols, rows = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
        ground |= dict.fromkeys(product(cols, rows), Ground.POND)
    roads = [[cell for cell in cells_along(road) if cell in ground] for road in game_map.roads]
    for cells in roads:
        ground |= dict.fromkeys(cells, Ground.ROAD)
    for cells in roads:
        ground |= {cells[0]: Ground.ENTRANCE, cells[-1]: Ground.EXIT}
    return ground


def cells_of(game_map: Map, ground: Ground) -> list[Cell]:
    return [cell for cell, each in ground_of(game_map).items() if each is ground]


@lru_cache(maxsize=16)
def ground_rows(game_map: Map) -> tuple[str, ...]:
    ground, cols = ground_of(game_map), range(game_map.width)
    return tuple(
        "".join(GROUND_LETTERS[ground[col, row]] for col in cols) for row in range(game_map.height)
    )
