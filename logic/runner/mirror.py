"""Copies an exact board into the plain `Board` that scenes, ghosts and the stuck check read."""

import numpy as np

from tilecade.logic.core.entities import HALF, TILE
from tilecade.logic.runner.blocks import ESCAPE_LADDER, HOLE
from tilecade.logic.runner.exact.board import CELL_HEIGHT, CELL_WIDTH, ExactActor, ExactBoard
from tilecade.logic.runner.exact.holes import HOLE_TICKS
from tilecade.logic.runner.exact.tiles import (
    BAR,
    BRICK,
    EMPTY,
    GUARD_MARK,
    HARD,
    HIDDEN_LADDER,
    LADDER,
)
from tilecade.logic.runner.state import Actor, Board, Hole, Motion


def mirror(exact: ExactBoard, board: Board) -> None:
    board.grid.cells[:] = _tiles(exact)
    board.gold_left, board.exit_open = exact.gold_left, exact.exit_open
    board.holes.pending = [
        (dig.begun + HOLE_TICKS, Hole(*exact.col_row(dig.target), BRICK)) for dig in exact.holes
    ]
    _pose(exact, exact.player, board.player)
    under_player = exact.player.cell + exact.stride
    board.player.riding = None
    for number, (guard, shown) in enumerate(zip(exact.guards, board.guards, strict=True)):
        _pose(exact, guard, shown)
        shown.target, shown.has_gold = exact.col_row(guard.cell), guard.carry_count > 0
        due = guard.climbs_at or guard.wakes_at
        shown.timer.left = 0 if due is None else due + 1 - exact.tick
        if due is not None:
            shown.motion = Motion.TRAPPED if guard.climbs_at else Motion.DEAD
        if guard.cell == under_player and exact.live[under_player] == GUARD_MARK:
            board.player.riding = number


def _tiles(exact: ExactBoard) -> bytes:
    tiles = np.frombuffer(exact.terrain, np.uint8).copy()
    tiles[(tiles == BRICK) & (np.frombuffer(exact.live, np.uint8) != BRICK)] = HOLE
    if exact.exit_open:
        tiles[list(exact.hidden_ladders)] = ESCAPE_LADDER
    inside = tiles.reshape(-1, exact.stride)[1:-1, 1:-1].tobytes()
    return inside.replace(bytes([HIDDEN_LADDER]), bytes([EMPTY]))


def _pose(exact: ExactBoard, source: ExactActor, actor: Actor) -> None:
    col, row = exact.col_row(source.cell)
    actor.x = col * TILE + source.dx * TILE // CELL_WIDTH
    # Short of the boundary, so that the actor's cell is the exact actor's.
    actor.y = row * TILE + min(source.dy * TILE // CELL_HEIGHT, HALF - 1)
    actor.facing, actor.motion = source.facing, _motion(exact, source)


def _motion(exact: ExactBoard, source: ExactActor) -> Motion:
    here = exact.terrain[source.cell]
    if here == BAR and source.dy == 0:
        return Motion.HANGING
    if source.moved:
        return _MOTIONS[source.moved]
    off_floor = source.dy != 0 or exact.live[source.cell + exact.stride] not in HARD
    return Motion.CLIMBING if here == LADDER and off_floor else Motion.STANDING


_MOTIONS = {
    "left": Motion.RUNNING,
    "right": Motion.RUNNING,
    "up": Motion.CLIMBING,
    "down": Motion.CLIMBING,
    "fall": Motion.FALLING,
}
