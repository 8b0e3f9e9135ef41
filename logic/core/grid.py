"""A rectangle of block numbers."""

from collections.abc import Mapping, Sequence
from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tilecade.logic.core.blocks import BlockSet
from tilecade.logic.core.entities import Cell


class Grid(Struct):
    width: int
    height: int
    cells: bytearray
    outside: int = 0

    @classmethod
    def from_rows(cls, rows: Sequence[str], numbers: Mapping[str, int], outside: int = 0) -> Self:
        cells = bytearray(numbers[letter] for row in rows for letter in row)
        return cls(len(rows[0]), len(rows), cells, outside)

    def at(self, col: int, row: int) -> int:
        if 0 <= col < self.width and 0 <= row < self.height:
            return self.cells[row * self.width + col]
        return self.outside

    def put(self, col: int, row: int, number: int) -> None:
        if not self.contains(col, row):
            raise IndexError(f"column {col}, row {row} is outside the grid")
        self.cells[row * self.width + col] = number

    def contains(self, col: int, row: int) -> bool:
        return 0 <= col < self.width and 0 <= row < self.height

    def rows(self, blocks: BlockSet) -> list[str]:
        text = self.cells.decode("latin-1").translate([kind.letter for kind in blocks])
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]

    def array(self) -> NDArray[np.uint8]:
        """A copy, indexed by [row, col]."""
        return np.array(self.cells, np.uint8).reshape(self.height, self.width)


def find(rows: Sequence[str], letter: str) -> list[Cell]:
    """The cells of a text map that hold a letter, in reading order."""
    return [
        (col, row)
        for row, line in enumerate(rows)
        if letter in line
        for col, found in enumerate(line)
        if found == letter
    ]
