"""A board as a picture."""

from math import sin

from logic.core.entities import TILE
from logic.runner.blocks import BLOCKS, GOLD, HANGABLE
from logic.runner.guards import CLAMBER_TICKS, ESCAPE_TICKS
from logic.runner.holes import HOLE_TICKS
from logic.runner.state import Actor, Board, Guard, Motion
from models.core.colours import WHITE, faded
from models.runner.art import runner_art
from models.runner.figures import BRICK_STAGES
from models.runner.palettes import Palette
from models.runner.tiles import BACK
from scenes.core.picture import Figure, Layer, Margins, Picture, Shot, View
from scenes.runner.scenery import Scenery, scenery_of, sky_of

CRUMBLE_TICKS = 6
CLOSING_TICKS = 32
# Frames of animation to a tile travelled.
_FRAMES_A_TILE = {Motion.RUNNING: 3, Motion.CLIMBING: 3, Motion.HANGING: 2.5}


def board_picture(
    board: Board,
    layout: tuple[str, ...],
    palette: Palette,
    time: float,
    view: View,
    margins: Margins,
) -> Picture:
    """Everything but the player."""
    grid, scenery = board.grid, scenery_of(layout, palette)
    tiles = grid.array()
    middle = (grid.width - 1) / 2, (grid.height - 1) / 2
    lean = board.player.x / TILE / middle[0] - 1, board.player.y / TILE / middle[1] - 1
    figures = _lamps(scenery, palette, time) + _holes(board)
    for row, col in zip(*(each.tolist() for each in (tiles == GOLD).nonzero()), strict=True):
        figures += _gold(col, row, time)
    for number, guard in enumerate(board.guards):
        if guard.motion is not Motion.DEAD:
            figures += with_marker(_guard(board, guard, number), guard, time)
    return Picture(
        runner_art(palette),
        Shot(*middle, grid.width, grid.height, lean=lean, margins=margins),
        [*scenery.layers, Layer("tiles", tiles, BLOCKS.names)],
        figures,
        sky=sky_of(palette, view),
    )


def actor_figure(name: str, key: object, actor: Actor, board: Board) -> Figure:
    """Limbs move with distance, not time, so they stop when the actor stops."""
    motion, x, y = actor.motion, actor.x / TILE, actor.y / TILE
    if motion is Motion.RUNNING and HANGABLE[board.grid.at(*actor.cell)]:
        motion = Motion.HANGING
    if motion in _FRAMES_A_TILE:
        along = y if motion is Motion.CLIMBING else x * actor.facing
        frame = int(along * _FRAMES_A_TILE[motion] // 1)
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
    if not actor.has_gold:
        return [figure]
    tint = faded(WHITE, 1 if time % 0.8 < 0.55 else 0.3)
    marker = Figure("ingot", figure.x, figure.y - 0.7, 0.45, (figure.id, "gold"), tint=tint)
    return [figure, marker]


def _guard(board: Board, guard: Guard, number: int) -> Figure:
    figure = actor_figure("guard", number, guard, board)
    if guard.motion is Motion.TRAPPED:
        left = guard.wait.left
        if left < CLAMBER_TICKS:
            figure.pose, figure.frame = "running", left // 3
        elif left < 2 * CLAMBER_TICKS:
            figure.pose, figure.frame = "climbing", left // 3
        elif left <= ESCAPE_TICKS:
            figure.pose, figure.frame = "struggling", left // 3
            figure.x += 0.07 if left % 4 < 2 else -0.07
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


def _lamps(scenery: Scenery, palette: Palette, time: float) -> list[Figure]:
    figures = []
    for col, row in scenery.lamps:
        halo = faded(palette.lamp, 0.2 + 0.025 * sin(time * 7 + col * 2 + row))
        where = scenery.only_in
        figures += [
            Figure("lamp", col, row, BACK + 0.15, frame=int(time * 7) + col, only_in=where),
            Figure(
                "glow", col, row - 0.1, BACK + 0.3, scale=1.3, tint=halo, glow=True, only_in=where
            ),
        ]
    return figures
