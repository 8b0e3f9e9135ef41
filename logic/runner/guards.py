"""How guards move. Each goes from the middle of one cell to the next, and chooses again there."""

from tilecade.logic.core.entities import TILE, Cell, sign, toward
from tilecade.logic.core.events import Event, event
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
from tilecade.logic.runner.player import SPEED, is_falling
from tilecade.logic.runner.pursuit import DOWN, STILL, UP, Direction, choose_direction
from tilecade.logic.runner.state import Board, Guard, Motion, State

TRAP_POINTS = 75
KILL_POINTS = 75

TRAPPED_TICKS = 150
# The last 60 are the escape: it shakes, then rises a cell, then steps a cell aside.
ESCAPE_TICKS = 60
CLAMBER_TICKS = 18  # for each of those two cells
RESPAWN_TICKS = 20
SLOWEST_CROWD = 5


def guard_speed(guards: int) -> int:
    crowd = min(guards, SLOWEST_CROWD)
    return SPEED * (crowd + 1) // (3 * crowd)


def move_guards(state: State) -> list[Event]:
    board = state.board
    events = []
    for guard in board.guards:
        guard.grace.tick()
        if guard.motion is Motion.DEAD:
            events += _respawn(board, guard)
        elif guard.motion is Motion.TRAPPED:
            _struggle(board, guard)
        else:
            events += _chase(state, guard)
    return events


def crush(state: State, guard: Guard) -> Event:
    guard.motion = Motion.DEAD
    guard.wait.start(RESPAWN_TICKS)
    state.score += KILL_POINTS
    return event("kill", points=KILL_POINTS, **guard.place())


def _chase(state: State, guard: Guard) -> list[Event]:
    board = state.board
    if STOPS_FALL[board.grid.at(*guard.goal)]:
        guard.goal = guard.cell  # a hole closed just ahead
    distance = guard_speed(len(board.guards))
    while distance and (not _arrived(guard) or _set_off(board, guard)):
        descending = guard.y < guard.goal[1] * TILE
        distance -= _advance(guard, distance)
        if descending and _arrived(guard) and board.grid.at(*guard.goal) == HOLE:
            return _trap(state, guard)
    return gold.pick_up_or_drop(board, guard)


def _arrived(guard: Guard) -> bool:
    return guard.x == guard.goal[0] * TILE and guard.y == guard.goal[1] * TILE


def _advance(guard: Guard, distance: int) -> int:
    x = toward(guard.x, guard.goal[0] * TILE, distance)
    y = toward(guard.y, guard.goal[1] * TILE, distance)
    moved = abs(x - guard.x) + abs(y - guard.y)
    guard.x, guard.y = x, y
    return moved


def _set_off(board: Board, guard: Guard) -> bool:
    """Choose the next cell, and say whether there is one."""
    col, row = guard.goal
    here, below = board.grid.at(col, row), board.grid.at(col, row + 1)
    if not (HANDHOLD[here] or FOOTING[below]):
        beneath = _claimant(board, guard, (col, row + 1))
        if beneath is None or beneath.motion is Motion.FALLING:
            guard.motion = Motion.FALLING
            return _head_for(board, guard, DOWN)
    across, down = direction = _chosen_direction(board, guard)
    can_go = direction != STILL and (direction != UP or CLIMBABLE[here])
    if not (can_go and _head_for(board, guard, direction)):
        guard.motion = Motion.HANGING if HANGABLE[here] else Motion.STANDING
        return False
    if across:
        guard.motion = Motion.RUNNING
    elif down > 0 and not (CLIMBABLE[here] or CLIMBABLE[below]):
        guard.motion = Motion.FALLING
    else:
        guard.motion = Motion.CLIMBING
    return True


def _chosen_direction(board: Board, guard: Guard) -> Direction:
    return choose_direction(board.grid, guard.goal, board.player.cell, is_falling(board))


def _head_for(board: Board, guard: Guard, direction: Direction) -> bool:
    cell = guard.goal[0] + direction[0], guard.goal[1] + direction[1]
    stops = STOPS_FALL if direction == DOWN else STOPS_WALK
    if stops[board.grid.at(*cell)] or _claimant(board, guard, cell):
        return False
    guard.goal = cell
    guard.facing = direction[0] or guard.facing
    return True


def _claimant(board: Board, guard: Guard, cell: Cell) -> Guard | None:
    """The other guard that is in a cell or on its way there."""
    for other in board.guards:
        alive = other.motion is not Motion.DEAD
        if other is not guard and alive and cell in (other.goal, other.cell):
            return other
    return None


def _trap(state: State, guard: Guard) -> list[Event]:
    guard.motion = Motion.TRAPPED
    guard.wait.start(TRAPPED_TICKS)
    state.score += TRAP_POINTS
    trapped = event("trap", points=TRAP_POINTS, **guard.place())
    return [trapped, *gold.leave_above_hole(state.board, guard)]


def _struggle(board: Board, guard: Guard) -> None:
    if STOPS_FALL[board.grid.at(*guard.goal)]:
        guard.goal = guard.cell
    if guard.wait.left == 2 * CLAMBER_TICKS and not _head_for(board, guard, UP):
        return
    if guard.wait.left == CLAMBER_TICKS and not _step_clear(board, guard):
        return
    _advance(guard, TILE // CLAMBER_TICKS)
    if guard.wait.tick():
        guard.motion = Motion.STANDING


def _step_clear(board: Board, guard: Guard) -> bool:
    wanted = _chosen_direction(board, guard)[0] or sign(board.player.x - guard.x) or guard.facing
    return _head_for(board, guard, (wanted, 0)) or _head_for(board, guard, (-wanted, 0))


def _respawn(board: Board, guard: Guard) -> list[Event]:
    guard.wait.tick()
    if guard.wait:
        return []
    grid, player = board.grid, board.player
    for row in (*range(1, grid.height), 0):
        free = [
            (col, row)
            for col in range(grid.width)
            if grid.at(col, row) == EMPTY
            and not _claimant(board, guard, (col, row))
            and (abs(col * TILE - player.x) >= TILE or abs(row * TILE - player.y) >= TILE)
        ]
        if free:
            guard.goal = board.random.choice(free)
            guard.x, guard.y = guard.goal[0] * TILE, row * TILE
            guard.motion = Motion.STANDING
            return [event("respawn", **guard.place())]
    return []
