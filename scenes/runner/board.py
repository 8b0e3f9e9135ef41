"""A board as a picture, in play or before its first tick."""

from functools import lru_cache

from msgspec import structs

from tilecade.logic.core.entities import TILE
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import BLOCKS, HOLE, PLAYER_LETTER
from tilecade.logic.runner.exits import exit_cells
from tilecade.logic.runner.level import Rows, set_up_board
from tilecade.logic.runner.state import Board, Profile, State
from tilecade.models.runner.art import runner_art
from tilecade.scenes.core.picture import Layer, Margins, OrbitLimits, Picture, Shot, View
from tilecade.scenes.runner.figures import (
    actor_figure,
    board_figures,
    crumbling_brick,
    dig_under_way,
)
from tilecade.scenes.runner.guard_smoothing import GuardSmoothing
from tilecade.scenes.runner.lights import board_lights, hall_lighting
from tilecade.scenes.runner.scenery import Scenery

# In tiles. A tiny level stands in its hall, and is not blown up to fill the window.
SMALLEST_SHOT = (14, 8)
# A level larger than this would be too small to see whole, so the camera follows the player.
MAX_UNSCROLLED_SIZE = (64, 36)
FOLLOWING_SHOT = (56, 22)
# Far enough to the right and above to show the sides and tops of the bricks.
CAMERA_ANGLE = (9, 4)
# Any further round, and the hall's pillars would hide the outermost columns.
ORBIT = OrbitLimits(left=21, right=3)


def board_picture(
    board: Board, scenery: Scenery, time: float, view: View, margins: Margins, exact: bool = False
) -> Picture:
    """Everything but the player."""
    grid, shot = board.grid, _shot(board, margins)
    figures = scenery.flames(time) + board_figures(board, time, exact)
    if shot.scrolls:
        figures = [
            each
            for each in figures
            if abs(each.x - shot.x) < shot.width and abs(each.y - shot.y) < shot.height
        ]
    layers = [*scenery.layers, Layer("tiles", grid.array(), BLOCKS.names, pickable=True)]
    return Picture(
        runner_art(scenery.palette),
        shot,
        layers,
        figures,
        sky=scenery.sky(view),
        lighting=hall_lighting(scenery.palette),
        lights=[*scenery.lights, *board_lights(board, scenery.palette)],
        surface=scenery.wall(),
    )


def exact_picture(
    state: State,
    smoothing: GuardSmoothing,
    scenery: Scenery,
    time: float,
    view: View,
    margins: Margins,
) -> Picture:
    """As `board_picture`, with the guards moving evenly and a dig taking its time."""
    board = structs.replace(state.board, guards=smoothing.guards(state.board))
    if dig := dig_under_way(state):
        board.grid = structs.replace(board.grid, cells=board.grid.cells.copy())
        board.grid.put(*dig[0], HOLE)
    picture = board_picture(board, scenery, time, view, margins, exact=True)
    if dig:
        picture.figures.append(crumbling_brick(*dig))
    return picture


@lru_cache(maxsize=1)
def lacks_an_exit(rows: Rows) -> bool:
    """Whether it relies on the ladder that every profile but exact adds."""
    [runner] = find(rows, PLAYER_LETTER)
    return exit_cells(rows, runner, "modern") != exit_cells(rows, runner, "exact")


def _shot(board: Board, margins: Margins) -> Shot:
    cols, rows = board.grid.width, board.grid.height
    x, y = board.player.x / TILE, board.player.y / TILE
    if cols > MAX_UNSCROLLED_SIZE[0] or rows > MAX_UNSCROLLED_SIZE[1]:
        return Shot(x, y, *FOLLOWING_SHOT, scrolls=True, margins=margins, angle=CAMERA_ANGLE)
    middle = (cols - 1) / 2, (rows - 1) / 2
    size = max(cols, SMALLEST_SHOT[0]), max(rows, SMALLEST_SHOT[1])
    lean = x / middle[0] - 1, y / middle[1] - 1
    return Shot(
        *middle, *size, lean=lean, margins=margins, angle=CAMERA_ANGLE, orbit=ORBIT, focus=(x, y)
    )


def still_picture(
    rows: Rows,
    profile: Profile,
    scenery: Scenery,
    time: float,
    view: View,
    margins: Margins,
) -> Picture:
    board = _initial_board(rows, profile)
    picture = board_picture(board, scenery, time, view, margins)
    picture.figures.append(actor_figure("hero", "", board.player, board))
    # Leaning toward the player would move the cells under a pointer that is placing it.
    picture.shot.lean = (0, 0)
    return picture


@lru_cache(maxsize=1)
def _initial_board(rows: Rows, profile: Profile) -> Board:
    return set_up_board(rows, profile, seed=0)
