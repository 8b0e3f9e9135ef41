"""How guards move. Each goes from the middle of one cell to the next, and chooses again there."""

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import TILE, toward
from tilecade.logic.core.events import Event
from tilecade.logic.runner import gold
from tilecade.logic.runner.blocks import (
    CLIMBABLE,
    EMPTY,
    FOOTING,
    HANDHOLD,
    HANGABLE,
    HOLE,
    STOPS_FALL,
    STOPS_WALK,
)
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.guard_index import GuardIndex
from tilecade.logic.runner.player import SPEED, is_falling
from tilecade.logic.runner.points import KILL_POINTS, TRAP_POINTS
from tilecade.logic.runner.pursuit import choose_direction, sideways
from tilecade.logic.runner.state import Board, Guard, Motion, State

TRAPPED_TICKS = 150
# The last 60 are the escape: it shakes, then rises a cell, then steps a cell aside.
ESCAPE_TICKS = 60
CLIMB_OUT_TICKS = 18  # for each of those two cells
RESPAWN_TICKS = 20
MAX_GUARDS_FOR_SPEED = 5


def guard_speed(guards: int) -> int:
    count = min(guards, MAX_GUARDS_FOR_SPEED)
    return SPEED * (count + 1) // (3 * count)


def move_guards(state: State) -> list[Event]:
    board, guard_index = state.board, GuardIndex(state.board.guards)
    speed = guard_speed(len(board.guards) or 1)
    events = []
    for guard in board.guards:
        guard.harmless.tick()
        if guard.motion is Motion.DEAD:
            events += _respawn(board, guard_index, guard)
        elif guard.motion is Motion.TRAPPED:
            _update_trapped(board, guard_index, guard)
        else:
            events += _chase(state, guard_index, guard, speed)
    return events


def kill_guard(state: State, guard: Guard) -> Event:
    guard.motion = Motion.DEAD
    guard.timer.start(RESPAWN_TICKS)
    state.score += KILL_POINTS
    return RunnerEvent.KILL(points=KILL_POINTS, **guard.place())


def _chase(state: State, guard_index: GuardIndex, guard: Guard, distance: int) -> list[Event]:
    board = state.board
    if STOPS_FALL[board.grid.at(*guard.target)]:
        guard.target = guard.cell  # a hole closed just ahead
    while distance and (not _arrived(guard) or _choose_next_cell(board, guard_index, guard)):
        descending = guard.y < guard.target[1] * TILE
        distance -= _advance(guard, distance)
        if descending and _arrived(guard) and board.grid.at(*guard.target) == HOLE:
            return _trap(state, guard)
    return gold.pick_up_or_drop(board, guard)


def _arrived(guard: Guard) -> bool:
    return guard.x == guard.target[0] * TILE and guard.y == guard.target[1] * TILE


def _advance(guard: Guard, distance: int) -> int:
    x = toward(guard.x, guard.target[0] * TILE, distance)
    y = toward(guard.y, guard.target[1] * TILE, distance)
    moved = abs(x - guard.x) + abs(y - guard.y)
    guard.x, guard.y = x, y
    return moved


def _choose_next_cell(board: Board, guard_index: GuardIndex, guard: Guard) -> bool:
    """Choose the next cell, and say whether there is one."""
    col, row = guard.target
    here, below = board.grid.at(col, row), board.grid.at(col, row + 1)
    if not (HANDHOLD[here] or FOOTING[below]):
        beneath = guard_index.occupant((col, row + 1), guard)
        if beneath is None or beneath.motion is Motion.FALLING:
            guard.motion = Motion.FALLING
            return _try_move(board, guard_index, guard, DOWN)
    direction = _chosen_direction(board, guard)
    if direction is UP and not CLIMBABLE[here]:
        direction = None
    if direction is None or not _try_move(board, guard_index, guard, direction):
        guard.motion = Motion.HANGING if HANGABLE[here] else Motion.STANDING
        return False
    if direction in (LEFT, RIGHT):
        guard.motion = Motion.RUNNING
    elif direction is DOWN and not (CLIMBABLE[here] or CLIMBABLE[below]):
        guard.motion = Motion.FALLING
    else:
        guard.motion = Motion.CLIMBING
    return True


def _chosen_direction(board: Board, guard: Guard) -> Direction | None:
    return choose_direction(board.grid, guard.target, board.player.cell, is_falling(board))


def _try_move(board: Board, guard_index: GuardIndex, guard: Guard, direction: Direction) -> bool:
    cell = direction.from_cell(guard.target)
    stops = STOPS_FALL if direction is DOWN else STOPS_WALK
    if stops[board.grid.at(*cell)] or guard_index.occupant(cell, guard):
        return False
    guard_index.send(guard, cell)
    guard.facing = direction.step[0] or guard.facing
    return True


def _trap(state: State, guard: Guard) -> list[Event]:
    guard.motion = Motion.TRAPPED
    guard.timer.start(TRAPPED_TICKS)
    state.score += TRAP_POINTS
    trapped = RunnerEvent.TRAP(points=TRAP_POINTS, **guard.place())
    return [trapped, *gold.leave_above_hole(state.board, guard)]


def _update_trapped(board: Board, guard_index: GuardIndex, guard: Guard) -> None:
    if STOPS_FALL[board.grid.at(*guard.target)]:
        guard.target = guard.cell
    if guard.timer.left == 2 * CLIMB_OUT_TICKS and not _try_move(board, guard_index, guard, UP):
        return
    if guard.timer.left == CLIMB_OUT_TICKS and not _step_out_of_hole(board, guard_index, guard):
        return
    _advance(guard, TILE // CLIMB_OUT_TICKS)
    if guard.timer.tick():
        guard.motion = Motion.STANDING


def _step_out_of_hole(board: Board, guard_index: GuardIndex, guard: Guard) -> bool:
    wanted = _chosen_direction(board, guard)
    if wanted is None or wanted in (UP, DOWN):
        wanted = sideways(board.player.x - guard.x or guard.facing)
    return _try_move(board, guard_index, guard, wanted) or _try_move(
        board, guard_index, guard, wanted.opposite
    )


def _respawn(board: Board, guard_index: GuardIndex, guard: Guard) -> list[Event]:
    guard.timer.tick()
    if guard.timer:
        return []
    grid, player = board.grid, board.player
    for row in (*range(1, grid.height), 0):
        free = [
            (col, row)
            for col in range(grid.width)
            if grid.at(col, row) == EMPTY
            and not guard_index.occupant((col, row), guard)
            and (abs(col * TILE - player.x) >= TILE or abs(row * TILE - player.y) >= TILE)
        ]
        if free:
            guard_index.send(guard, board.random.choice(free))
            guard.x, guard.y = guard.target[0] * TILE, row * TILE
            guard.motion = Motion.STANDING
            return [RunnerEvent.RESPAWN(**guard.place())]
    return []
