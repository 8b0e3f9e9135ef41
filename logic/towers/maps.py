"""A map, and the cells that its waypoints carve."""

from enum import IntEnum
from functools import lru_cache
from itertools import pairwise, product

from msgspec import Struct

from tilecade.logic.core.entities import Cell, sign

MAP_KEY = "map"

Waypoints = tuple[Cell, ...]


class Ground(IntEnum):
    GRASS = 0
    ROAD = 1
    ENTRANCE = 2
    EXIT = 3
    POND = 4


class Map(Struct, frozen=True, cache_hash=True):
    title: str
    roads: tuple[Waypoints, ...]
    width: int = 20
    height: int = 14
    # Rectangles, each by two opposite corners.
    ponds: tuple[tuple[Cell, Cell], ...] = ()
    theme: str = "meadow"
    # The enemy that siege waves bring more of.
    host: str = ""
    shipped: bool = False

    def contains(self, col: int, row: int) -> bool:
        return 0 <= col < self.width and 0 <= row < self.height


def cells_along(waypoints: Waypoints) -> list[Cell]:
    cells = [waypoints[0]]
    for (col, row), (to_col, to_row) in pairwise(waypoints):
        across, down = sign(to_col - col), sign(to_row - row)
        steps = range(1, abs(to_col - col) + abs(to_row - row) + 1)
        cells += [(col + across * step, row + down * step) for step in steps]
    return cells


@lru_cache(maxsize=16)
def carve(field: Map) -> dict[Cell, Ground]:
    """Every cell of the map. A road crosses a pond as a causeway."""
    ground = dict.fromkeys(product(range(field.width), range(field.height)), Ground.GRASS)
    for corners in field.ponds:
        cols, rows = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
        ground |= dict.fromkeys(product(cols, rows), Ground.POND)
    roads = [[cell for cell in cells_along(road) if cell in ground] for road in field.roads]
    for cells in roads:
        ground |= dict.fromkeys(cells, Ground.ROAD)
    for cells in roads:
        ground |= {cells[0]: Ground.ENTRANCE, cells[-1]: Ground.EXIT}
    return ground
