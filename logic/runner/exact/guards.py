"""The guards' turns, and how they are trapped, killed and brought back."""

from tilecade.logic.core.events import Event
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.exact import gold
from tilecade.logic.runner.exact.board import ExactBoard, Guard, Index, Move
from tilecade.logic.runner.exact.movement import (
    STEP_ACROSS,
    STEP_DOWN,
    is_catching_bar,
    neighbour,
    past_centre,
    step,
)
from tilecade.logic.runner.exact.pursuit import choose_move
from tilecade.logic.runner.exact.tiles import (
    BRICK,
    EMPTY,
    FALSE_FLOOR,
    GOLD,
    GUARD_MARK,
    HARD,
    PLAYER_MARK,
)
from tilecade.logic.runner.points import KILL_POINTS, TRAP_POINTS

# By the number of guards, the turns that they share on ticks 0, 1, 2... The pattern repeats.
TURNS = {0: (0,), 1: (1, 0), 2: (1,), 3: (2, 1, 1), 4: (2, 2, 1), 5: (2,)}

TRAPPED_TICKS = 66
SHAKING_TICKS = 15  # the last of those, which only scenes show
RESPAWN_TICKS = 8

_BARRIERS = HARD | {GUARD_MARK}


def deal_turns(board: ExactBoard) -> list[Event]:
    """In rotation. Trapped and respawning guards waste their turns."""
    events = []
    for _ in range(turns_on(board.tick, len(board.guards))):
        board.last_guard = (board.last_guard + 1) % len(board.guards)
        guard = board.guards[board.last_guard]
        if guard.climbs_at is None and guard.wakes_at is None:
            events += _guard_turn(board, guard)
    return events


def turns_on(tick: int, guards: int) -> int:
    if pattern := TURNS.get(guards):
        return pattern[tick % len(pattern)]
    # A larger crowd keeps the pace of five: each guard has two turns in five ticks.
    return 2 * guards * (tick + 1) // 5 - 2 * guards * tick // 5


def release_trapped(board: ExactBoard) -> None:
    for guard in board.guards:
        if guard.climbs_at == board.tick:
            guard.climbs_at, guard.climbing_from = None, guard.cell


def kill_guard(board: ExactBoard, guard: Guard) -> list[Event]:
    """It moves at once to where it will wake, and its mark works there as usual."""
    events = [RunnerEvent.KILL(points=KILL_POINTS, **board.place(guard))]
    events += gold.write_off(board, guard, guard.cell)
    guard.cell, guard.dx, guard.dy = _respawn_cell(board, guard), 0, 0
    guard.moved = guard.climbs_at = guard.climbing_from = None
    guard.wakes_at = board.tick + RESPAWN_TICKS
    board.live[guard.cell] = GUARD_MARK
    return events


def wake_guards(board: ExactBoard) -> list[Event]:
    events = []
    for guard in board.guards:
        if guard.wakes_at == board.tick:
            guard.wakes_at = None
            if board.live[guard.cell] == PLAYER_MARK:
                board.player.dead = True
            board.live[guard.cell] = GUARD_MARK
            events.append(RunnerEvent.RESPAWN(**board.place(guard)))
    return events


def _guard_turn(board: ExactBoard, guard: Guard) -> list[Event]:
    move = choose_move(board, guard)
    guard.moved = None
    if move is None:
        events = []
    elif move == "fall" and guard.dy < 0 and board.terrain[guard.cell] == BRICK:
        events = _sink(board, guard)
    else:
        events = _move(board, guard, move)
    board.live[guard.cell] = GUARD_MARK
    return events + gold.steal(board, guard)


def _sink(board: ExactBoard, guard: Guard) -> list[Event]:
    """Only a fall traps a guard. One that walks into a hole from the side goes on."""
    step(board, guard, "fall", barrier=True)
    events = gold.leave_above_hole(board, guard)  # on the first step, not the last†
    if guard.dy == 0:
        guard.carry_count = 0
        guard.climbs_at = board.tick + TRAPPED_TICKS
        events.append(RunnerEvent.TRAP(points=TRAP_POINTS, **board.place(guard)))
    return events


def _move(board: ExactBoard, guard: Guard, move: Move) -> list[Event]:
    """A refused step is not replaced by another."""
    start, catching_bar = guard.cell, is_catching_bar(board, guard, move)
    if not step(board, guard, move, _has_barrier(board, guard, move)):
        return []
    if guard.cell != start and board.live[guard.cell] == PLAYER_MARK:
        board.player.dead = True
    speed = STEP_ACROSS if move in ("left", "right") else STEP_DOWN
    if 0 <= past_centre(guard, move) < speed and not catching_bar:  # a grab is no pass†
        return gold.count_pass(board, guard)
    return []


def _has_barrier(board: ExactBoard, guard: Guard, move: Move) -> bool:
    """Sideways, a false floor stops a guard even while the player's mark is on it.†"""
    cell = neighbour(board, guard, move)
    if board.live[cell] in _BARRIERS:
        return True
    if move == "up":
        return board.live[cell] == FALSE_FLOOR
    return move in ("left", "right") and board.terrain[cell] == FALSE_FLOOR


def _respawn_cell(board: ExactBoard, guard: Guard) -> Index:
    def is_free(cell: Index) -> bool:
        return board.live[cell] == EMPTY and board.terrain[cell] not in (GOLD, BRICK)

    while board.luck.given_respawn:
        col, row = board.luck.given_respawn.pop(0)
        if col < board.width and row < board.height:  # a later level may be smaller
            return board.index(col, row)
    if not any(map(is_free, range(len(board.live)))):
        return guard.cell
    dealt = (board.index(*cell) for cell in board.luck.respawn_cells(board.width, board.height))
    return next(filter(is_free, dealt))
