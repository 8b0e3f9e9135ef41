"""The runner, the guards, the gold and the holes, as figures."""

from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.runner.blocks import ESCAPE_LADDER, GOLD, HANGABLE
from tilecade.logic.runner.exact.guards import SHAKING_TICKS
from tilecade.logic.runner.exact.holes import DIG_TICKS
from tilecade.logic.runner.guards import CLIMB_OUT_TICKS, ESCAPE_TICKS
from tilecade.logic.runner.holes import HOLE_TICKS
from tilecade.logic.runner.rules import DYING_TICKS
from tilecade.logic.runner.state import Actor, Board, Guard, Motion, Phase, State
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.runner.figures import BRICK_STAGES
from tilecade.models.runner.palettes import Palette
from tilecade.scenes.core.picture import Figure, glow

DIG_POSE_TICKS = 8
HURT_TICKS = 14
CRUMBLE_TICKS = 6
CLOSING_TICKS = 32
BLINK_SECONDS = 0.8
# Two strokes, with a frame for each tick of an exact dig.
_LONG_DIG_FRAMES = (0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 2)
# Frames of animation per tile travelled.
_FRAMES_PER_TILE = {Motion.RUNNING: 3, Motion.CLIMBING: 3, Motion.HANGING: 2.5}


def board_figures(board: Board, time: float, exact: bool = False) -> list[Figure]:
    """All but the player."""
    figures = _holes(board)
    for col, row in cells_of(board, GOLD):
        figures += _gold(col, row, time)
    for number, guard in enumerate(board.guards):
        if exact:
            figures += with_marker(_exact_guard(board, guard, number), guard, time)
        elif guard.motion is not Motion.DEAD:
            figures += with_marker(_guard(board, guard, number), guard, time)
    return figures


def dig_under_way(state: State) -> tuple[Cell, float] | None:
    """Under the exact rules: the brick being dug, and how much of it has gone."""
    exact = state.exact
    if exact is None or exact.dig is None:
        return None
    return exact.col_row(exact.dig.target), (exact.tick - exact.dig.begun) / DIG_TICKS


def crumbling_brick(cell: Cell, gone: float) -> Figure:
    return Figure("part-brick", *cell, frame=max(0, int((1 - gone) * BRICK_STAGES - 0.01)))


def cells_of(board: Board, block: int) -> list[Cell]:
    rows, cols = (board.grid.array() == block).nonzero()
    return list(zip(cols.tolist(), rows.tolist(), strict=True))


def hero_figure(state: State, ticks_since_dig: int) -> Figure:
    board = state.board
    hero = actor_figure("hero", "", board.player, board)
    if state.phase in (Phase.LEVEL_COMPLETE, Phase.VICTORY):
        hero.pose, hero.frame = "cheering", board.tick // 6
    elif board.player.motion is Motion.DEAD:
        since = board.tick - (state.phase_ends - DYING_TICKS)
        hero.z = 0.5  # in front of a brick that has closed over it
        hero.pose = "hurt" if since < HURT_TICKS else "dead"
        hero.frame = max(0, min(2, (since - HURT_TICKS) // 5))
    elif dig := dig_under_way(state):
        hero.pose, hero.frame = "digging", _LONG_DIG_FRAMES[round(dig[1] * DIG_TICKS) - 1]
    elif board.player.motion is Motion.STANDING and ticks_since_dig < DIG_POSE_TICKS:
        hero.pose, hero.frame = "digging", ticks_since_dig * 3 // DIG_POSE_TICKS
    return hero


def actor_figure(name: str, key: object, actor: Actor, board: Board) -> Figure:
    """Limbs move with distance, not time, so they stop when the actor stops."""
    motion, x, y = actor.motion, actor.x / TILE, actor.y / TILE
    if motion is Motion.RUNNING and HANGABLE[board.grid.at(*actor.cell)]:
        motion = Motion.HANGING
    if motion in _FRAMES_PER_TILE:
        along = y if motion is Motion.CLIMBING else x * actor.facing
        frame = int(along * _FRAMES_PER_TILE[motion] // 1)
    else:
        frame = board.tick // (3 if motion is Motion.FALLING else 16)
    on_floor = motion in (Motion.STANDING, Motion.RUNNING)
    return Figure(
        name,
        x,
        y,
        0.04,
        id=(name, str(key)),
        pose=motion.value,
        frame=frame,
        flip=actor.facing < 0,
        shadow=0.3 * on_floor,
    )


def with_marker(figure: Figure, actor: Actor, time: float) -> list[Figure]:
    """Whoever holds gold has a small blinking ingot overhead."""
    if not actor.has_gold or time % BLINK_SECONDS > 0.8 * BLINK_SECONDS:
        return [figure]
    return [figure, Figure("ingot", figure.x, figure.y - 0.75, 0.45, (figure.id, "gold"))]


def spotlight(hero: Figure, pulse: float) -> Figure:
    """Highlights the runner until the player first moves."""
    tint = faded(WHITE, 0.12 + 0.2 * pulse)
    return glow(hero.x, hero.y, -0.3, 3, tint)


def exit_glows(board: Board, palette: Palette, pulse: float) -> list[Figure]:
    if not board.exit_open:
        return []
    tint = faded(palette.escape.base, 0.1 + 0.3 * pulse)
    return [glow(col, row, 0, 2, tint) for col, row in cells_of(board, ESCAPE_LADDER)]


def _guard(board: Board, guard: Guard, number: int) -> Figure:
    figure = actor_figure("guard", number, guard, board)
    if guard.motion is Motion.TRAPPED:
        left = guard.timer.left
        if left < CLIMB_OUT_TICKS:
            figure.pose, figure.frame = "running", left // 3
        elif left < 2 * CLIMB_OUT_TICKS:
            figure.pose, figure.frame = "climbing", left // 3
        elif left <= ESCAPE_TICKS:
            figure.pose, figure.frame = "struggling", left // 3
            figure.x += 0.07 if left % 4 < 2 else -0.07
    return figure


def _exact_guard(board: Board, guard: Guard, number: int) -> Figure:
    """It shakes before it climbs out of a hole, and grows where it is about to wake."""
    left = guard.timer.left
    if guard.motion is Motion.DEAD:
        size = 1 - 0.1 * left
        x, y = guard.x / TILE, guard.y / TILE + (1 - size) / 2
        return Figure("guard", x, y, pose="standing", scale=size, tint=faded(WHITE, size))
    figure = actor_figure("guard", number, guard, board)
    if guard.motion is Motion.TRAPPED and left <= SHAKING_TICKS:
        figure.pose, figure.frame = "struggling", left // 2
        figure.x += 0.08 if left % 4 < 2 else -0.08
    return figure


def _holes(board: Board) -> list[Figure]:
    figures = []
    for due, hole in board.holes.pending:
        left = due - board.tick
        standing = max(1 - left / CLOSING_TICKS, 1 - (HOLE_TICKS - left) / CRUMBLE_TICKS)
        if standing > 0:
            stage = min(BRICK_STAGES - 1, int(standing * BRICK_STAGES))
            figures.append(Figure("part-brick", hole.col, hole.row, frame=stage))
    return figures


def _gold(col: int, row: int, time: float) -> list[Figure]:
    figures = [Figure("gold", col, row, shadow=0.42)]
    moment = (time + col * 0.37 + row * 0.61) % 2.6
    if moment < 0.4:
        figures.append(
            Figure("glint", col + 0.12, row + 0.08, 0.3, frame=int(moment * 10), glow=True)
        )
    return figures
