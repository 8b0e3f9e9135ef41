"""The first screen: the games, with the chosen one playing itself."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec import structs

from tilecade.logic.core.directions import DOWN, UP
from tilecade.models.core.colours import CLEAR, blend
from tilecade.models.menu_icons import star
from tilecade.models.menu_music import MENU_SONG
from tilecade.scenes.core.services import Demo, Progress, Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.waiting import continue_button
from tilecade.scenes.stages.awards import totals_line
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS, PAGE_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

NAME = "TILECADE"
LIST_WIDTH = 186
GAME_ROW, ROW_GAP = 50, 5
# With more games than fit at this height, the list scrolls.
SHORTEST_ROW = 34
MORE_HEIGHT = 14
INFO_HEIGHT = 96
# A game with more goals than this shows them a page at a time.
GOALS_SHOWN, GOALS_PAGE_SECONDS = 3, 5
STAR_SIZE = 11
# Seconds. A preview takes a moment to start, and would slow scrolling through the list.
PREVIEW_DELAY = 0.15


class ListedGame(NamedTuple):
    services: Services
    show_title: Callable[[], None]
    # In place of the best score.
    summary: Callable[[Progress], str] | None = None
    # For an add-on whose preview has failed: says so, and takes it off the list.
    skip: Callable[[Exception], None] | None = None


def _progress(progress: Progress, row: Rect) -> list[Widget]:
    """In the corner of a game's row: the goals reached, beside a bar of the stages cleared."""
    strip = row.inset(4, 2).cut_bottom(STAR_SIZE)[0].cut_left(row.height - 1)[1]
    count, strip = strip.cut_right(20, 2)
    icon, strip = strip.cut_right(STAR_SIZE, 6)
    widgets: list[Widget] = []
    if goals := [reached for _text, reached in progress.goals()]:
        colour = theme.GOLD if any(goals) else theme.MUTED
        widgets += [
            Image(star(any(goals)), icon),
            Text(f"{sum(goals)}/{len(goals)}", count, colour, theme.SMALL_SIZE),
        ]
    if (totals := progress.totals()).cleared:
        bar = strip.middle(strip.width, 3)
        filled = bar._replace(width=max(1, bar.width * totals.cleared / totals.stages))
        widgets += [Box(bar, theme.BACKGROUND), Box(filled, theme.GOLD)]
    return widgets


class Launcher(Screen):
    def __init__(
        self,
        games: Mapping[str, ListedGame],
        show_options: Callable[[], None],
        quit_program: Callable[[], None],
    ) -> None:
        self._games, self._show_options, self._quit = games, show_options, quit_program
        self._icons = {key: game.services.info.icon() for key, game in games.items()}
        self._chosen = next(iter(games.values()))
        self._demo: Demo | None = None
        self._preview: Rect | None = None
        self._seconds_chosen = PREVIEW_DELAY
        # Which of the games the list shows.
        self._first, self._shown = 0, len(games)

    def update(self, seconds: float, on_top: bool) -> None:
        focused = self._games.get(self.focus, self._chosen)
        if focused is not self._chosen:
            self._chosen, self._seconds_chosen = focused, 0
            self.close()
        self._seconds_chosen += seconds
        if self._preview and self._seconds_chosen >= PREVIEW_DELAY:
            self._draw_preview(seconds, self._preview)
        self._chosen.services.audio.want_music(MENU_SONG)

    def press(self, button: str, repeat: bool) -> bool:
        """The wheel scrolls the list. Up and Down go through all of it, shown or not."""
        if button in PAGE_BUTTONS:
            self._scroll(PAGE_BUTTONS[button] * (1 if "wheel" in button else self._shown))
            return True
        keys, way = list(self._games), MENU_BUTTONS.get(button)
        if self.focus not in keys or way not in (UP, DOWN):
            return False
        target = keys.index(self.focus) + (1 if way == DOWN else -1)
        if not 0 <= target < len(keys):
            return False
        self.focus = keys[target]
        self._chosen.services.audio.play("focus")
        return True

    def back(self) -> bool:
        self.focus = "quit"
        return True

    def widgets(self, area: Rect) -> list[Widget]:
        if area.width > area.height:
            games, details = area.middle(680, 400).inset(14, 12).cut_left(LIST_WIDTH, 14)
        else:
            details, games = area.middle(400, 680).inset(12).cut_top(290, 10)
        return [*self._list(games), *self._details(details)]

    def hide(self) -> None:
        self.close()

    def close(self) -> None:
        if self._demo:
            self._demo.close()
        self._demo = None

    def _draw_preview(self, seconds: float, rect: Rect) -> None:
        try:
            self._demo = self._demo or self._chosen.services.demo(None)
            self._demo.draw(seconds, rect)
        except Exception as error:
            if self._chosen.skip is None:
                raise
            self.close()
            self._chosen.skip(error)
            self._chosen, self._first, self.focus = next(iter(self._games.values())), 0, ""

    def _scroll(self, rows: int) -> None:
        keys = list(self._games)
        self._first = max(0, min(self._first + rows, len(keys) - self._shown))
        if self.focus in keys:
            last = self._first + self._shown - 1
            self.focus = keys[max(self._first, min(keys.index(self.focus), last))]

    def _scroll_to_focus(self) -> None:
        if self.focus in self._games:
            index = list(self._games).index(self.focus)
            self._first = min(index, max(self._first, index + 1 - self._shown))
        self._scroll(0)

    def _more_buttons(self, above: Rect, below: Rect) -> list[Button]:
        """For a mouse with no wheel. They also show that the list goes on."""
        hidden_below = len(self._games) - self._first - self._shown
        ends = (
            (self._first, -1, above, _("{count} more above", count=self._first)),
            (hidden_below, 1, below, _("{count} more below", count=hidden_below)),
        )
        return [
            Button(f"more/{way}", text, partial(self._turn_page, way), place, colour=theme.PANEL)
            for hidden, way, place, text in ends
            if hidden
        ]

    def _turn_page(self, way: int) -> None:
        self._scroll(way * self._shown)
        self.focus = list(self._games)[self._first + (self._shown - 1) * (way > 0)]

    def _list(self, rect: Rect) -> list[Widget]:
        logo, rest = rect.cut_top(40, 6)
        footer, rest = rest.cut_bottom(theme.ROW, 8)
        self._shown, more = len(self._games), []
        if self._shown * (SHORTEST_ROW + ROW_GAP) - ROW_GAP > rest.height:
            above, rest = rest.cut_top(MORE_HEIGHT, 3)
            below, rest = rest.cut_bottom(MORE_HEIGHT, 3)
            self._shown = max(1, int((rest.height + ROW_GAP) // (SHORTEST_ROW + ROW_GAP)))
            self._scroll_to_focus()
            more = self._more_buttons(above, below)
        else:
            self._first = 0
        used = rest.cut_top(min(rest.height, self._shown * GAME_ROW))[0]
        listed = zip(
            list(self._games)[self._first :], used.rows(self._shown, ROW_GAP), strict=False
        )
        rows = [widget for key, place in listed for widget in self._row(key, place)]
        buttons = [
            Button("options", _("Options"), self._show_options),
            Button("quit", _("Quit"), self._quit),
        ]
        return [*self._logo(logo), *rows, *more, *layout.row(buttons, footer)]

    def _row(self, key: str, rect: Rect) -> list[Widget]:
        game = self._games[key]
        title, chosen = translated(game.services.info.title), game is self._chosen
        button = Button(key, title, game.show_title, rect, self._icons[key], selected=chosen)
        return [button, *_progress(game.services.progress, rect)]

    def _logo(self, rect: Rect) -> list[Widget]:
        """A tile for each letter, in the games' colours."""
        accents = [game.services.info.accent for game in self._games.values()]
        widgets: list[Widget] = []
        for number, place in enumerate(rect.middle(LIST_WIDTH, 26).columns(len(NAME), 1)):
            accent = accents[number % len(accents)]
            place = place._replace(y=place.y + (-2 if number % 2 else 2))
            widgets += [
                Box(place, blend(accent, theme.BACKGROUND, 0.35), accent),
                heading(NAME[number], place._replace(x=place.x + 1, y=place.y + 1), size=16),
            ]
        return widgets

    def _goals(self) -> list[tuple[str, bool]]:
        goals = self._chosen.services.progress.goals()
        pages = max(1, ceil(len(goals) / GOALS_SHOWN))
        page = int(self._seconds_chosen / GOALS_PAGE_SECONDS) % pages
        first = max(0, min(page * GOALS_SHOWN, len(goals) - GOALS_SHOWN))
        return goals[first : first + GOALS_SHOWN]

    def _details(self, rect: Rect) -> list[Widget]:
        services, game = self._chosen.services, self._chosen.services.info
        info, screen = rect.cut_bottom(INFO_HEIGHT, 6)
        self._preview = screen.inset(2)
        about, goals = info.inset(10, 8).columns(2, 12)
        name, about = about.cut_top(14, 2)
        footer, blurb = about.cut_bottom(20, 2)
        best = services.progress.best_score()
        best_text = _("No score yet") if best is None else _("Best {points:,}", points=best)
        if self._chosen.summary:
            best_text = self._chosen.summary(services.progress)
        score, resume = footer.columns(2)
        widgets: list[Widget] = [
            Box(screen, CLEAR if self._demo else theme.BACKGROUND, game.accent),
            panel(info),
            heading(translated(game.title).upper(), name, game.accent, align="left"),
            Text(translated(game.blurb), blurb, theme.MUTED, 10),
            Text(best_text, score, theme.GOLD, 10),
        ]
        # The title screen opens first, so that leaving the run returns to it.
        if button := continue_button(services, self._chosen.show_title):
            widgets.append(structs.replace(button, rect=resume, value=""))
        if (totals := services.progress.totals()).cleared:
            badge = screen.inset(6).cut_bottom(18)[0].cut_right(176)[0]
            widgets += [panel(badge), *totals_line(game, totals, badge.inset(4, 1))]
        for (text, reached), place in zip(self._goals(), goals.rows(GOALS_SHOWN, 1), strict=False):
            mark, words = place.cut_left(14, 5)
            widgets += [
                Image(star(reached), mark),
                Text(translated(text), words, theme.TEXT if reached else theme.MUTED, 10),
            ]
        return widgets
