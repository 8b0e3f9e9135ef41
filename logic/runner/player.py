"""How the player runs, climbs, hangs and falls."""

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.entities import TILE, toward
from tilecade.logic.core.events import Event
from tilecade.logic.core.grid import Grid
from tilecade.logic.runner.blocks import (
    CLIMBABLE,
    FALSE_FLOOR,
    FOOTING,
    HANDHOLD,
    HANGABLE,
    STOPS_FALL,
    STOPS_WALK,
)
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.state import Board, Motion, Player

SPEED = TILE * 140 // 1000  # units a tick
BAR_SPEED = TILE * 161 // 1000
FOOTSTEP_DISTANCE = TILE  # units between footsteps

# Centres nearer than this on both axes are touching.
TOUCH_DISTANCE = TILE * 6 // 10
# Wider than TOUCH_DISTANCE, so that a falling player lands on a guard and does not touch it.
HEAD_HALF_WIDTH = TILE * 3 // 4

_FOOTSTEP_EVENTS = {
    Motion.RUNNING: RunnerEvent.STEP,
    Motion.CLIMBING: RunnerEvent.CLIMB,
    Motion.HANGING: RunnerEvent.BAR,
}


def move_player(board: Board, held: tuple[str, ...]) -> list[Event]:
    player, grid = board.player, board.grid
    _keep_out_of_walls(grid, player)
    player.riding = None
    if _is_supported(grid, player):
        player.on_false_floor = False
    elif _above_false_floor(grid, player) and not player.on_false_floor:
        player.on_false_floor = True
    else:
        was_hanging = player.motion is Motion.HANGING
        _fall(board)
        if player.riding is None:
            return [RunnerEvent.FALL(**player.place())] if was_hanging else []
    return _steer(grid, player, held)


def is_falling(board: Board) -> bool:
    player = board.player
    if _is_supported(board.grid, player):
        return False
    index = _head_below(board)
    return index is None or (player.riding is None and board.guards[index].y - player.y > TILE)


def ride_rising_guard(board: Board) -> None:
    """A guard that climbs lifts the player on its head, as far as the ceiling."""
    player = board.player
    if player.riding is not None:
        player.y = min(player.y, board.guards[player.riding].y - TILE)
        _keep_out_of_walls(board.grid, player)


def _is_supported(grid: Grid, player: Player) -> bool:
    col, row = player.cell
    here, offset = grid.at(col, row), player.y - row * TILE
    return (
        CLIMBABLE[here]
        or (HANGABLE[here] and offset == 0)
        or (offset >= 0 and FOOTING[grid.at(col, row + 1)])
    )


def _above_false_floor(grid: Grid, player: Player) -> bool:
    col, row = player.cell
    return player.y == row * TILE and grid.at(col, row + 1) == FALSE_FLOOR


def _keep_out_of_walls(grid: Grid, player: Player) -> None:
    """A hole can close beside the player, and a guard can lift it into a ceiling."""
    col, row = player.cell
    across, down = player.x - col * TILE, player.y - row * TILE
    if across and STOPS_WALK[grid.at(col + (1 if across > 0 else -1), row)]:
        player.x = col * TILE
    if down and STOPS_FALL[grid.at(col, row + (1 if down > 0 else -1))]:
        player.y = row * TILE


def _head_below(board: Board) -> int | None:
    """The index of the highest guard whose head is within this tick's fall."""
    player = board.player
    heads = [
        (guard.y, index)
        for index, guard in enumerate(board.guards)
        if abs(guard.x - player.x) < HEAD_HALF_WIDTH
        and TOUCH_DISTANCE <= guard.y - player.y <= TILE + SPEED
        and guard.motion is not Motion.DEAD
    ]
    return min(heads)[1] if heads else None


def _fall(board: Board) -> None:
    player, grid = board.player, board.grid
    col, row = player.cell
    lowest = player.y + SPEED
    below = grid.at(col, row + 1)
    if player.y < row * TILE:
        player.on_false_floor = False
        if FOOTING[below] or below == FALSE_FLOOR or HANGABLE[grid.at(col, row)]:
            lowest = min(lowest, row * TILE)
    index = _head_below(board)
    if index is not None and board.guards[index].y - TILE <= lowest:
        player.riding = index
        player.y = max(player.y, board.guards[index].y - TILE)
    else:
        player.motion = Motion.FALLING
        player.x = toward(player.x, col * TILE, SPEED)
        player.y = lowest


def _steer(grid: Grid, player: Player, held: tuple[str, ...]) -> list[Event]:
    """Vertical is tried first, so that holding two directions turns a corner."""
    was_hanging = _on_bar(grid, player)
    down = (DOWN in held) - (UP in held)
    across = (RIGHT in held) - (LEFT in held)
    if down and player.riding is None and (moved := _climb(grid, player, down)):
        col, row = player.cell
        if was_hanging and not FOOTING[grid.at(col, row + 1)]:
            player.motion = Motion.FALLING
            return [RunnerEvent.FALL(**player.place())]
        player.motion = Motion.CLIMBING
    elif across and (moved := _run(grid, player, across)):
        player.motion = Motion.HANGING if _on_bar(grid, player) else Motion.RUNNING
    else:
        player.motion = _resting_motion(grid, player)
        return []
    footsteps = player.travelled // FOOTSTEP_DISTANCE
    player.travelled += moved
    if player.travelled // FOOTSTEP_DISTANCE == footsteps:
        return []
    return [_FOOTSTEP_EVENTS[player.motion](**player.place())]


def _on_bar(grid: Grid, player: Player) -> bool:
    col, row = player.cell
    return HANGABLE[grid.at(col, row)] and player.y == row * TILE


def _resting_motion(grid: Grid, player: Player) -> Motion:
    col, row = player.cell
    if _on_bar(grid, player):
        return Motion.HANGING
    on_floor = STOPS_FALL[grid.at(col, row + 1)] or not CLIMBABLE[grid.at(col, row)]
    level = player.y == row * TILE or player.riding is not None
    return Motion.STANDING if on_floor and level else Motion.CLIMBING


def _climb(grid: Grid, player: Player, down: int) -> int:
    """Move up or down if there is a way, and return how far."""
    col, row = player.cell
    here, beyond = grid.at(col, row), grid.at(col, row + down)
    if down > 0:
        open_beyond = CLIMBABLE[beyond] or (HANDHOLD[here] and not STOPS_FALL[beyond])
    else:
        open_beyond = CLIMBABLE[here] and not STOPS_WALK[beyond]
    furthest = (row + down if open_beyond else row) * TILE
    moved = max(0, min(SPEED, (furthest - player.y) * down))
    if moved:
        player.y += moved * down
        player.x = toward(player.x, col * TILE, SPEED)
    return moved


def _run(grid: Grid, player: Player, across: int) -> int:
    """Move left or right if there is a way, and return how far."""
    col, row = player.cell
    player.facing = across
    speed = BAR_SPEED if _on_bar(grid, player) else SPEED
    furthest = (col if STOPS_WALK[grid.at(col + across, row)] else col + across) * TILE
    moved = max(0, min(speed, (furthest - player.x) * across))
    if moved:
        player.x += moved * across
        if player.riding is None:
            player.y = toward(player.y, row * TILE, speed)
    return moved
