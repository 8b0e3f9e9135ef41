"""Support, barriers, steps and reach: the same for every actor."""

from collections.abc import Mapping

from tilecade.logic.runner.exact.board import CELL_HEIGHT, CELL_WIDTH, ExactActor, ExactBoard, Move
from tilecade.logic.runner.exact.tiles import (
    BAR,
    BRICK,
    EMPTY,
    FOOTING,
    GOLD,
    GUARD_MARK,
    HIDDEN_LADDER,
    LADDER,
)

# Units a step. Falling and bars have these same speeds.
STEP_ACROSS, STEP_DOWN = 8, 9
REACH_ACROSS, REACH_DOWN = 9, 10

# Columns and rows.
HEADINGS: Mapping[Move, tuple[int, int]] = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "fall": (0, 1),
}
_SUPPORTS = FOOTING | {GUARD_MARK}


def is_supported(board: ExactBoard, actor: ExactActor) -> bool:
    here = board.terrain[actor.cell]
    if here == LADDER or (here == BAR and actor.dy == 0):
        return True
    return actor.dy >= 0 and board.live[actor.cell + board.stride] in _SUPPORTS


def neighbour(board: ExactBoard, actor: ExactActor, move: Move) -> int:
    across, down = HEADINGS[move]
    return actor.cell + across + down * board.stride


def past_centre(actor: ExactActor, move: Move) -> int:
    """How many units the actor is beyond its cell's centre, in a move's direction."""
    across, down = HEADINGS[move]
    return actor.dx * across + actor.dy * down


def is_catching_bar(board: ExactBoard, actor: ExactActor, move: Move) -> bool:
    """Whether this step would stop at a bar. If it gets that far, it is a grab."""
    return actor.dy < 0 and move in ("down", "fall") and board.terrain[actor.cell] == BAR


def step(board: ExactBoard, actor: ExactActor, move: Move, barrier: bool) -> bool:
    """Take a step, unless a barrier refuses it. Say whether it was taken."""
    offset = past_centre(actor, move)
    if barrier and offset >= 0:
        return False
    across, down = HEADINGS[move]
    speed, size = (STEP_ACROSS, CELL_WIDTH) if across else (STEP_DOWN, CELL_HEIGHT)
    offset += speed
    if offset > 0 and (barrier or is_catching_bar(board, actor, move)):
        offset = 0
    if offset > size // 2:
        _leave_cell(board, actor)
        actor.cell = neighbour(board, actor, move)
        offset -= size  # the remainder is kept, so climbing seldom hits a centre
    if across:
        actor.dx, actor.dy = offset * across, _toward_centre(actor.dy, STEP_DOWN)
        actor.facing = across
    else:
        actor.dx, actor.dy = _toward_centre(actor.dx, STEP_ACROSS), offset * down
    actor.moved = move
    return True


def reaches_gold(board: ExactBoard, actor: ExactActor) -> bool:
    """Reach lies to the right of the centre and below it, but is wider on a ladder's top.†"""
    if board.terrain[actor.cell] != GOLD:
        return False
    return (
        (actor.dx == 0 and 0 <= actor.dy <= REACH_DOWN)
        or (actor.dy == 0 and 0 <= actor.dx <= REACH_ACROSS)
        or (board.terrain[actor.cell + board.stride] == LADDER and actor.dy <= REACH_DOWN)
    )


def _leave_cell(board: ExactBoard, actor: ExactActor) -> None:
    tile = board.terrain[actor.cell]
    board.live[actor.cell] = EMPTY if tile in (BRICK, GOLD, HIDDEN_LADDER) else tile


def _toward_centre(offset: int, speed: int) -> int:
    return offset and (max(offset - speed, 0) if offset > 0 else min(offset + speed, 0))
