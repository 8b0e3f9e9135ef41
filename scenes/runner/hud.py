"""A line above the board for the title and the hint, and the status bar below it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.core.stages import medals_by_time
from tilecade.logic.runner.level import split_name
from tilecade.logic.runner.state import State
from tilecade.models.core.colours import Colour
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels
from tilecade.models.menu_icons import medal
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.i18n import _
from tilecade.scenes.runner.wording import ticks_taken, time_text
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.hud import Banner, edge_bar, label_width, labelled
from tilecade.scenes.ui.widgets import Image, Rect, Text, Widget, heading

# Together they leave a 16:9 window room for a classic level in whole pixels.
LINE_HEIGHT, BAR_HEIGHT = 16, 24
MARGINS = Margins(top=LINE_HEIGHT, bottom=BAR_HEIGHT)
PAGE_SECONDS = 6
_MAX_WIDTH = 620
_MIN_MIDDLE_WIDTH = 220
_PAUSE_BUTTON_WIDTH = 20


class Caption(NamedTuple):
    text: str
    colour: Colour


class Times(NamedTuple):
    """In ticks."""

    par: int | None
    best: int | None


def top_line(title: str, captions: Sequence[Caption], seconds: float, area: Rect) -> list[Widget]:
    """Nothing covers the board while the player plans, so long words come a page at a time."""
    bar = area.cut_top(LINE_HEIGHT)[0]
    inside = bar.inset(8, 1).cut_right(_PAUSE_BUTTON_WIDTH)[1]
    width = min(width_of(title, 10) * theme.LARGE_TEXT, 0.35 * inside.width)
    name, rest = inside.cut_left(width, 6)
    widgets = [*edge_bar(bar, at_top=True), Text(title, name, theme.GOLD, 10)]
    pages = [(page, colour) for text, colour in captions for page in _pages(text, rest.width)]
    if pages:
        page, colour = pages[int(seconds / PAGE_SECONDS) % len(pages)]
        widgets.append(Text(page, rest, colour, theme.SMALL_SIZE, align="right"))
    return widgets


def status_bar(state: State, times: Times, caption: Caption, art: Art, area: Rect) -> list[Widget]:
    bar = area.cut_bottom(BAR_HEIGHT)[0]
    inside = bar.inset(8, 0).middle(_MAX_WIDTH, BAR_HEIGHT)
    first, rest = inside.cut_left(
        label_width(_("BEST")) + 60 if state.single else label_width(_("SCORE")) + 72
    )
    gold, rest = rest.cut_left(label_width(_("EXIT")) + 30)
    level, rest = rest.cut_right(label_width(_("LEVEL")) + 34)
    left = state.board.gold_left
    widgets = [
        *edge_bar(bar, at_top=False),
        *_icon_and_value(
            art.icon("gold")[8:], str(left or _("EXIT")), gold, theme.GOLD if left else theme.GOOD
        ),
        *labelled(_("LEVEL"), f"{split_name(state.level)[1]:03}", level),
    ]
    if state.single:
        best = "-" if times.best is None else time_text(times.best, state.profile)
        widgets += labelled(_("BEST"), best, first)
    else:
        lives, rest = rest.cut_right(40)
        head = art.icon("hero", "cheering")[3:13, 9:19]
        widgets += labelled(_("SCORE"), f"{state.score:07}", first)
        widgets += _icon_and_value(head, str(state.lives), lives, theme.TEXT)
    if rest.width < _MIN_MIDDLE_WIDTH:
        rest = inside._replace(y=bar.y - BAR_HEIGHT)  # a portrait window has room above instead
    clock, words = rest.cut_right(label_width(_("PAR")) + 110 if times.par else 52)
    return [
        *widgets,
        Text(caption.text, words.inset(4, 0), caption.colour, theme.SMALL_SIZE, align="centre"),
        *_clock(state, times.par, clock),
    ]


def banner(words: Banner, area: Rect, low: bool) -> list[Widget]:
    """Near the top or the bottom, whichever keeps the player in sight."""
    return words.fitted(area.inset(12, LINE_HEIGHT + 4).cut_bottom(BAR_HEIGHT)[1], down=low)


def _clock(state: State, par: int | None, rect: Rect) -> list[Widget]:
    """With the best medal that can still be won."""
    took = ticks_taken(state)
    time = time_text(took, state.profile)
    if par is None:
        return [heading(time, rect, align="left")]
    clock, target = rect.cut_left(60)
    colour = theme.GOLD if took <= par else theme.TEXT
    return [
        *_icon_and_value(medal(medals_by_time(took, par)), time, clock, colour),
        *labelled(_("PAR"), time_text(par, state.profile), target, theme.MUTED),
    ]


def _icon_and_value(icon: Pixels, value: str, rect: Rect, colour: Colour) -> list[Widget]:
    left, right = rect.cut_left(icon.shape[1], 4)
    return [Image(icon, left), heading(value, right, colour, align="left")]


@lru_cache(maxsize=8)
def _pages(text: str, width: float) -> list[str]:
    """Of about equal length, so that the last is no stray word."""
    count = int(width_of(text, theme.SMALL_SIZE) // max(width, 40)) + 1
    pages = [""] * count
    written = 0
    for word in text.split(" "):
        pages[(written + len(word) // 2) * count // (len(text) + 1)] += f"{word} "
        written += len(word) + 1
    pages = [page.strip() for page in pages if page.strip()]
    return [f"{page} …" for page in pages[:-1]] + pages[-1:]
