"""What the games' HUDs are made of, so that they look like one product."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tilecade.models.core.colours import Colour
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, heading, panel

LETTERS_READ_A_SECOND = 14

_WIDEST_BANNER = 480
_TITLE_SIZE, _TITLE_HEIGHT, _LINE_HEIGHT, _MAX_ROWS = 16, 20, 14, 5


class Banner(NamedTuple):
    """A heading and a few lines, over play."""

    title: str
    lines: Sequence[str]
    colour: Colour

    @property
    def reading_seconds(self) -> float:
        return 1 + sum(map(len, self.lines)) / LETTERS_READ_A_SECOND

    def fitted(self, room: Rect, down: float = 0.5) -> list[Widget]:
        """As large as its words, from the top of the room at 0 to the bottom at 1."""
        title_width = width_of(self.title, _TITLE_SIZE, "pixel")
        widest = max([title_width, *map(_line_width, self.lines)])
        width = min(widest + 3 * theme.PAD, _WIDEST_BANNER, room.width)
        height = self.height(width) + theme.PAD
        top = room.y + (room.height - height) * down
        return self.filling(Rect(room.centre[0] - width / 2, top, width, height))

    def filling(self, frame: Rect) -> list[Widget]:
        inside = frame.middle(frame.width, self.height(frame.width)).inset(8, 4)
        top, rest = inside.cut_top(_TITLE_HEIGHT)
        widgets: list[Widget] = [
            panel(frame, self.colour),
            heading(self.title, top, self.colour, _TITLE_SIZE),
        ]
        for number, line in enumerate(self.lines):
            place, rest = rest.cut_top(_line_height(line, frame.width))
            widgets.append(Text(line, place, theme.MUTED if number else theme.TEXT, align="centre"))
        return widgets

    def height(self, width: float) -> float:
        """The least that it needs."""
        return 8 + _TITLE_HEIGHT + sum(_line_height(line, width) for line in self.lines)


def edge_bar(bar: Rect, at_top: bool) -> list[Widget]:
    """A bar along the window's edge, with a line on its side toward play."""
    line, _ = bar.cut_bottom(1) if at_top else bar.cut_top(1)
    return [Box(bar, theme.BACKGROUND), Box(line, theme.EDGE)]


def labelled(label: str, value: str, rect: Rect, colour: Colour = theme.TEXT) -> list[Widget]:
    """As in SCORE 000100."""
    left, right = rect.cut_left(width_of(label, 8, "pixel"), 6)
    return [
        heading(label, left, theme.MUTED, align="left"),
        heading(value, right, colour, align="left"),
    ]


def meter(share: float, rect: Rect, colour: Colour) -> list[Widget]:
    return [Box(rect, theme.EDGE), Box(rect._replace(width=rect.width * share), colour)]


def plate_rect(words: str, size: float, rect: Rect) -> Rect:
    """Room for one line and a margin, in the middle of a rectangle, even with larger text on."""
    return rect.middle(width_of(words, size) * theme.LARGE_TEXT + 8, 1.7 * size)


def text_plate(
    words: str, size: float, rect: Rect, board: Colour, ink: Colour = theme.TEXT
) -> list[Widget]:
    """One line on a board, for a background that may be pale."""
    place = plate_rect(words, size, rect)
    return [Box(place, board), Text(words, place, ink, size, align="centre")]


def _line_width(line: str) -> float:
    return width_of(line, theme.BODY_SIZE)


def _line_height(line: str, width: float) -> float:
    return _LINE_HEIGHT * min(_MAX_ROWS, ceil(_line_width(line) / max(1, width - 2 * theme.PAD)))
