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
    left, right = _span_end(grid, guard, -1), _span_end(grid, guard, 1)
    for col in (start_col, *range(left, start_col), *range(right, start_col, -1)):
        ends = []
        if not _SEEMS_SOLID[grid.at(col, row + 1)]:
            ends.append((_end_of_descent(grid, col, row, player_row), DOWN))
        if row > 0 and CLIMBABLE[grid.at(col, row)]:
            ends.append((_end_of_climb(grid, col, row, player_row), UP))
        for end, vertical in ends:
            first_move = vertical if col == start_col else sideways(col - start_col)
            yield trip_cost(end - player_row, abs(col - start_col)), first_move


def trip_cost(rows_below_player: int, columns_away: int) -> int:
    if rows_below_player == 0:
        return columns_away
    return (BELOW_PLAYER if rows_below_player > 0 else ABOVE_PLAYER) + abs(rows_below_player)


def _span_end(grid: Grid, guard: Cell, step: int) -> int:
    col, row = guard
    while not STOPS_FALL[grid.at(col + step, row)]:
        col += step
        if not (HANDHOLD[grid.at(col, row)] or _SEEMS_FOOTING[grid.at(col, row + 1)]):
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
    return any(
        HANGABLE[grid.at(side, row)] or _SEEMS_FOOTING[grid.at(side, row + 1)]
        for side in (col - 1, col + 1)
        if 0 <= side < grid.width
    )
