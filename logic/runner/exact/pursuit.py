"""A guard's choice of move."""

from collections.abc import Iterator
from functools import lru_cache

from tilecade.logic.runner.exact.board import ExactBoard, Guard, Index, Move
from tilecade.logic.runner.exact.movement import is_supported
from tilecade.logic.runner.exact.tiles import (
    BAR,
    EDGE,
    EMPTY,
    FOOTING,
    GOLD,
    GUARD_MARK,
    HANDHOLD,
    HARD,
    HIDDEN_LADDER,
    LADDER,
)
from tilecade.logic.runner.pursuit import trip_cost

_SEEMS_FOOTING = FOOTING | {BAR, GOLD}


def choose_move(board: ExactBoard, guard: Guard) -> Move | None:
    """The first that applies: climb out, fall, chase, take the best trip, or stand still."""
    stride, player = board.stride, board.player
    row, player_row = guard.cell // stride, player.cell // stride
    if guard.climbing_from is not None:
        if row == guard.climbing_from // stride:
            return "up"
        if guard.cell % stride != guard.climbing_from % stride:
            guard.climbing_from = None
    elif not is_supported(board, guard):
        return "fall"
    # An airborne player is not chased.†
    if row == player_row and not player.airborne and _can_chase(board, guard):
        return "right" if (guard.cell, guard.dx) < (player.cell, player.dx) else "left"
    span = _span_end(board, guard.cell, -1), _span_end(board, guard.cell, 1)
    move = _best_trip(board.terrain, stride, guard.cell, span, player_row)
    if move is None:
        guard.climbing_from = None  # so it falls back into its hole†
    return move


def _can_chase(board: ExactBoard, guard: Guard) -> bool:
    """Whether something is underfoot as far as the cell before the player's. Walls are ignored."""
    goal = board.player.cell
    return all(
        board.terrain[cell] in HANDHOLD
        or board.terrain[cell + board.stride] in _SEEMS_FOOTING
        or board.live[cell + board.stride] == GUARD_MARK  # †
        for cell in range(guard.cell, goal, 1 if goal > guard.cell else -1)
    )


def _span_end(board: ExactBoard, cell: Index, side: int) -> Index:
    """How far it could go along its row. Another actor's mark hides a ladder or a bar.†"""
    live, terrain, stride = board.live, board.terrain, board.stride
    while live[cell + side] not in HARD:
        cell += side
        if terrain[cell + stride] not in FOOTING and live[cell] not in HANDHOLD:
            break
    return cell


# A guard asks the same question on each of its steps across a cell.
@lru_cache(maxsize=4096)
def _best_trip(
    terrain: bytes, stride: int, here: Index, span: tuple[Index, Index], player_row: int
) -> Move | None:
    """The first move of the cheapest trip. Ties go to the one that is listed first."""

    def trips() -> Iterator[tuple[int, Move]]:
        for cell in (here, *range(span[0], here), *range(span[1], here, -1)):
            sideways: Move = "left" if cell < here else "right"
            for vertical, end in _trips_from(terrain, stride, cell, player_row):
                cost = trip_cost(end // stride - player_row, abs(cell - here))
                yield cost, vertical if cell == here else sideways

    return min(trips(), key=lambda trip: trip[0], default=(0, None))[1]


def _trips_from(
    terrain: bytes, stride: int, start: Index, player_row: int
) -> Iterator[tuple[Move, Index]]:
    """Where going down from a cell would end, and where going up would. Holes are not seen."""
    if terrain[start + stride] not in HARD:
        cell = start
        while terrain[cell + stride] not in HARD and not (
            cell // stride >= player_row
            and terrain[cell] not in (EMPTY, HIDDEN_LADDER)
            and _has_way_off(terrain, stride, cell)
        ):
            cell += stride
        yield "down", cell
    if terrain[start] == LADDER:
        cell = start
        while terrain[cell] == LADDER and terrain[cell - stride] != EDGE:
            cell -= stride
            if cell // stride <= player_row and _has_way_off(terrain, stride, cell):
                break
        yield "up", cell


def _has_way_off(terrain: bytes, stride: int, cell: Index) -> bool:
    return any(
        terrain[side] == BAR or terrain[side + stride] in FOOTING for side in (cell - 1, cell + 1)
    )
