"""The strip of score, gold, lives and level, and the banners over the board."""

from logic.runner.level import split_name
from logic.runner.state import State
from models.core.looks import Art
from scenes.core.picture import Margins
from scenes.runner.wording import Banner
from scenes.ui import theme
from scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading, panel

STRIP = 24
MARGINS = Margins(bottom=STRIP)
_WIDEST = 560
_ROW_CHARACTERS = 72  # roughly
_MOST_ROWS = 5


def strip(state: State, title: str, art: Art, area: Rect) -> list[Widget]:
    bar = area.cut_bottom(STRIP)[0]
    inside = bar.inset(8, 0).middle(_WIDEST, STRIP)
    score, rest = inside.cut_left(116)
    gold, rest = rest.cut_left(66)
    lives, rest = rest.cut_left(52)
    level, name = rest.cut_right(76, 4)
    left = state.board.gold_left
    return [
        Box(bar._replace(height=1), theme.EDGE),
        *_labelled("SCORE", f"{state.score:07}", score),
        Image(art.icon("gold")[8:], gold._replace(width=20)),
        heading(
            str(left) if left else "EXIT",
            gold.cut_left(23)[1],
            theme.GOLD if left else theme.GOOD,
            align="left",
        ),
        Image(art.icon("hero", "cheering")[3:13, 9:19], lives._replace(width=12)),
        heading(str(state.lives), lives.cut_left(16)[1], align="left"),
        *([Text(title, name, theme.QUIET, align="centre")] if name.width > 80 else []),
        *_labelled("LEVEL", f"{split_name(state.level)[1]:03}", level),
    ]


def _labelled(label: str, value: str, rect: Rect) -> list[Widget]:
    left, right = rect.cut_left(8 * len(label) + 6)
    return [heading(label, left, theme.QUIET, align="left"), heading(value, right, align="left")]


def banner(words: Banner, area: Rect, low: bool) -> list[Widget]:
    """Near the top or the bottom, whichever keeps the player in sight."""
    title, lines, colour = words
    heights = [3 + 12 * min(_MOST_ROWS, -(-len(line) // _ROW_CHARACTERS)) for line in lines]
    height = 34 + sum(heights)
    room = area.inset(12, 14).cut_bottom(STRIP)[1]
    frame = (room.cut_bottom if low else room.cut_top)(height)[0].middle(380, height)
    top, rest = frame.inset(8, 6).cut_top(22)
    widgets: list[Widget] = [panel(frame, colour), heading(title, top, colour, 16)]
    for line, line_height in zip(lines, heights, strict=True):
        place, rest = rest.cut_top(line_height)
        widgets.append(
            Text(line, place, theme.TEXT if line is lines[0] else theme.QUIET, align="centre")
        )
    return widgets
