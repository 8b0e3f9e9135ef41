"""Banners, bars, meters and labels that the games' HUDs share."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tilecade.models.core.colours import Colour
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, heading, panel

_WIDEST_BANNER = 480
_TITLE_HEIGHT, _LINE_HEIGHT, _MAX_ROWS = 20, 14, 5


class Banner(NamedTuple):
    """A heading and a few lines of text, shown over the game."""

    title: str
    lines: Sequence[str]
    colour: Colour

    def fitted(self, room: Rect, down: float = 0.5) -> list[Widget]:
        """Sized to fit its text. `down` is 0 for the top of `room` and 1 for the bottom."""
        title_width = width_of(self.title, theme.TITLE_SIZE, "pixel")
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
            heading(self.title, top, self.colour, theme.TITLE_SIZE),
        ]
        for number, line in enumerate(self.lines):
            place, rest = rest.cut_top(_line_height(line, frame.width))
            widgets.append(Text(line, place, theme.MUTED if number else theme.TEXT, align="centre"))
        return widgets

    def height(self, width: float) -> float:
        """The height that it needs at this width."""
        return 8 + _TITLE_HEIGHT + sum(_line_height(line, width) for line in self.lines)


def edge_bar(bar: Rect, at_top: bool) -> list[Widget]:
    """A bar along the window's edge, with a line along its inner side."""
    line, _ = bar.cut_bottom(1) if at_top else bar.cut_top(1)
    return [Box(bar, theme.BACKGROUND), Box(line, theme.EDGE)]


def label_width(*labels: str) -> float:
    """The room that `labelled` takes for the widest of these."""
    return max(width_of(label, 8, "pixel") for label in labels)


def labelled(label: str, value: str, rect: Rect, colour: Colour = theme.TEXT) -> list[Widget]:
    """A label and its value, such as SCORE 000100."""
    left, right = rect.cut_left(label_width(label), 6)
    return [
        heading(label, left, theme.MUTED, align="left"),
        heading(value, right, colour, align="left"),
    ]


def meter(fraction: float, rect: Rect, colour: Colour) -> list[Widget]:
    return [Box(rect, theme.EDGE), Box(rect._replace(width=rect.width * fraction), colour)]


def plate_rect(words: str, size: float, rect: Rect) -> Rect:
    """A rectangle centred in `rect` that holds one line and a margin, even with larger text."""
    return rect.middle(width_of(words, size) * theme.LARGE_TEXT + 8, 1.7 * size)


def text_plate(
    words: str, size: float, rect: Rect, board: Colour, ink: Colour = theme.TEXT
) -> list[Widget]:
    """One line on a filled box, which stays readable over a pale background."""
    place = plate_rect(words, size, rect)
    return [Box(place, board), Text(words, place, ink, size, align="centre")]


def _line_width(line: str) -> float:
    return width_of(line, theme.BODY_SIZE)


def _line_height(line: str, width: float) -> float:
    return _LINE_HEIGHT * min(_MAX_ROWS, ceil(_line_width(line) / max(1, width - 2 * theme.PAD)))
