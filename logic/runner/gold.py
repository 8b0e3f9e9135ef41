"""Who has the gold. `gold_left` counts the gold on the board and the gold that guards carry."""

from tilecade.logic.core.events import Event
from tilecade.logic.runner.blocks import EMPTY, FOOTING, GOLD
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.points import GOLD_POINTS
from tilecade.logic.runner.state import Board, Guard, State

PICKUP_PERCENT = 5  # each tick
DROP_PERCENT = 2
COOLDOWN_TICKS = 30
HARMLESS_TICKS = 30  # to get away from a robbed guard


def collect(state: State) -> list[Event]:
    grid, (col, row) = state.board.grid, state.board.player.cell
    if grid.at(col, row) != GOLD:
        return []
    grid.put(col, row, EMPTY)
    return [_award(state, x=col, y=row)]


def take_from_guard(state: State, guard: Guard) -> Event:
    guard.has_gold = False
    guard.harmless.start(HARMLESS_TICKS)
    guard.gold_cooldown.start(COOLDOWN_TICKS)
    return _award(state, **guard.place())


def _award(state: State, x: float, y: float) -> Event:
    state.score += GOLD_POINTS
    state.board.gold_left -= 1
    state.board.player.has_gold = True
    return RunnerEvent.GOLD(points=GOLD_POINTS, x=x, y=y)


def pick_up_or_drop(board: Board, guard: Guard) -> list[Event]:
    guard.gold_cooldown.tick()
    if guard.gold_cooldown:
        return []
    grid, (col, row) = board.grid, guard.cell
    if guard.has_gold:
        can_drop = grid.at(col, row) == EMPTY and FOOTING[grid.at(col, row + 1)]
        if not (can_drop and board.random.chance(DROP_PERCENT)):
            return []
    elif not (grid.at(col, row) == GOLD and board.random.chance(PICKUP_PERCENT)):
        return []
    guard.has_gold = not guard.has_gold
    grid.put(col, row, EMPTY if guard.has_gold else GOLD)
    guard.gold_cooldown.start(COOLDOWN_TICKS)
    kind = RunnerEvent.GOLD_STOLEN if guard.has_gold else RunnerEvent.GOLD_DROPPED
    return [kind(x=col, y=row)]


def leave_above_hole(board: Board, guard: Guard) -> list[Event]:
    if not guard.has_gold:
        return []
    guard.has_gold = False
    guard.gold_cooldown.start(COOLDOWN_TICKS)
    col, row = guard.col, guard.row - 1
    if board.grid.at(col, row) == EMPTY:
        board.grid.put(col, row, GOLD)
        return [RunnerEvent.GOLD_DROPPED(x=col, y=row)]
    # With no cell to drop it in, it is no longer required, or the level could never end.
    board.gold_left -= 1
    return [RunnerEvent.GOLD_LOST(x=col, y=row)]


def drop_at_death(board: Board) -> None:
    player = board.player
    if player.has_gold and board.grid.at(*player.cell) == EMPTY:
        board.grid.put(*player.cell, GOLD)
        board.gold_left += 1
    player.has_gold = False
