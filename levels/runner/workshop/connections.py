"""Joins the floors of a sketch with ladders and bars."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tilecade.levels.runner.workshop.sketch import (
    BAR,
    BRICK,
    EMPTY,
    GROUND,
    LADDER,
    ROOM,
    SOLID,
    Sketch,
)
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream

MAX_PIERCED_BRICKS = 4
BAR_LENGTHS = range(2, 17)
# A shorter floor is joined only as a step to another, or if it is a pit.
MIN_FLOOR_LENGTH = 3


class Link(NamedTuple):
    letter: str
    cells: tuple[Cell, ...]
    ends: tuple[Cell, Cell]


def join_floors(sketch: Sketch, random: RandomStream, loops: int) -> None:
    """Grow one network from the ground, then add `loops` ways round for dodging guards."""
    while True:
        groups = _groups(sketch)
        main, wanted = _main_group(groups), _worth_joining(sketch, groups)
        candidates = [
            (
                _link_cost(sketch, link) + random.below(6) + 15 * wanted.isdisjoint(ends - {main}),
                link,
            )
            for link in _links(sketch)
            if main in (ends := {groups[end] for end in link.ends}) and len(ends) == 2
        ]
        if not (candidates and wanted - {main}):
            break
        _build(sketch, min(candidates)[1])
    for _ in range(loops):
        spare = [
            link
            for link in _links(sketch)
            if len(link.cells) > 1 and not _parallel_cells(sketch, link)
        ]
        bars = [link for link in spare if link.letter == BAR]
        if spare:
            _build(sketch, random.choice(bars if bars and random.chance(55) else spare))


def network(sketch: Sketch) -> list[Cell]:
    """The standing places that are joined to the ground both ways."""
    groups = _groups(sketch)
    main = _main_group(groups)
    return sorted(cell for cell, group in groups.items() if group == main)


def _main_group(groups: dict[Cell, Cell]) -> Cell:
    return Counter(g for (_, row), g in groups.items() if row == GROUND - 1).most_common(1)[0][0]


def _groups(sketch: Sketch) -> dict[Cell, Cell]:
    """Each standing place, and the first of those from which one can walk to it and back."""
    places = [cell for cell in sketch.cells() if sketch.can_stand(*cell)]
    unvisited, groups = set(places), {}
    for first in places:
        pending = [first]
        while pending:
            col, row = cell = pending.pop()
            if cell in unvisited:
                unvisited.remove(cell)
                groups[cell] = first
                pending += [(col - 1, row), (col + 1, row)]
                if sketch.at(col, row) == LADDER:
                    pending.append((col, row - 1))
                if sketch.at(col, row + 1) == LADDER:
                    pending.append((col, row + 1))
    return groups


def _worth_joining(sketch: Sketch, groups: dict[Cell, Cell]) -> set[Cell]:
    return {
        (col, row)
        for (col, row), size in Counter(groups.values()).items()
        if size >= MIN_FLOOR_LENGTH
        or EMPTY not in (sketch.at(col - 1, row), sketch.at(col + size, row))
    }


def _links(sketch: Sketch) -> Iterator[Link]:
    for col, row in sketch.cells():
        if sketch.is_floor(col, row):
            yield from _ladder(sketch, (col, row), col)
            for side in (-1, 1):
                if sketch.at(col + side, row) == sketch.at(col + side, row + 1) == EMPTY:
                    yield from _ladder(sketch, (col, row), col + side)
                    yield from _bar(sketch, (col, row), side)


def _ladder(sketch: Sketch, top: Cell, col: int) -> Iterator[Link]:
    row = top[1] + 1
    while sketch.at(col, row) == BRICK and row - top[1] <= MAX_PIERCED_BRICKS:
        row += 1
    while sketch.at(col, row) in (EMPTY, BAR) and sketch.at(col, row + 1) in (EMPTY, BAR):
        row += 1
    cells = tuple((col, rung) for rung in range(top[1] + 1, row + 1))
    unseals = any(sketch.at(col + side, rung) == ROOM for _, rung in cells for side in (-1, 1))
    if sketch.at(col, row) == EMPTY and sketch.can_stand(col, row) and not unseals:
        yield Link(LADDER, cells, (top, (col, row)))


def _bar(sketch: Sketch, start: Cell, side: int) -> Iterator[Link]:
    col, row = start[0] + side, start[1]
    while sketch.at(col, row) == EMPTY and not sketch.can_stand(col, row):
        col += side
    cells = tuple((passed, row) for passed in range(start[0] + side, col, side))
    if sketch.can_stand(col, row) and len(cells) in BAR_LENGTHS:
        yield Link(BAR, cells, (start, (col, row)))


def _link_cost(sketch: Sketch, link: Link) -> float:
    pierced = sum(sketch.at(*cell) in (BRICK, SOLID) for cell in link.cells)
    return len(link.cells) / 2 + 3 * pierced + 2 * _parallel_cells(sketch, link)


def _parallel_cells(sketch: Sketch, link: Link) -> int:
    """How many cells of its own kind run close beside it."""
    beside = [(0, -1), (0, 1)] if link.letter == BAR else [(n, 0) for n in (-3, -2, -1, 1, 2, 3)]
    return sum(
        sketch.at(col + across, row + down) == link.letter
        for col, row in link.cells
        for across, down in beside
    )


def _build(sketch: Sketch, link: Link) -> None:
    for cell in link.cells:
        if sketch.at(*cell) != LADDER:
            sketch.put(*cell, link.letter)
