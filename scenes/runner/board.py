"""A board as a picture, in play or before its first tick."""

from functools import lru_cache

from logic.core.entities import TILE
from logic.runner.blocks import BLOCKS
from logic.runner.level import Rows, set_up_board
from logic.runner.state import Board, Profile
from models.runner.art import runner_art
from scenes.core.picture import Layer, Margins, Picture, Shot, View
from scenes.runner.figures import actor_figure, board_figures
from scenes.runner.scenery import Scenery

# In tiles. A tiny level stands in its hall, and is not blown up to fill the window.
SMALLEST_SHOT = (14, 8)


def board_picture(
    board: Board, scenery: Scenery, time: float, view: View, margins: Margins
) -> Picture:
    """Everything but the player."""
    grid = board.grid
    middle = (grid.width - 1) / 2, (grid.height - 1) / 2
    lean = board.player.x / TILE / middle[0] - 1, board.player.y / TILE / middle[1] - 1
    width, height = max(grid.width, SMALLEST_SHOT[0]), max(grid.height, SMALLEST_SHOT[1])
    return Picture(
        runner_art(scenery.palette),
        Shot(*middle, width, height, lean=lean, margins=margins),
        [*scenery.layers, Layer("tiles", grid.array(), BLOCKS.names)],
        scenery.flames(time) + board_figures(board, time),
        sky=scenery.sky(view),
    )


def still_picture(
    rows: Rows,
    profile: Profile,
    scenery: Scenery,
    time: float,
    view: View,
    margins: Margins,
) -> Picture:
    board = _fresh_board(rows, profile)
    picture = board_picture(board, scenery, time, view, margins)
    picture.figures.append(actor_figure("hero", "", board.player, board))
    # Leaning toward the player would move the cells under a pointer that is placing it.
    picture.shot.lean = (0, 0)
    return picture


@lru_cache(maxsize=1)
def _fresh_board(rows: Rows, profile: Profile) -> Board:
    return set_up_board(rows, profile, seed=0)
