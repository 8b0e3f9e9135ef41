"""Digging holes, and their closing."""

from tilecade.logic.core.events import Event, refused
from tilecade.logic.runner.blocks import DIGGABLE, EMPTY, FALSE_FLOOR, GOLD, HANDHOLD, HOLE
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.guards import kill_guard
from tilecade.logic.runner.player import is_falling
from tilecade.logic.runner.refusals import Refusal
from tilecade.logic.runner.state import Hole, Motion, State

HOLE_TICKS = 210


def dig(state: State, side: int) -> list[Event]:
    board = state.board
    col, row = board.player.col + side, board.player.row + 1
    if reason := why_not_dig(state, col, row):
        return refused(reason)
    board.holes.add(board.tick + HOLE_TICKS, Hole(col, row, board.grid.at(col, row)))
    board.grid.put(col, row, HOLE)
    board.player.facing = side
    return [RunnerEvent.DIG(x=col, y=row)]


def why_not_dig(state: State, col: int, row: int) -> Refusal | None:
    board = state.board
    target, above = board.grid.at(col, row), board.grid.at(col, row - 1)
    if is_falling(board):
        return Refusal.FALLING
    if not (DIGGABLE[target] or (target == FALSE_FLOOR and state.profile == "modern")):
        return Refusal.NOT_BRICK
    if HANDHOLD[above]:
        return Refusal.UNDER_HANDHOLD
    if above == GOLD:
        return Refusal.UNDER_GOLD
    if above not in (EMPTY, HOLE):
        return Refusal.WALL_IN_THE_WAY
    if any(g.cell == (col, row - 1) and g.motion is not Motion.DEAD for g in board.guards):
        return Refusal.GUARD_IN_THE_WAY
    return None


def open_holes(state: State) -> list[tuple[int, Hole]]:
    """Each with the ticks until it closes."""
    now = (state.exact or state.board).tick
    return [(max(1, due + 1 - now), hole) for due, hole in state.board.holes.pending]


def close_holes(state: State) -> list[Event]:
    board = state.board
    events = []
    for hole in board.holes.take_due(board.tick):
        cell = hole.col, hole.row
        if board.grid.at(*cell) != HOLE:
            continue  # a generated exit runs through it
        board.grid.put(*cell, hole.original_block)
        events.append(RunnerEvent.FILL(x=hole.col, y=hole.row))
        for guard in board.guards:
            if guard.cell == cell and guard.motion is not Motion.DEAD:
                events.append(kill_guard(state, guard))
        if board.player.cell == cell:
            board.player.motion = Motion.DEAD
    return events
