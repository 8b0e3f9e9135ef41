"""Digging holes, and their closing."""

from tilecade.logic.core.events import Event, event, refused
from tilecade.logic.runner.blocks import DIGGABLE, EMPTY, FALSE_FLOOR, GOLD, HANDHOLD, HOLE
from tilecade.logic.runner.guards import crush
from tilecade.logic.runner.player import is_falling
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
    return [event("dig", x=col, y=row)]


def why_not_dig(state: State, col: int, row: int) -> str | None:
    board = state.board
    target, above = board.grid.at(col, row), board.grid.at(col, row - 1)
    if is_falling(board):
        return "You cannot dig while falling"
    if not (DIGGABLE[target] or (target == FALSE_FLOOR and state.profile == "modern")):
        return "Only real brick can be dug"
    if HANDHOLD[above]:
        return "You cannot dig under a ladder or a bar"
    if above == GOLD:
        return "You cannot dig under gold"
    if above not in (EMPTY, HOLE):
        return "A wall is in the way"
    if any(g.cell == (col, row - 1) and g.motion is not Motion.DEAD for g in board.guards):
        return "A guard is in the way"
    return None


def close_holes(state: State) -> list[Event]:
    board = state.board
    events = []
    for hole in board.holes.take_due(board.tick):
        cell = hole.col, hole.row
        if board.grid.at(*cell) != HOLE:
            continue  # a generated exit runs through it
        board.grid.put(*cell, hole.was)
        events.append(event("fill", x=hole.col, y=hole.row))
        for guard in board.guards:
            if guard.cell == cell and guard.motion is not Motion.DEAD:
                events.append(crush(state, guard))
        if board.player.cell == cell:
            board.player.motion = Motion.DEAD
    return events
