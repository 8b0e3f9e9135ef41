"""A level before its first tick, for the screens that show one without playing it."""

from functools import lru_cache

from logic.runner.level import set_up_board
from logic.runner.state import Board, Profile
from models.runner.palettes import Palette
from scenes.core.picture import Margins, Picture, View
from scenes.runner.board import actor_figure, board_picture


def still_picture(
    rows: tuple[str, ...],
    profile: Profile,
    palette: Palette,
    time: float,
    view: View,
    margins: Margins,
) -> Picture:
    board = _board(rows, profile)
    picture = board_picture(board, rows, palette, time, view, margins)
    picture.figures.append(actor_figure("hero", "", board.player, board))
    # Leaning toward the player would move the cells under a pointer that is placing it.
    picture.shot.lean = (0, 0)
    return picture


@lru_cache(maxsize=1)
def _board(rows: tuple[str, ...], profile: Profile) -> Board:
    return set_up_board(rows, profile, seed=0)
