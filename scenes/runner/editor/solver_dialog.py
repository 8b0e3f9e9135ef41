"""Prove it: looks for a way to win the draft, and shows it."""

from collections.abc import Callable

from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.stuck import Unreachable, find_unreachable
from tilecade.models.core.colours import Colour
from tilecade.scenes.core.services import Audio
from tilecade.scenes.i18n import _, ngettext
from tilecade.scenes.runner.editor.sliced_solver import SlicedSolver
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

SEARCH_SECONDS = 30
MAX_CELLS_NAMED = 3


class SolverDialog(Screen):
    overlay = True

    def __init__(
        self, rows: Rows, audio: Audio, watch: Callable[[Script], None], close: Callable[[], None]
    ) -> None:
        self._audio, self._watch, self._close = audio, watch, close
        self._unreachable = find_unreachable(rows, "modern")
        self._search = None if any(self._unreachable) else SlicedSolver(rows, "modern")
        self._allowed = SEARCH_SECONDS
        self._announced = False

    def update(self, seconds: float, on_top: bool) -> None:
        search = self._search
        if search and not search.done and search.seconds < self._allowed:
            search.advance()
        elif not self._announced:
            self._announced = True
            self._audio.play("escape" if search and search.script is not None else "refused")

    def widgets(self, area: Rect) -> list[Widget]:
        search, close = self._search, Button("close", _("Close"), self._close)
        if search is None:
            return self._dialog(
                area, _("Cannot be won"), theme.BAD, _reasons(self._unreachable), [close]
            )
        if (script := search.script) is not None:
            text = _("The solver took all the gold and got out without losing a life.")
            show = Button("watch-it", _("Watch it"), lambda: self._watch(script))
            return self._dialog(area, _("It can be won"), theme.GOOD, text, [show, close])
        if search.done or search.seconds >= self._allowed:
            spent = max(1, min(self._allowed, round(search.seconds)))
            text = _(
                "No solution found in {seconds} s. The level may still have one.", seconds=spent
            )
            more = (
                []
                if search.done
                else [Button("keep-looking", _("Keep looking"), self._keep_looking)]
            )
            return self._dialog(area, _("Not proved"), theme.GOLD, text, [*more, close])
        text = _(
            "Looking for a way to win: {spent:.0f} of {allowed} s",
            spent=search.seconds,
            allowed=self._allowed,
        )
        cancel = Button("cancel", _("Cancel"), self._close)
        return self._dialog(
            area, _("Proving"), theme.GOLD, text, [cancel], search.seconds / self._allowed
        )

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    def _keep_looking(self) -> None:
        self._allowed *= 2
        self._announced = False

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
        footer, inside = inside.cut_bottom(theme.ROW, 8)
        if progress is not None:
            bar, inside = inside.cut_bottom(6, 2)
            widgets += meter(progress, bar, colour)
        return [*widgets, Text(text, inside, align="centre"), *layout.row(buttons, footer)]


def _reasons(unreachable: Unreachable) -> str:
    named, others = unreachable.gold[:MAX_CELLS_NAMED], unreachable.gold[MAX_CELLS_NAMED:]
    cells = "; ".join(
        _("row {row}, column {column}", row=row + 1, column=col + 1) for col, row in named
    )
    sentences = []
    if others:
        sentences.append(
            ngettext(
                "Gold is out of reach at {cells}, and {n} more.",
                "Gold is out of reach at {cells}, and {n} more.",
                len(others),
                cells=cells,
            )
        )
    elif named:
        sentences.append(_("Gold is out of reach at {cells}.", cells=cells))
    if unreachable.top_row:
        sentences.append(_("The top row is out of reach."))
    return " ".join(sentences)
