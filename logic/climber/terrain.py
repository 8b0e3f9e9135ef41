"""A map prepared for collision tests: solid spans and ladders, column by column."""

from copy import copy
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tilecade.logic.climber.blocks import BARRIER, BLOCKS, CLIMBABLE, SOLID, STAGE_LETTERS, STEPS
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.logic.core.grid import Grid

# From a climber's feet to their hands.
HAND_HEIGHT = tiles(0.7)


class Size(NamedTuple):
    half_width: int
    half_height: int


HERO_SIZE = Size(tiles(0.25), HALF)


class Span(NamedTuple):
    top: int
    bottom: int


class Platform(NamedTuple):
    """A floor that is passed through from below and from the sides, so it pushes nobody."""

    left: int
    right: int
    top: int

    def is_under(self, x: int, half_width: int) -> bool:
        return self.left < x + half_width and x - half_width < self.right


class Ladder(NamedTuple):
    x: int
    top: int
    bottom: int
    # Whether it leads up through a girder, and whether it stands on one.
    through_girder: bool
    on_girder: bool
    # How high and how low a climber's feet can be.
    highest: int
    lowest: int


_SIDE_WALL = (Span(-tiles(1000), tiles(1000)),)


def column_of(x: int) -> int:
    return (x + HALF) // TILE


class Terrain:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.grid = grid = Grid.from_rows(rows, STAGE_LETTERS)
        self.bottom = grid.height * TILE - HALF
        self._spans = {
            col: tuple(filter(None, (self.span_at(col, row) for row in range(grid.height))))
            for col in range(grid.width)
        }
        self._ladders = {col: self._find_ladders(col) for col in range(grid.width)}
        self.ladders = [ladder for column in self._ladders.values() for ladder in column]
        self._platforms: tuple[Platform, ...] = ()

    def without(self, cells: tuple[Cell, ...]) -> "Terrain":
        """A copy in which these cells are not solid. Ladders stay as they were built."""
        changed = copy(self)
        changed._spans = dict(self._spans)
        for col, row in cells:
            gone = self.span_at(col, row)
            changed._spans[col] = tuple(span for span in changed._spans[col] if span != gone)
        return changed

    def with_platforms(self, platforms: tuple[Platform, ...]) -> "Terrain":
        changed = Terrain.__new__(Terrain)  # copy() takes five times as long, on every tick
        vars(changed).update(vars(self), _platforms=platforms)
        return changed

    def span_at(self, col: int, row: int) -> Span | None:
        number = self.grid.at(col, row)
        if not SOLID[number]:
            return None
        shape = BLOCKS[number].properties
        top = row * TILE - HALF + int(shape["drop"]) * TILE // STEPS
        return Span(top, top + int(shape["thickness"]) * TILE // STEPS)

    def standing_position(self, cell: Cell, half_height: int = HALF) -> tuple[int, int]:
        """The centre of a figure that stands on the tile under a cell, or else floats in it."""
        col, row = cell
        floor = self.span_at(col, row + 1)
        return col * TILE, floor.top - half_height if floor else row * TILE

    def spans(self, x: int, half_width: int) -> tuple[Span, ...]:
        """Every span in the columns that a body of this width overlaps."""
        first, last = (x - half_width + HALF) // TILE, (x + half_width - 1 + HALF) // TILE
        spans = self._spans.get(first, _SIDE_WALL)
        while first < last:
            first += 1
            spans += self._spans.get(first, _SIDE_WALL)
        return spans

    def touching(self, x: int, y: int, size: Size) -> list[Span]:
        head, feet = y - size.half_height, y + size.half_height
        return [s for s in self.spans(x, size.half_width) if s.top < feet and s.bottom > head]

    def floor(self, x: int, half_width: int, highest: int, lowest: int) -> int | None:
        """The first surface met in going down from one height to another."""
        found = None
        for top, _ in self.spans(x, half_width):
            if highest <= top <= lowest:
                found = lowest = top
        for platform in self._platforms:
            if highest <= platform.top <= lowest and platform.is_under(x, half_width):
                found = lowest = platform.top
        return found

    def ceiling(self, x: int, half_width: int, lowest: int, highest: int) -> int | None:
        found = None
        for _, bottom in self.spans(x, half_width):
            if highest < bottom <= lowest:
                found = highest = bottom
        return found

    def ladders_at(self, x: int) -> list[Ladder]:
        return self._ladders.get((x + HALF) // TILE, [])

    def _find_ladders(self, col: int) -> list[Ladder]:
        runs = groupby(range(self.grid.height), lambda row: CLIMBABLE[self.grid.at(col, row)])
        return [self._ladder(col, list(rows)) for climbable, rows in runs if climbable]

    def _ladder(self, col: int, rows: list[int]) -> Ladder:
        """It reaches the girders in the tiles just above and below it, however low they lie."""
        above, below = self.span_at(col, rows[0] - 1), self.span_at(col, rows[-1] + 1)
        x, top = col * TILE, rows[0] * TILE - HALF
        bottom = below.top if below else rows[-1] * TILE + HALF
        lowest = bottom if below else bottom + HAND_HEIGHT
        # It leads through only if there is room for the hero at both ends.
        if (
            above
            and not BARRIER[self.grid.at(col, rows[0] - 1)]
            and not any(self.touching(x, at - HALF, HERO_SIZE) for at in (above.top, lowest))
        ):
            return Ladder(x, above.top, bottom, True, bool(below), above.top, lowest)
        highest = above.bottom + TILE if above else top + HAND_HEIGHT
        return Ladder(x, top, bottom, False, bool(below), highest, lowest)


@lru_cache(maxsize=256)
def terrain_of(rows: tuple[str, ...], gone: tuple[Cell, ...] = ()) -> Terrain:
    return terrain_of(rows).without(gone) if gone else _whole_terrain(rows)


_whole_terrain = lru_cache(maxsize=32)(Terrain)
