"""Prove it: looks for a way to win the draft, and shows it."""

from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import DRAFT_LEVEL, Level
from tilecade.logic.runner.stuck import why_unwinnable
from tilecade.models.core.colours import Colour
from tilecade.scenes.core.services import Services
from tilecade.scenes.runner.editor.search import Search
from tilecade.scenes.runner.menus.watching import watch
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

PATIENCE_SECONDS = 30


class Proof(Screen):
    overlay = True

    def __init__(self, services: Services, level: Level) -> None:
        self._services, self._level = services, level
        self._reasons = why_unwinnable(level.rows, "modern")
        self._search = None if self._reasons else Search(level.rows, "modern")
        self._allowed = PATIENCE_SECONDS
        self._announced = False

    def update(self, seconds: float, on_top: bool) -> None:
        search = self._search
        if search and not search.done and search.seconds < self._allowed:
            search.advance()
        elif not self._announced:
            self._announced = True
            self._services.audio.play(
                "escape" if search and search.script is not None else "refused"
            )

    def widgets(self, area: Rect) -> list[Widget]:
        search, close = self._search, Button("close", "Close", self._services.screens.pop)
        if search is None:
            reasons = " ".join(f"{reason.capitalize()}." for reason in self._reasons)
            return self._dialog(area, "Cannot be won", theme.BAD, reasons, [close])
        if (script := search.script) is not None:
            text = "The solver took all the gold and got out without losing a life."
            show = Button("watch-it", "Watch it", lambda: self._watch(script))
            return self._dialog(area, "It can be won", theme.GOOD, text, [show, close])
        if search.done or search.seconds >= self._allowed:
            spent = max(1, min(self._allowed, round(search.seconds)))
            text = f"No solution found in {spent} s. The level may still have one."
            more = (
                [] if search.done else [Button("keep-looking", "Keep looking", self._keep_looking)]
            )
            return self._dialog(area, "Not proved", theme.GOLD, text, [*more, close])
        text = f"Looking for a way to win: {search.seconds:.0f} of {self._allowed} s"
        cancel = Button("cancel", "Cancel", self._services.screens.pop)
        return self._dialog(
            area, "Proving", theme.GOLD, text, [cancel], search.seconds / self._allowed
        )

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    def _keep_looking(self) -> None:
        self._allowed *= 2
        self._announced = False

    def _watch(self, script: Script) -> None:
        watch(self._services, DRAFT_LEVEL, self._level, "modern", script)

    def _dialog(
        self,
        area: Rect,
        title: str,
        colour: Colour,
        text: str,
        buttons: list[Button],
        progress: float | None = None,
    ) -> list[Widget]:
        widgets, inside = layout.dialog(title, area, 280, 72, colour)
        foot, inside = inside.cut_bottom(theme.ROW, 8)
        if progress is not None:
            bar, inside = inside.cut_bottom(6, 2)
            widgets += meter(progress, bar, colour)
        return [*widgets, Text(text, inside, align="centre"), *layout.row(buttons, foot)]
