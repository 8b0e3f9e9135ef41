"""Joins the floors of a sketch with ladders and bars."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tilecade.levels.runner.workshop.sketch import (
    AIR,
    BAR,
    BRICK,
    GROUND,
    LADDER,
    ROCK,
    ROOM,
    Sketch,
)
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream

THICKEST_PIERCED = 4
BAR_LENGTHS = range(2, 17)
# A shorter floor is joined only as a step to another, or if it is a pit.
SHORTEST_FLOOR = 3


class Link(NamedTuple):
    letter: str
    cells: tuple[Cell, ...]
    ends: tuple[Cell, Cell]


def join_floors(sketch: Sketch, random: RandomStream, loops: int) -> None:
    """Grow one network from the ground, then add `loops` ways round for dodging guards."""
    while True:
        groups = _groups(sketch)
        main, wanted = _main(groups), _worth_joining(sketch, groups)
        offers = [
            (
                _awkwardness(sketch, link)
                + random.below(6)
                + 15 * wanted.isdisjoint(ends - {main}),
                link,
            )
            for link in _links(sketch)
            if main in (ends := {groups[end] for end in link.ends}) and len(ends) == 2
        ]
        if not (offers and wanted - {main}):
            break
        _build(sketch, min(offers)[1])
    for _ in range(loops):
        spare = [
            link for link in _links(sketch) if len(link.cells) > 1 and not _crowding(sketch, link)
        ]
        bars = [link for link in spare if link.letter == BAR]
        if spare:
            _build(sketch, random.choice(bars if bars and random.chance(55) else spare))


def network(sketch: Sketch) -> list[Cell]:
    """The resting places that are joined to the ground both ways."""
    groups = _groups(sketch)
    main = _main(groups)
    return sorted(cell for cell, group in groups.items() if group == main)


def _main(groups: dict[Cell, Cell]) -> Cell:
    return Counter(g for (_, row), g in groups.items() if row == GROUND - 1).most_common(1)[0][0]


def _groups(sketch: Sketch) -> dict[Cell, Cell]:
    """Each resting place, and the first of those from which one can walk to it and back."""
    places = [cell for cell in sketch.cells() if sketch.can_rest(*cell)]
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
        if size >= SHORTEST_FLOOR
        or AIR not in (sketch.at(col - 1, row), sketch.at(col + size, row))
    }


def _links(sketch: Sketch) -> Iterator[Link]:
    for col, row in sketch.cells():
        if sketch.is_floor(col, row):
            yield from _ladder(sketch, (col, row), col)
            for side in (-1, 1):
                if sketch.at(col + side, row) == sketch.at(col + side, row + 1) == AIR:
                    yield from _ladder(sketch, (col, row), col + side)
                    yield from _bar(sketch, (col, row), side)


def _ladder(sketch: Sketch, top: Cell, col: int) -> Iterator[Link]:
    row = top[1] + 1
    while sketch.at(col, row) == BRICK and row - top[1] <= THICKEST_PIERCED:
        row += 1
    while sketch.at(col, row) in (AIR, BAR) and sketch.at(col, row + 1) in (AIR, BAR):
        row += 1
    cells = tuple((col, rung) for rung in range(top[1] + 1, row + 1))
    unseals = any(sketch.at(col + side, rung) == ROOM for _, rung in cells for side in (-1, 1))
    if sketch.at(col, row) == AIR and sketch.can_rest(col, row) and not unseals:
        yield Link(LADDER, cells, (top, (col, row)))


def _bar(sketch: Sketch, start: Cell, side: int) -> Iterator[Link]:
    col, row = start[0] + side, start[1]
    while sketch.at(col, row) == AIR and not sketch.can_rest(col, row):
        col += side
    cells = tuple((passed, row) for passed in range(start[0] + side, col, side))
    if sketch.can_rest(col, row) and len(cells) in BAR_LENGTHS:
        yield Link(BAR, cells, (start, (col, row)))


def _awkwardness(sketch: Sketch, link: Link) -> float:
    pierced = sum(sketch.at(*cell) in (BRICK, ROCK) for cell in link.cells)
    return len(link.cells) / 2 + 3 * pierced + 2 * _crowding(sketch, link)


def _crowding(sketch: Sketch, link: Link) -> int:
    """How many fittings of its own kind run close beside it."""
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
