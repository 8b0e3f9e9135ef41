"""Where a stage's letters are."""

from collections import defaultdict
from functools import lru_cache

from tilecade.logic.climber.state import Body, Motion
from tilecade.logic.climber.terrain import Size, column_of, terrain_of
from tilecade.logic.core.entities import HALF, TILE, Cell


class StageLayout:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows, self.terrain = rows, terrain_of(rows)
        self._cells: defaultdict[str, list[Cell]] = defaultdict(list)
        for row, letters in enumerate(rows):
            for col, letter in enumerate(letters):
                if letter != ".":
                    self._cells[letter].append((col, row))
        self._letters = {cell: letter for letter, cells in self._cells.items() for cell in cells}

    def cells(self, letter: str) -> list[Cell]:
        """In reading order."""
        return self._cells.get(letter, [])

    def at(self, cell: Cell) -> str:
        return self._letters.get(cell, ".")

    def reach(self, cell: Cell, step: Cell, letters: str) -> int:
        """How many cells of these letters follow one another from a cell, in one direction."""
        count = 1
        while self.at((cell[0] + count * step[0], cell[1] + count * step[1])) in letters:
            count += 1
        return count - 1

    def underfoot(self, body: Body, size: Size, gone: tuple[Cell, ...]) -> list[Cell]:
        """The cells whose top edge a body stands on, the one under its middle first."""
        row, below_edge = divmod(body.y + size.half_height + HALF, TILE)
        if below_edge or body.motion is not Motion.GROUND:
            return []
        middle = column_of(body.x)
        edge = column_of(
            body.x + (size.half_width - 1 if body.x > middle * TILE else -size.half_width)
        )
        cells = [(middle, row)] if edge == middle else [(middle, row), (edge, row)]
        return [cell for cell in cells if cell in self._letters and cell not in gone]


@lru_cache(maxsize=32)
def layout_of(rows: tuple[str, ...]) -> StageLayout:
    return StageLayout(rows)
