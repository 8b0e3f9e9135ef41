"""The player's turn."""

from tilecade.logic.core.events import Event
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.exact import gold
from tilecade.logic.runner.exact.board import ExactBoard, Move
from tilecade.logic.runner.exact.holes import try_dig
from tilecade.logic.runner.exact.movement import is_catching_bar, is_supported, neighbour, step
from tilecade.logic.runner.exact.tiles import (
    BAR,
    FALSE_FLOOR,
    GUARD_MARK,
    HARD,
    LADDER,
    PLAYER_MARK,
)

# A guard in the next cell kills from this near, in units.
TOUCH_ACROSS, TOUCH_DOWN = 30, 33

_BARRIERS = {
    "left": HARD | {FALSE_FLOOR},
    "right": HARD | {FALSE_FLOOR},
    "up": HARD | {FALSE_FLOOR},
    "down": HARD,
    "fall": HARD | {GUARD_MARK},
}


def player_turn(board: ExactBoard) -> list[Event]:
    player = board.player
    player.airborne, player.moved = False, None
    events = _obey(board) if is_supported(board, player) else _fall(board)
    board.live[player.cell] = PLAYER_MARK
    events += gold.collect(board)
    # This is the only test of nearness: there is none in a guard's turn†, nor during a dig.
    if _is_touching_guard(board):
        player.dead = True
    return events


def _fall(board: ExactBoard) -> list[Event]:
    """The order is left alone, so a dig waits for the landing†, unless the level says otherwise."""
    events = []
    if board.dig_while_falling and board.player.order in ("dig-left", "dig-right"):
        events = try_dig(board)
    return events if board.dig else events + _move(board, "fall")


def _obey(board: ExactBoard) -> list[Event]:
    player = board.player
    here, below = board.terrain[player.cell], player.cell + board.stride
    match player.order:
        case "left" | "right" as side:
            return _move(board, side)
        case "down" if here == BAR and board.live[below] not in (LADDER, GUARD_MARK):
            events = _move(board, "fall")
            return [RunnerEvent.FALL(**board.place(player)), *events] if player.moved else events
        case "down":
            return _move(board, "down")
        case "up" if here == LADDER:
            return _move(board, "up")
        case "up" if player.dy > 0 and board.terrain[below] == LADDER:
            step(board, player, "up", barrier=True)  # the last step onto a ladder's top†
        case "dig-left" | "dig-right":
            return try_dig(board)
    return []


def _move(board: ExactBoard, move: Move) -> list[Event]:
    player = board.player
    start, catching_bar = player.cell, is_catching_bar(board, player, move)
    if not step(board, player, move, board.live[neighbour(board, player, move)] in _BARRIERS[move]):
        return []
    if player.cell != start and _has_live_guard(board, player.cell):
        player.dead = True
    if move != "fall":
        return [] if player.cell == start else [_footstep(board, move)]
    player.airborne = not (catching_bar and player.dy == 0)
    below = player.cell + board.stride
    if board.live[below] == GUARD_MARK:
        player.dy = min(player.dy, board.guard_in(below).dy)  # a whole cell above it†
    return []


def _footstep(board: ExactBoard, move: Move) -> Event:
    place = board.place(board.player)
    if move in ("up", "down"):
        return RunnerEvent.CLIMB(**place)
    on_bar = board.terrain[board.player.cell] == BAR
    return RunnerEvent.BAR(**place) if on_bar else RunnerEvent.STEP(**place)


def _has_live_guard(board: ExactBoard, cell: int) -> bool:
    """Trapped guards and carriers count. One that is respawning does not."""
    return board.live[cell] == GUARD_MARK and board.guard_in(cell).wakes_at is None


def _is_touching_guard(board: ExactBoard) -> bool:
    """Only the first guard found is tested†, so one overhead hides one alongside."""
    here = board.player.cell
    for cell in (here - board.stride, here + board.stride, here - 1, here + 1):
        if board.live[cell] == GUARD_MARK:
            x, y = board.position(board.player)
            guard_x, guard_y = board.position(board.guard_in(cell))
            near = abs(x - guard_x) <= TOUCH_ACROSS and abs(y - guard_y) <= TOUCH_DOWN
            return near and _has_live_guard(board, cell)
    return False
