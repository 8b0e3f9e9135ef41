"""The parts of the HUD that both modes use."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from logic.dice.players import CHARACTERS
from logic.dice.state import State
from models.core.colours import WHITE, Colour, blend, faded, rgb
from models.core.pixels import Pixels, outlined
from models.dice.characters import head
from models.dice.palettes import INK
from scenes.core.picture import Margins
from scenes.dice.wording import Line, log_lines
from scenes.ui import theme
from scenes.ui.widgets import Box, Rect, Text, Widget, heading, panel

# Given a command's words, makes what a button calls to send it.
Sender = Callable[..., Callable[[], object]]

TOP, SIDE, FOOT = 34, 108, 58
LOG_LINES = 4
WIDEST = 800
TEAM_COLOURS = {"red": rgb("#FF7A72"), "blue": rgb("#6FB2FF")}
GO = rgb("#1F6B48")
_UPRIGHT_COLUMNS = 212
_DANGER = rgb("#5E1630")


class Frame(NamedTuple):
    """Where things go round the table."""

    top: Rect
    left: Rect
    right: Rect
    log: Rect
    actions: Rect
    table: Rect

    @classmethod
    def of(cls, area: Rect, foot_height: float = FOOT) -> "Frame":
        top, rest = area.middle(WIDEST, area.height).inset(3, 2).cut_top(TOP, 1)
        if area.width < area.height:
            columns, rest = rest.cut_top(_UPRIGHT_COLUMNS)
            foot, table = rest.cut_bottom(2 * foot_height + theme.GAP)
            left, right = columns.columns(2)
            log, actions = foot.rows(2)
        else:
            foot, rest = rest.cut_bottom(foot_height, 1)
            left, rest = rest.cut_left(SIDE)
            right, table = rest.cut_right(SIDE)
            actions, log = foot.cut_right(max(290, foot.width * 0.42), theme.GAP)
        return cls(top, left, right, log, actions, table)

    def margins(self, area: Rect) -> Margins:
        table = self.table
        return Margins(table.x, table.y, area.right - table.right, area.bottom - table.bottom)


@cache
def face(seat: int, mood: str = "idle") -> Pixels:
    return outlined(head(CHARACTERS[seat], mood), INK)


def is_the_only_person(state: State, seat: int) -> bool:
    return state.players[seat].person and sum(each.person for each in state.players) == 1


def log_panel(state: State, rect: Rect) -> list[Widget]:
    lines = log_lines(state)[-LOG_LINES:]
    rows = rect.inset(6, 2).rows(LOG_LINES, 0)
    return [
        Box(rect._replace(height=1), theme.EDGE),
        *(
            Text(text, row, faded(colour, 1 - 0.12 * age), 10)
            for age, ((text, colour), row) in enumerate(zip(lines[::-1], rows[::-1], strict=False))
        ),
    ]


def gauge(count: float, limit: float, reach: int, rect: Rect) -> list[Widget]:
    """The count filling toward the limit. Within `reach` of it, the track turns to danger."""
    track = rect.inset(2)

    def span(start: float, end: float, colour: Colour) -> Box:
        left, right = (max(0, min(1, each / limit)) * track.width for each in (start, end))
        return Box(Rect(track.x + left, track.y, right - left, track.height), colour)

    gap = round(limit - count)
    fill = span(
        0, count, theme.BAD if gap <= reach else theme.GOLD if gap <= 2 * reach else theme.GOOD
    )
    notch = limit / track.width
    return [
        Box(rect, theme.NIGHT, theme.QUIET),
        span(limit - reach, limit, _DANGER),
        fill,
        Box(fill.rect._replace(height=2), blend(fill.colour, WHITE, 0.45)),
        *(span(at, at + notch, theme.PANEL) for at in range(5, round(limit), 5)),
    ]


def banner(title: Line, lines: list[Line], room: Rect, low: bool) -> list[Widget]:
    """Near the top or the bottom of the room, to keep in sight whoever it is about."""
    height = 28 + 13 * len(lines)
    frame = (room.inset(4).cut_bottom if low else room.inset(4).cut_top)(height)[0].middle(
        390, height
    )
    top, rest = frame.inset(6, 4).cut_top(20)
    rows = rest.rows(len(lines), 0) if lines else []
    return [
        panel(frame, title[1]),
        heading(title[0], top, title[1], 16),
        *(
            Text(text, row, theme.TEXT, 10, align="centre")
            for (text, _), row in zip(lines, rows, strict=True)
        ),
    ]
