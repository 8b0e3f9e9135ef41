"""A road as the list of its cells, each beside the last."""

from collections.abc import Callable, Iterable, Sequence
from itertools import dropwhile, takewhile

from tilecade.levels.editing.drawing import CellBox
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.maps import Map, Waypoints, cells_along


def walked(road: Sequence[Cell], targets: Iterable[Cell]) -> list[Cell]:
    """Goes on to each target with one turn at most. A step back takes up the last cell."""
    cells = list(road)
    for target in targets:
        (col, row), (across, down) = cells[-1], _heading(cells)
        ahead = (target[0] - col) * across + (target[1] - row) * down > 0
        corner = (target[0], row) if bool(across) == ahead else (col, target[1])
        for cell in cells_along((cells[-1], corner, target))[1:]:
            if cells[-2:-1] == [cell]:
                cells.pop()
            else:
                cells.append(cell)
    return cells


def corners(cells: Sequence[Cell]) -> Waypoints:
    turns = (
        cell
        for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False)
        if _heading([before, cell]) != _heading([cell, after])
    )
    return cells[0], *turns, cells[-1]


def with_exit(game_map: Map, cells: list[Cell]) -> list[Cell]:
    """A road that ends at the map's edge goes one cell further, straight on if it can."""
    outside = [cell for cell in _beyond(cells) if not (game_map.contains(*cell) or cell in cells)]
    return cells + outside[:1] if game_map.contains(*cells[-1]) else cells


def with_entrance(game_map: Map, cells: list[Cell]) -> list[Cell]:
    return with_exit(game_map, cells[::-1])[::-1]


def with_gates(game_map: Map, cells: list[Cell]) -> list[Cell]:
    return with_entrance(game_map, with_exit(game_map, cells))


def stub(game_map: Map, start: Cell, length: int) -> list[Cell]:
    """A short road that heads away from the nearest edge."""
    col, row = start
    gaps = {
        (1, 0): col,
        (-1, 0): game_map.width - 1 - col,
        (0, 1): row,
        (0, -1): game_map.height - 1 - row,
    }
    across, down = min(gaps, key=gaps.__getitem__)
    return [(col + across * step, row + down * step) for step in range(length)]


def bent(game_map: Map, cells: Sequence[Cell], moved: Callable[[Cell], Cell]) -> list[Cell]:
    """The road through its cells' new places. An end that left the map still does."""
    points = [moved(cell) for cell in cells if game_map.contains(*cell)]
    road = walked(points[:1], points)
    for end, inner in ((cells[-1], cells[-2]), (cells[0], cells[1])):
        if not game_map.contains(*end):
            left = with_exit(game_map, road)
            road = left if left != road else walked(road, [inner, end])
        road.reverse()
    return road


def first_stretch_in(box: CellBox, cells: Iterable[Cell]) -> list[Cell]:
    return list(takewhile(box.contains, dropwhile(lambda cell: not box.contains(cell), cells)))


def traced(start: Cell, paved: set[Cell]) -> list[Cell]:
    """Follows paved cells from `start` to where they end, going straight over crossings."""
    cells, taken = [start], set[frozenset[Cell]]()
    while True:
        beside = (cell for cell in _beyond(cells) if cell in paved)
        onward = [cell for cell in beside if frozenset((cells[-1], cell)) not in taken]
        if not onward:
            return cells
        taken.add(frozenset((cells[-1], onward[0])))
        cells.append(onward[0])


def _beyond(cells: Sequence[Cell]) -> list[Cell]:
    """The cells beside the last, with the one straight ahead first."""
    ways = sorted(Direction, key=lambda way: way.step != _heading(cells))
    return [way.from_cell(cells[-1]) for way in ways]


def _heading(cells: Sequence[Cell]) -> Cell:
    if len(cells) < 2:
        return 0, 0
    return cells[-1][0] - cells[-2][0], cells[-1][1] - cells[-2][1]
