"""Support, barriers, steps and reach: the same for every figure."""

from collections.abc import Mapping

from tilecade.logic.runner.exact.board import CELL_HEIGHT, CELL_WIDTH, ExactBoard, Figure, Move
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


def is_supported(board: ExactBoard, figure: Figure) -> bool:
    here = board.terrain[figure.cell]
    if here == LADDER or (here == BAR and figure.dy == 0):
        return True
    return figure.dy >= 0 and board.live[figure.cell + board.stride] in _SUPPORTS


def neighbour(board: ExactBoard, figure: Figure, move: Move) -> int:
    across, down = HEADINGS[move]
    return figure.cell + across + down * board.stride


def past_centre(figure: Figure, move: Move) -> int:
    """How many units the figure is beyond its cell's centre, in a move's direction."""
    across, down = HEADINGS[move]
    return figure.dx * across + figure.dy * down


def is_catching_bar(board: ExactBoard, figure: Figure, move: Move) -> bool:
    """Whether this step would stop at a bar. If it gets that far, it is a grab."""
    return figure.dy < 0 and move in ("down", "fall") and board.terrain[figure.cell] == BAR


def step(board: ExactBoard, figure: Figure, move: Move, barrier: bool) -> bool:
    """Take a step, unless a barrier refuses it. Say whether it was taken."""
    offset = past_centre(figure, move)
    if barrier and offset >= 0:
        return False
    across, down = HEADINGS[move]
    speed, size = (STEP_ACROSS, CELL_WIDTH) if across else (STEP_DOWN, CELL_HEIGHT)
    offset += speed
    if offset > 0 and (barrier or is_catching_bar(board, figure, move)):
        offset = 0
    if offset > size // 2:
        _leave_cell(board, figure)
        figure.cell = neighbour(board, figure, move)
        offset -= size  # the remainder is kept, so climbing seldom hits a centre
    if across:
        figure.dx, figure.dy = offset * across, _toward_centre(figure.dy, STEP_DOWN)
        figure.facing = across
    else:
        figure.dx, figure.dy = _toward_centre(figure.dx, STEP_ACROSS), offset * down
    figure.moved = move
    return True


def reaches_gold(board: ExactBoard, figure: Figure) -> bool:
    """Reach lies to the right of the centre and below it, but is wider on a ladder's top.†"""
    if board.terrain[figure.cell] != GOLD:
        return False
    return (
        (figure.dx == 0 and 0 <= figure.dy <= REACH_DOWN)
        or (figure.dy == 0 and 0 <= figure.dx <= REACH_ACROSS)
        or (board.terrain[figure.cell + board.stride] == LADDER and figure.dy <= REACH_DOWN)
    )


def _leave_cell(board: ExactBoard, figure: Figure) -> None:
    tile = board.terrain[figure.cell]
    board.live[figure.cell] = EMPTY if tile in (BRICK, GOLD, HIDDEN_LADDER) else tile


def _toward_centre(offset: int, speed: int) -> int:
    return offset and (max(offset - speed, 0) if offset > 0 else min(offset + speed, 0))
