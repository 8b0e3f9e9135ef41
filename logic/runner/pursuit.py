"""How a guard chooses its direction, as in 1983. It treats a dug hole as if it were still brick."""

from collections.abc import Iterator

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import Cell, sign
from tilecade.logic.core.grid import Grid
from tilecade.logic.runner.blocks import (
    BLOCKS,
    CLIMBABLE,
    EMPTY,
    FALSE_FLOOR,
    HANDHOLD,
    HANGABLE,
    STOPS_FALL,
)

# Any path that ends on the player's row beats one above, which beats one below.
ABOVE_PLAYER = 100
BELOW_PLAYER = 200

_SEEMS_SOLID = BLOCKS.having("solid", "dug")
_SEEMS_FOOTING = BLOCKS.having("solid", "dug", "climbable")


def choose_direction(
    grid: Grid, guard: Cell, player: Cell, player_falling: bool
) -> Direction | None:
    """None is to stand still."""
    col, row = guard
    if row == player[1] and not player_falling and _can_run_straight(grid, guard, player[0]):
        return None if player[0] == col else sideways(player[0] - col)
    best = min(_vertical_paths(grid, guard, player[1]), key=lambda path: path[0], default=None)
    return None if best is None else best[1]


def sideways(offset: int) -> Direction:
    return LEFT if offset < 0 else RIGHT


def _can_run_straight(grid: Grid, guard: Cell, player_col: int) -> bool:
    """Whether there is something underfoot all the way. Walls are ignored."""
    col, row = guard
    step = sign(player_col - col) or 1
    return all(
        HANDHOLD[grid.at(passed, row)] or grid.at(passed, row + 1) not in (EMPTY, FALSE_FLOOR)
        for passed in range(col + step, player_col + step, step)
    )


def _vertical_paths(grid: Grid, guard: Cell, player_row: int) -> Iterator[tuple[int, Direction]]:
    """The score and first move of each path up or down, in the order that breaks ties."""
    start_col, row = guard
    here, below = _blocks_in(grid, row), _blocks_in(grid, row + 1)
    left, right = _span_end(here, below, start_col, -1), _span_end(here, below, start_col, 1)

    def path(col: int, end: int, vertical: Direction) -> tuple[int, Direction]:
        first_move = vertical if col == start_col else sideways(col - start_col)
        return trip_cost(end - player_row, abs(col - start_col)), first_move

    for col in (start_col, *range(left, start_col), *range(right, start_col, -1)):
        if not _SEEMS_SOLID[below[col]]:
            yield path(col, _end_of_descent(grid, col, row, player_row), DOWN)
        if row > 0 and CLIMBABLE[here[col]]:
            yield path(col, _end_of_climb(grid, col, row, player_row), UP)


def trip_cost(rows_below_player: int, columns_away: int) -> int:
    if rows_below_player == 0:
        return columns_away
    return (BELOW_PLAYER if rows_below_player > 0 else ABOVE_PLAYER) + abs(rows_below_player)


def _blocks_in(grid: Grid, row: int) -> bytearray:
    """By column, and then what is outside, which column -1 finds too."""
    start = row * grid.width
    return grid.cells[start : start + grid.width].ljust(grid.width + 1, bytes([grid.outside]))


def _span_end(here: bytearray, below: bytearray, col: int, step: int) -> int:
    while not STOPS_FALL[here[col + step]]:
        col += step
        if not (_SEEMS_FOOTING[below[col]] or HANDHOLD[here[col]]):
            break
    return col


def _end_of_descent(grid: Grid, col: int, row: int, player_row: int) -> int:
    while not _SEEMS_SOLID[grid.at(col, row + 1)]:
        if row >= player_row and grid.at(col, row) != EMPTY and _has_side_exit(grid, col, row):
            break
        row += 1
    return row


def _end_of_climb(grid: Grid, col: int, row: int, player_row: int) -> int:
    while row > 0 and CLIMBABLE[grid.at(col, row)]:
        row -= 1
        if row <= player_row and _has_side_exit(grid, col, row):
            break
    return row


def _has_side_exit(grid: Grid, col: int, row: int) -> bool:
    return _can_stand(grid, col - 1, row) or _can_stand(grid, col + 1, row)


def _can_stand(grid: Grid, col: int, row: int) -> bool:
    return 0 <= col < grid.width and (
        _SEEMS_FOOTING[grid.at(col, row + 1)] or HANGABLE[grid.at(col, row)]
    )
