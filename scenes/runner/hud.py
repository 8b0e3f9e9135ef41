"""The status bar of score, gold, time, lives and level, and the banners over the board."""

from typing import NamedTuple

from tilecade.levels.runner.shipped import par_ticks
from tilecade.logic.runner.level import split_name
from tilecade.logic.runner.state import State
from tilecade.models.core.colours import Colour
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.i18n import _
from tilecade.scenes.runner.wording import ticks_taken, time_text
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner, edge_bar, labelled
from tilecade.scenes.ui.widgets import Image, Rect, Text, Widget, heading

BAR_HEIGHT = 24
MARGINS = Margins(bottom=BAR_HEIGHT)
_MAX_WIDTH = 590
_MIN_MIDDLE_WIDTH = 130


class Caption(NamedTuple):
    text: str
    colour: Colour


def status_bar(state: State, caption: Caption, art: Art, area: Rect) -> list[Widget]:
    bar = area.cut_bottom(BAR_HEIGHT)[0]
    inside = bar.inset(8, 0).middle(_MAX_WIDTH, BAR_HEIGHT)
    score, rest = inside.cut_left(124)
    gold, rest = rest.cut_left(64)
    level, rest = rest.cut_right(86)
    lives, rest = rest.cut_right(44)
    left = state.board.gold_left
    widgets = [
        *edge_bar(bar, at_top=False),
        *labelled(_("SCORE"), f"{state.score:07}", score),
        *_icon_and_value(
            art.icon("gold")[8:], str(left or _("EXIT")), gold, theme.GOLD if left else theme.GOOD
        ),
        *_icon_and_value(
            art.icon("hero", "cheering")[3:13, 9:19], str(state.lives), lives, theme.TEXT
        ),
        *labelled(_("LEVEL"), f"{split_name(state.level)[1]:03}", level),
    ]
    if rest.width < _MIN_MIDDLE_WIDTH:
        rest = inside._replace(y=bar.y - BAR_HEIGHT)  # a portrait window has room above instead
    clock, words = rest.cut_right(52)
    return [
        *widgets,
        Text(caption.text, words.inset(4, 0), caption.colour, align="centre"),
        _clock(state, clock),
    ]


def _clock(state: State, rect: Rect) -> Widget:
    """Gold for as long as the level's star can still be won."""
    took = ticks_taken(state)
    within_par = took <= (par_ticks(state.level) or -1)
    return heading(time_text(took), rect, theme.GOLD if within_par else theme.MUTED, align="left")


def _icon_and_value(icon: Pixels, value: str, rect: Rect, colour: Colour) -> list[Widget]:
    left, right = rect.cut_left(icon.shape[1], 4)
    return [Image(icon, left), heading(value, right, colour, align="left")]


def banner(words: Banner, area: Rect, low: bool) -> list[Widget]:
    """Near the top or the bottom, whichever keeps the player in sight."""
    return words.fitted(area.inset(12, 14).cut_bottom(BAR_HEIGHT)[1], down=low)
