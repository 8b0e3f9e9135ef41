"""The parts of the HUD that all modes use."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tilecade.logic.dice.players import CHARACTERS, team_of
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import CLEAR, WHITE, Colour, blend, faded, rgb
from tilecade.models.core.pixels import Pixels, outlined
from tilecade.models.dice.characters import head
from tilecade.models.dice.palettes import INK
from tilecade.scenes.core.easing import clamped
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.dice.log import log_lines
from tilecade.scenes.dice.wording import name_of
from tilecade.scenes.i18n import _, pgettext
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget, panel

# Given a command's words, makes what a button calls to send it.
CommandSender = Callable[..., Callable[[], object]]

TOP, SIDE, FOOT = 30, 108, 56
LOG_LINES = 4
MAX_WIDTH = 800
TEAM_COLOURS = {"red": rgb("#FF7A72"), "blue": rgb("#6FB2FF")}
DANGER = rgb("#5E1630")
# Readable on DANGER and on green alike.
WARNING = rgb("#FFC8B8")
_PORTRAIT_COLUMN_HEIGHT = 240


class HudLayout(NamedTuple):
    """The HUD's areas around the table."""

    top: Rect
    left: Rect
    right: Rect
    log: Rect
    actions: Rect
    table: Rect
    # The bars behind the top, and behind the log and the actions, which span the window.
    header: Rect
    footer: Rect
    # Bars from the header to the footer, behind columns that would nearly fill them.
    side_bars: tuple[Rect, ...]

    @classmethod
    def of(
        cls, area: Rect, foot_height: float, actions_width: float, with_side_bars: bool
    ) -> "HudLayout":
        portrait = area.width < area.height
        header, rest = area.cut_top(TOP)
        footer, rest = rest.cut_bottom(foot_height * (2 if portrait else 1))
        top, foot, rest = (each.middle(MAX_WIDTH, each.height) for each in (header, footer, rest))
        side_bars: tuple[Rect, ...] = ()
        if portrait:
            columns, table = rest.cut_top(_PORTRAIT_COLUMN_HEIGHT)
            left, right = columns.inset(3, 2).columns(2, 6)
            log, actions = foot.inset(2).rows(2)
        else:
            left, table = rest.cut_left(SIDE + 4)
            right, table = table.cut_right(SIDE + 4)
            if with_side_bars and area.width <= MAX_WIDTH:
                side_bars = left.inset(0, -1), right.inset(0, -1)
            left, right = left.inset(3, 2), right.inset(3, 2)
            actions, log = foot.inset(2).cut_right(max(actions_width, foot.width * 0.42), theme.GAP)
        return cls(top.inset(3, 1), left, right, log, actions, table, header, footer, side_bars)

    def margins(self, area: Rect) -> Margins:
        table = self.table
        return Margins(table.x, table.y, area.right - table.right, area.bottom - table.bottom)

    def covered(self) -> Margins:
        side = self.side_bars[0].width if self.side_bars else 0
        return Margins(side, self.header.height, side, self.footer.height)

    def bars(self) -> list[Widget]:
        """The side bars keep the floor's colour, which the window is cleared to for nothing."""
        sides = [Box(bar, CLEAR, theme.EDGE) for bar in self.side_bars]
        return [*sides, panel(self.header), panel(self.footer)]


@cache
def character_face(character: int, mood: str = "idle") -> Pixels:
    return outlined(head(CHARACTERS[character], mood), INK)


def face(state: State, seat: int, mood: str = "idle") -> Pixels:
    return character_face(state.character(seat), mood)


def coat_of(state: State, seat: int) -> str:
    """Without teams, people stand out from the bots."""
    if state.has_teams:
        return team_of(seat)
    return "gold" if state.players[seat].person else "plain"


def colour_of(state: State, seat: int) -> Colour:
    return TEAM_COLOURS[team_of(seat)] if state.has_teams else theme.TEXT


def is_the_only_person(state: State, seat: int) -> bool:
    return state.players[seat].person and len(state.people) == 1


def label_for(state: State, seat: int) -> str:
    return _("You") if is_the_only_person(state, seat) else name_of(state, seat)


def name_in_list(state: State, seat: int) -> str:
    name = name_of(state, seat)
    return _("{name} (you)", name=name) if is_the_only_person(state, seat) else name


def caption(text: str, rect: Rect) -> Text:
    return Text(text, rect, theme.MUTED, 10, align="centre")


def continue_button(on_click: Callable[[], None], row: Rect) -> Button:
    text = pgettext("to the next page", "Continue")
    return Button("continue", text, on_click, row.middle(140, theme.ROW))


def with_panel(column: list[Widget]) -> list[Widget]:
    """On a panel that ends where the column does, so that the room shows below it."""
    rects = [each.rect for each in column]
    left, top = min(each.x for each in rects), min(each.y for each in rects)
    right, bottom = max(each.right for each in rects), max(each.bottom for each in rects)
    return [panel(Rect(left, top, right - left, bottom - top).inset(-3)), *column]


def log(state: State, rect: Rect, in_flight: bool = False) -> list[Widget]:
    """The newest line is at the bottom, and older ones fade."""
    lines = log_lines(state, in_flight)[::-1]
    rows = rect.inset(4, 0).rows(max(LOG_LINES, int(rect.height // 15)), 0)[::-1]
    return [
        Text(text, row, faded(colour, 1 - 0.12 * age), 10)
        for age, ((text, colour), row) in enumerate(zip(lines, rows, strict=False))
    ]


def gauge(count: float, limit: float, reach: int, rect: Rect) -> list[Widget]:
    """The count filling toward the limit. Within `reach` of it, the track is the danger colour."""
    track = rect.inset(2)

    def span(start: float, end: float, colour: Colour) -> Box:
        left, right = (clamped(each / limit) * track.width for each in (start, end))
        return Box(Rect(track.x + left, track.y, right - left, track.height), colour)

    gap = round(limit - count)
    colour = theme.BAD if gap <= reach else theme.GOLD if gap <= 2 * reach else theme.GOOD
    fill = span(0, count, colour)
    notch = limit / track.width
    return [
        Box(rect, theme.BACKGROUND, theme.MUTED),
        span(limit - reach, limit, DANGER),
        fill,
        Box(fill.rect._replace(height=2), blend(fill.colour, WHITE, 0.45)),
        *(span(at, at + notch, theme.PANEL) for at in range(5, round(limit), 5)),
    ]
