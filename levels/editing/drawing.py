"""Shapes on a grid, and changes to rows of letters."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import find

EMPTY = "."

Rows = tuple[str, ...]


class CellBox(NamedTuple):
    """All four edges are inside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, start: Cell, end: Cell) -> "CellBox":
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(start, end, strict=True))
        return cls(left, top, right, bottom)

    @property
    def cells(self) -> list[Cell]:
        cols, rows = range(self.left, self.right + 1), range(self.top, self.bottom + 1)
        return [(col, row) for row in rows for col in cols]

    def contains(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom


class Transfer(NamedTuple):
    """A box of cells is moved or copied by an offset, and perhaps turned over."""

    box: CellBox
    offset: Cell = (0, 0)
    # From left to right.
    mirrored: bool = False
    # From top to bottom.
    flipped: bool = False
    is_copy: bool = False

    @property
    def target(self) -> CellBox:
        left, top, right, bottom = self.box
        return CellBox.between(self.place((left, top)), self.place((right, bottom)))

    def place(self, cell: Cell) -> Cell:
        col = self.box.left + self.box.right - cell[0] if self.mirrored else cell[0]
        row = self.box.top + self.box.bottom - cell[1] if self.flipped else cell[1]
        return col + self.offset[0], row + self.offset[1]


@dataclass(frozen=True)
class Alphabet:
    """Edits rows so that they keep one of each required letter."""

    # There is exactly one of each, and nothing paints over it.
    required: str
    # There is at most one of each.
    optional: str = ""
    # Letters that are each other's mirror image.
    opposites: tuple[str, ...] = ()

    def painted(self, rows: Rows, cells: Sequence[Cell], letter: str) -> Rows:
        """Painting a single figure moves it to the last cell."""
        if letter not in self.required + self.optional:
            return self.put(rows, dict.fromkeys(cells, letter))
        col, row = cells[-1]
        if rows[row][col] in self.required:
            return rows
        return _put(rows, dict.fromkeys(find(rows, letter), EMPTY) | {(col, row): letter})

    def put(self, rows: Rows, letters: Mapping[Cell, str]) -> Rows:
        kept = self._places(rows, self.required)
        return _put(rows, {cell: new for cell, new in letters.items() if cell not in kept})

    def transferred(self, rows: Rows, source: Rows, transfer: Transfer) -> Rows:
        """Empty cells are see-through, and a copy leaves single figures behind."""
        cells = transfer.box.cells
        left_out = EMPTY + (self.required + self.optional if transfer.is_copy else "")
        swaps = {pair[side]: pair[1 - side] for pair in self.opposites for side in (0, 1)}
        carried = {
            transfer.place((col, row)): swaps.get(letter, letter) if transfer.mirrored else letter
            for col, row in cells
            if (letter := source[row][col]) not in left_out
        }
        cleared = rows if transfer.is_copy else _put(rows, dict.fromkeys(cells, EMPTY))
        changed = self.put(cleared, carried)
        return changed if len(self._places(changed, self.required)) == len(self.required) else rows

    def resized(self, rows: Rows, width: int, height: int) -> Rows:
        """The bottom left corner stays, as levels are built from the floor. Figures move inside."""
        kept = ("",) * (height - len(rows)) + rows[-height:]
        fitted = tuple(line[:width].ljust(width, EMPTY) for line in kept)
        for letter in self.required:
            if not find(fitted, letter):
                [(col, row)] = find(rows, letter)
                col, row = min(col, width - 1), max(0, row + height - len(rows))
                if fitted[row][col] in self.required:
                    col += -1 if col else 1
                fitted = _put(fitted, {(col, row): letter})
        return fitted

    def _places(self, rows: Rows, letters: Iterable[str]) -> set[Cell]:
        return {cell for letter in letters for cell in find(rows, letter)}


def line_cells(start: Cell, end: Cell) -> list[Cell]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]


def box_cells(start: Cell, end: Cell) -> list[Cell]:
    return CellBox.between(start, end).cells


def area_cells(rows: Rows, start: Cell) -> list[Cell]:
    """The cells of one letter that join `start` by their sides."""
    unseen = set(find(rows, rows[start[1]][start[0]])) - {start}
    area = [start]
    for cell in area:
        beside = unseen & {direction.from_cell(cell) for direction in Direction}
        unseen -= beside
        area += beside
    return area


def _put(rows: Rows, letters: Mapping[Cell, str]) -> Rows:
    """What falls outside is left out."""
    lines = [list(line) for line in rows]
    for (col, row), letter in letters.items():
        if 0 <= row < len(lines) and 0 <= col < len(lines[0]):
            lines[row][col] = letter
    return tuple(map("".join, lines))
