"""How a guard chooses its way, as in 1983. A dug hole fools it: it sees the brick that was."""

from collections.abc import Iterator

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

Direction = tuple[int, int]
STILL, UP, DOWN = (0, 0), (0, -1), (0, 1)

# Any trip that ends on the player's row beats one above, which beats one below.
ABOVE_PLAYER = 100
BELOW_PLAYER = 200

_SEEMS_SOLID = BLOCKS.having("solid", "dug")
_SEEMS_FOOTING = BLOCKS.having("solid", "dug", "climbable")


def choose_direction(grid: Grid, guard: Cell, player: Cell, player_falling: bool) -> Direction:
    col, row = guard
    if row == player[1] and not player_falling and _clear_run(grid, guard, player[0]):
        return sign(player[0] - col), 0
    best = min(_trips(grid, guard, player[1]), key=lambda trip: trip[0], default=None)
    return STILL if best is None else best[1]


def _clear_run(grid: Grid, guard: Cell, player_col: int) -> bool:
    """Whether there is something underfoot all the way. Walls are ignored."""
    col, row = guard
    step = sign(player_col - col) or 1
    return all(
        HANDHOLD[grid.at(passed, row)] or grid.at(passed, row + 1) not in (EMPTY, FALSE_FLOOR)
        for passed in range(col + step, player_col + step, step)
    )


def _trips(grid: Grid, guard: Cell, player_row: int) -> Iterator[tuple[int, Direction]]:
    """The score and first move of each trip up or down, in the order that breaks ties."""
    own, row = guard
    left, right = _span_end(grid, guard, -1), _span_end(grid, guard, 1)
    for col in (own, *range(left, own), *range(right, own, -1)):
        ends = []
        if not _SEEMS_SOLID[grid.at(col, row + 1)]:
            ends.append((_end_of_descent(grid, col, row, player_row), DOWN))
        if row > 0 and CLIMBABLE[grid.at(col, row)]:
            ends.append((_end_of_climb(grid, col, row, player_row), UP))
        for end, vertical in ends:
            first_move = vertical if col == own else (sign(col - own), 0)
            yield _score(end - player_row, abs(col - own)), first_move


def _score(rows_below_player: int, columns_away: int) -> int:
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
