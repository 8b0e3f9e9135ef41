"""Changes to a level's rows. Each leaves exactly one player, so a draft can always be played."""

from collections.abc import Iterable, Sequence

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import BLOCKS, EMPTY, PLAYER_LETTER, SOLID
from tilecade.logic.runner.level import CLASSIC_SIZE, Rows

EMPTY_LETTER = BLOCKS[EMPTY].letter


def blank_rows() -> Rows:
    width, height = CLASSIC_SIZE
    sky = [EMPTY_LETTER * width] * (height - 2)
    return (*sky, PLAYER_LETTER.center(width, EMPTY_LETTER), BLOCKS[SOLID].letter * width)


def painted(rows: Rows, cells: Sequence[Cell], letter: str) -> Rows:
    """Nothing paints over the player, and painting the player moves it to the last cell."""
    if letter == PLAYER_LETTER:
        return _put(_put(rows, find(rows, letter), EMPTY_LETTER), cells[-1:], letter)
    return _put(rows, [(c, r) for c, r in cells if rows[r][c] != PLAYER_LETTER], letter)


def line_cells(start: Cell, end: Cell) -> list[Cell]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]


def box_cells(start: Cell, end: Cell) -> list[Cell]:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(start, end, strict=True))
    return [(col, row) for row in range(top, bottom + 1) for col in range(left, right + 1)]


def area_cells(rows: Rows, start: Cell) -> list[Cell]:
    """The cells of one letter that join `start` by their sides."""
    unseen = set(find(rows, rows[start[1]][start[0]])) - {start}
    area = [start]
    for cell in area:
        beside = unseen & {direction.from_cell(cell) for direction in Direction}
        unseen -= beside
        area += beside
    return area


def resized(rows: Rows, width: int, height: int) -> Rows:
    """The bottom left corner stays, as levels are built from the floor. The player moves inside."""
    [(col, row)] = find(rows, PLAYER_LETTER)
    player = min(col, width - 1), max(0, row + height - len(rows))
    kept = ("",) * (height - len(rows)) + rows[-height:]
    fitted = tuple(line[:width].ljust(width, EMPTY_LETTER) for line in kept)
    return _put(fitted, [player], PLAYER_LETTER)


def _put(rows: Rows, cells: Iterable[Cell], letter: str) -> Rows:
    lines = [list(line) for line in rows]
    for col, row in cells:
        lines[row][col] = letter
    return tuple(map("".join, lines))
