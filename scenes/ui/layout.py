"""Rows, columns, dialogs and controls that many screens share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import structs

from tilecade.models.core.colours import Colour
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.widgets import Box, Button, Control, Rect, Widget, heading, panel

T = TypeVar("T")

HEADING_HEIGHT = 30
_BUTTON_PADDING = 3.7 * theme.BODY_SIZE
# The wheel, Page Up and Down and the shoulder buttons adjust the control with this key.
PAGE = "page"


def column_height(rows: int) -> float:
    return rows * (theme.ROW + theme.GAP) - theme.GAP


def column(controls: Sequence[Control], rect: Rect) -> list[Widget]:
    """Stack controls from the top, shrinking them if the rectangle is short."""
    if not controls:
        return []
    used = rect._replace(height=min(rect.height, column_height(len(controls))))
    return _placed(controls, used.rows(len(controls)))


def row(controls: Sequence[Control], rect: Rect) -> list[Widget]:
    return _placed(controls, rect.columns(len(controls)))


def fitted_row(buttons: Sequence[Button], rect: Rect, gap: float = theme.GAP) -> list[Widget]:
    """Each is as wide as its words need, so that a long one is not shrunk beside a short one."""
    widths = [width_of(each.text, theme.BODY_SIZE) + _BUTTON_PADDING for each in buttons]
    unit = (rect.width - gap * (len(buttons) - 1)) / sum(widths)
    places = []
    for width in widths:
        place, rect = rect.cut_left(width * unit, gap)
        places.append(place)
    return _placed(buttons, places)


def _placed(controls: Sequence[Control], rects: Sequence[Rect]) -> list[Widget]:
    return [structs.replace(each, rect=rect) for each, rect in zip(controls, rects, strict=True)]


def dialog(
    title: str, area: Rect, width: float, height: float, accent: Colour = theme.GOLD
) -> tuple[list[Widget], Rect]:
    """A titled panel over a dimmed screen, and its content area of at most `width` × `height`."""
    frame = area.inset(6).middle(width + 2 * theme.PAD, height + HEADING_HEIGHT + 2 * theme.PAD)
    top, inside = frame.inset(theme.PAD).cut_top(HEADING_HEIGHT)
    title_rect = top.cut_top(HEADING_HEIGHT - 12)[0]
    rule = Box(Rect(top.x, top.bottom - 7, top.width, 1), theme.EDGE)
    return [
        Box(area, theme.SCRIM),
        panel(frame),
        heading(title, title_rect, accent, theme.TITLE_SIZE),
        rule,
    ], inside


def menu(title: str, controls: Sequence[Control], area: Rect, width: float = 220) -> list[Widget]:
    widgets, inside = dialog(title, area, width, column_height(len(controls)))
    return widgets + column(controls, inside)


def choice(
    key: str,
    text: str,
    options: Sequence[T],
    current: T,
    choose: Callable[[T], object],
    show: Callable[[T], str] = str,
    tooltip: str = "",
) -> Button:
    """A button that cycles through options."""

    def adjust(step: int) -> None:
        index = options.index(current) if current in options else -step
        choose(options[(index + step) % len(options)])

    return Button(key, text, value=show(current), on_adjust=adjust, tooltip=tooltip)


def toggle(
    key: str, text: str, on: bool, choose: Callable[[bool], object], tooltip: str = ""
) -> Button:
    return choice(
        key, text, (False, True), on, choose, lambda on: _("On") if on else _("Off"), tooltip
    )


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self) -> None:
        self.page = 0
        self._pages = 1

    def page_of(self, items: Sequence[T], size: int) -> Sequence[T]:
        self._pages = max(1, -(-len(items) // size))
        self.page = min(self.page, self._pages - 1)
        return items[self.page * size : (self.page + 1) * size]

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages

    def buttons(self) -> list[Button]:
        if self._pages == 1:
            return []
        return [
            Button(PAGE, _("Page"), value=f"{self.page + 1} / {self._pages}", on_adjust=self.turn)
        ]
