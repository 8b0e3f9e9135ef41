"""Choosing a level from pages of thumbnails."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, takewhile

from tilecade.models.editor_icons import tool_icon
from tilecade.models.menu_icons import medal
from tilecade.models.menu_music import MENU_SONG
from tilecade.models.runner.thumbnails import thumbnail
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _, ngettext
from tilecade.scenes.runner.menus.entries import LevelEntry
from tilecade.scenes.runner.menus.selection import Selection
from tilecade.scenes.runner.wording import level_text, time_text
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.formatting import dotted
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.menu_buttons import PAGE_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Image, Rect, Text, Widget, heading

CELL_WIDTH, CELL_HEIGHT = 120, 94
MAX_TITLE_WIDTH = 90

_SIDEWAYS = {"arrow_left": -1, "pad_left": -1, "arrow_right": 1, "pad_right": 1}


class LevelSelect(Screen):
    def __init__(
        self,
        services: Services,
        title: str,
        pick: Callable[[LevelEntry], None],
        arrange: Callable[[], None] | None = None,
    ) -> None:
        self._arrange = arrange
        self._services, self._title, self._pick = services, title, pick
        self._selection = Selection(services)
        self._pager = layout.Pager()
        self._entries: list[LevelEntry] = []
        self._set_name = ""
        self._stale = True
        self._columns = self._page_size = 1
        # The index of a level whose page must be turned to, once the size of a page is known.
        self._wanted: int | None = None

    def update(self, seconds: float, on_top: bool) -> None:
        self._services.audio.want_music(MENU_SONG)
        if self._stale:
            self._selection.refresh()
        level_set = self._selection.level_set
        self._entries = self._selection.entries
        if level_set.name != self._set_name:
            unwon = (each.number - 1 for each in self._entries if not each.record.cleared)
            self._wanted = next(unwon, 0)
            self.focus = self.focus or _key(self._wanted)
        self._set_name, self._stale = level_set.name, False

    def hide(self) -> None:
        self._stale = True

    def press(self, button: str, repeat: bool) -> bool:
        if button in PAGE_BUTTONS:
            self._turn(PAGE_BUTTONS[button])
            return True
        index, step = self._focused_index(), _SIDEWAYS.get(button)
        if index is not None and step and len(self._entries) > self._page_size:
            column = index % self._columns + step
            if not 0 <= column < self._columns or index + step == len(self._entries):
                row_start = index - index % self._columns
                self.focus = _key(row_start + (0 if step > 0 else self._columns - 1))
                self._turn(step)
                return True
        return self._selection.press(button, repeat)

    def widgets(self, area: Rect) -> list[Widget]:
        top, rest = area.inset(8, 6).middle(6 * (CELL_WIDTH + theme.GAP), 480).cut_top(theme.ROW, 6)
        footer, rest = rest.cut_bottom(theme.ROW, 6)
        cells = self._cells(rest)
        if self._wanted is not None:
            self._pager.page, self._wanted = self._wanted // len(cells), None
        shown = self._pager.page_of(self._entries, len(cells))
        title, summary = top.columns(2)
        widgets: list[Widget] = [
            heading(self._title, title, self._services.info.accent, 16, "left"),
            *self._summary(summary),
        ]
        if not shown:
            widgets.append(Text(_("This pack has no levels."), rest, theme.MUTED, align="centre"))
        for entry, cell in zip(shown, cells, strict=False):
            widgets += self._level_widgets(entry, cell)
        return widgets + self._footer(footer)

    def _cells(self, rect: Rect) -> list[Rect]:
        self._columns = max(1, int((rect.width + theme.GAP) // (CELL_WIDTH + theme.GAP)))
        rows = rect.rows(max(1, int((rect.height + theme.GAP) // (CELL_HEIGHT + theme.GAP))))
        self._page_size = self._columns * len(rows)
        return [cell for row in rows for cell in row.columns(self._columns)]

    def _level_widgets(self, entry: LevelEntry, cell: Rect) -> list[Widget]:
        picture, words = cell.inset(4, 3).cut_top(cell.height - 30)
        title, result = words.rows(2, 0)
        digits = f"{entry.number:03}"
        number, title = title.cut_left(width_of(digits, 10, "pixel"), 2)
        mark, time = result.cut_right(12)
        palette = self._selection.preferences.palette(entry.name)
        widgets: list[Widget] = [
            Button(_key(entry.number - 1), "", partial(self._pick, entry), cell),
            Image(thumbnail(entry.level.rows, palette), picture),
            heading(digits, number, theme.MUTED, align="left"),
            Text(
                _shortened(level_text(entry.name, entry.level.title)), title, size=theme.SMALL_SIZE
            ),
            Text(_result(entry), time, theme.GOOD if entry.record.cleared else theme.MUTED, 9),
        ]
        if entry.par:
            widgets.append(Image(medal(entry.record.medals), mark))
        if entry.proved:
            widgets.append(Image(tool_icon("proved"), picture.cut_top(14)[0].cut_right(14)[0]))
        return widgets

    def _summary(self, rect: Rect) -> list[Widget]:
        cleared, size = sum(each.record.cleared for each in self._entries), len(self._entries)
        text = ngettext("{n} of {total} cleared", "{n} of {total} cleared", cleared, total=size)
        if medals := sum(each.record.medals for each in self._entries):
            text = dotted(text, ngettext("{n} medal", "{n} medals", medals))
        bar, words = rect.cut_right(min(rect.width, 190))[0].cut_bottom(3, 2)
        return [
            Text(text, words, size=10, align="right"),
            *meter(cleared / max(size, 1), bar, theme.GOOD),
        ]

    def _footer(self, rect: Rect) -> list[Widget]:
        sets, rest = rect.cut_left(rect.width * 0.38, theme.GAP)
        pages, rest = rest.cut_left(rect.width * 0.26, theme.GAP)
        leaving = [Button("back", _("Back"), self._services.screens.pop)]
        if self._arrange and self._selection.level_set.is_pack:
            tip = _("Put this pack in order, export it or delete it.")
            leaving.insert(0, Button("manage-pack", _("Manage pack"), self._arrange, tooltip=tip))
        return [
            *layout.row([self._selection.set_button()], sets),
            *layout.column(self._pager.buttons(), pages),
            *layout.row(leaving, rest),
        ]

    def _focused_index(self) -> int | None:
        number = self.focus.removeprefix("level ")
        return int(number) - 1 if number.isdigit() else None

    def _turn(self, step: int) -> None:
        """The focus keeps its place on the page."""
        self._pager.turn(step)
        if (index := self._focused_index()) is not None:
            index = self._pager.page * self._page_size + index % self._page_size
            self.focus = _key(min(index, len(self._entries) - 1))
        self._services.audio.play("focus")


def _key(index: int) -> str:
    return f"level {index + 1}"


def _shortened(title: str) -> str:
    """Shrinking a long title to fit would leave it too small to read."""
    if width_of(title, theme.SMALL_SIZE) <= MAX_TITLE_WIDTH:
        return title
    starts = accumulate(title)
    fitting = takewhile(
        lambda start: width_of(f"{start}…", theme.SMALL_SIZE) <= MAX_TITLE_WIDTH, starts
    )
    return max(fitting, default="").rstrip() + "…"


def _result(entry: LevelEntry) -> str:
    best, par = (
        each and time_text(each, entry.profile) for each in (entry.record.ticks, entry.par)
    )
    if best and par:
        return _("Best {best}   par {par}", best=best, par=par)
    if best:
        return _("Best {best}", best=best)
    if entry.record.cleared:
        return _("Cleared with assistance")
    return _("Par {par}", par=par) if par else _("Not cleared")
