"""Digging, which takes time, and the closing of holes. Times are ticks since the dig began."""

from tilecade.logic.core.events import Event
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.exact.board import Dig, ExactBoard
from tilecade.logic.runner.exact.guards import kill_guard
from tilecade.logic.runner.exact.tiles import BRICK, EMPTY, GOLD, GUARD_MARK, PLAYER_MARK

DIG_TICKS = 11
# Up to this tick, a guard over the target spoils the dig, unless it is still this high up.
LAST_TICK_TO_SPOIL = 8
TOO_HIGH_TO_SPOIL = -11
HOLE_TICKS = 197


def can_dig(board: ExactBoard, side: int) -> bool:
    beside = board.player.cell + side
    clear = board.live[beside] == EMPTY and board.terrain[beside] != GOLD
    return clear and board.live[beside + board.stride] == BRICK


def try_dig(board: ExactBoard) -> list[Event]:
    """Carry out a dig order, which is tried only once.†"""
    player = board.player
    side = -1 if player.order == "dig-left" else 1
    target = player.cell + side + board.stride
    player.order = None
    if not can_dig(board, side):
        return [RunnerEvent.DIG_FAILED(**board.cell_place(target))]
    player.dx = player.dy = 0  # it snaps to the centre†
    player.facing = side
    board.dig = Dig(target, board.tick)
    return [RunnerEvent.DIG(**board.cell_place(target))]


def is_spoiled(board: ExactBoard, dig: Dig) -> bool:
    beside = dig.target - board.stride
    return (
        board.live[beside] == GUARD_MARK
        and board.tick - dig.begun <= LAST_TICK_TO_SPOIL
        and board.guard_in(beside).dy > TOO_HIGH_TO_SPOIL  # †
    )


def abandon_dig(board: ExactBoard, dig: Dig) -> list[Event]:
    board.live[dig.target] = BRICK
    board.dig = None
    return [RunnerEvent.DIG_SPOILED(**board.cell_place(dig.target))]


def advance_dig(board: ExactBoard, dig: Dig) -> None:
    """A guard that is too late to spoil the dig finds the hole open at once.†"""
    finished = board.tick - dig.begun == DIG_TICKS
    if finished or board.live[dig.target - board.stride] == GUARD_MARK:
        board.live[dig.target] = EMPTY
    if finished:
        board.holes.append(dig)
        board.dig = None


def close_holes(board: ExactBoard) -> list[Event]:
    """Only a hole's mark matters, not who is really in it."""
    events = []
    while board.holes and board.tick - board.holes[0].begun >= HOLE_TICKS:
        cell = board.holes.pop(0).target
        events.append(RunnerEvent.FILL(**board.cell_place(cell)))
        mark, board.live[cell] = board.live[cell], BRICK
        if mark == PLAYER_MARK:
            board.player.dead = True
        elif mark == GUARD_MARK:
            events += kill_guard(board, board.guard_in(cell))
    return events
