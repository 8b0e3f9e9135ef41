"""Taking, carrying and losing gold, and the exit that opens when none is left."""

from tilecade.logic.core.events import Event
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.exact.board import ExactBoard, Guard, Index
from tilecade.logic.runner.exact.movement import reaches_gold
from tilecade.logic.runner.exact.tiles import EMPTY, FOOTING, GOLD, LADDER
from tilecade.logic.runner.points import GOLD_POINTS

# The carry count after a drop. It stops the guard from taking that gold straight back.
JUST_DROPPED = -1


def collect(board: ExactBoard) -> list[Event]:
    cell = board.player.cell
    if not reaches_gold(board, board.player):
        return []
    board.set_terrain(cell, EMPTY)
    board.gold_left -= 1
    return [RunnerEvent.GOLD(points=GOLD_POINTS, **board.cell_place(cell)), *open_exit(board)]


def steal(board: ExactBoard, guard: Guard) -> list[Event]:
    if guard.carry_count != 0 or not reaches_gold(board, guard):
        return []
    board.set_terrain(guard.cell, EMPTY)
    guard.carry_count = board.luck.carry_count()
    return [RunnerEvent.GOLD_STOLEN(**board.cell_place(guard.cell))]


def count_pass(board: ExactBoard, guard: Guard) -> list[Event]:
    """The guard has passed a cell's centre."""
    if guard.carry_count > 1:
        guard.carry_count -= 1
    elif guard.carry_count == JUST_DROPPED:
        guard.carry_count = 0  # at the very next pass†
    elif guard.carry_count == 1:
        here, below = board.terrain[guard.cell], board.terrain[guard.cell + board.stride]
        if here == EMPTY and below in FOOTING:
            guard.carry_count = JUST_DROPPED
            return _drop(board, guard.cell)
    return []


def leave_above_hole(board: ExactBoard, guard: Guard) -> list[Event]:
    above = guard.cell - board.stride
    if guard.carry_count <= 0 or board.terrain[above] != EMPTY:
        return write_off(board, guard, above)
    guard.carry_count = 0
    return _drop(board, above)


def write_off(board: ExactBoard, guard: Guard, cell: Index) -> list[Event]:
    """The guard's gold, if it has any, is no longer needed."""
    if guard.carry_count <= 0:
        return []
    guard.carry_count = 0
    board.gold_left -= 1
    return [RunnerEvent.GOLD_LOST(**board.cell_place(cell)), *open_exit(board)]


def open_exit(board: ExactBoard) -> list[Event]:
    """No exit is invented for a level that has no hidden ladders."""
    if board.gold_left:
        return []
    board.exit_open = True
    terrain = bytearray(board.terrain)
    for cell in board.hidden_ladders:
        terrain[cell] = board.live[cell] = LADDER  # which wipes any mark
    board.terrain = bytes(terrain)
    return [RunnerEvent.ESCAPE()]


def _drop(board: ExactBoard, cell: Index) -> list[Event]:
    board.set_terrain(cell, GOLD)
    return [RunnerEvent.GOLD_DROPPED(**board.cell_place(cell))]
