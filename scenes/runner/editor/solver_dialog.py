"""Prove it: looks for a way to win the draft, and shows it."""

from collections.abc import Callable
from typing import NamedTuple

from tilecade.levels.runner.draft import Draft
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.script import Script
from tilecade.logic.runner.blocks import GOLD_LETTER
from tilecade.logic.runner.state import Profile
from tilecade.logic.runner.stuck import Unreachable, find_unreachable
from tilecade.models.core.colours import Colour
from tilecade.scenes.core.services import Audio
from tilecade.scenes.i18n import _, ngettext
from tilecade.scenes.runner.editor.picture import MARGINS
from tilecade.scenes.runner.editor.sliced_solver import SlicedSolver
from tilecade.scenes.runner.wording import time_text
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

SEARCH_SECONDS = 30
MAX_CELLS_NAMED = 3
_BUTTON_WIDTH = 86


class _Verdict(NamedTuple):
    title: str
    colour: Colour
    text: str
    # Besides the one that closes.
    buttons: tuple[Button, ...] = ()
    progress: float | None = None


class SolverDialog(Screen):
    """It lies over the editor's top bar, so that it never hides a cell that it speaks of."""

    overlay = True

    def __init__(
        self,
        draft: Draft,
        profile: Profile,
        audio: Audio,
        keep_win: Callable[[Script], bool],
        watch: Callable[[], None],
        close: Callable[[], None],
    ) -> None:
        self._draft, self._profile, self._audio = draft, profile, audio
        self._keep_win, self._watch, self._close = keep_win, watch, close
        level = draft.level
        self._has_gold = any(GOLD_LETTER in row for row in level.rows)
        self._unreachable = find_unreachable(level.rows, profile, level.dig_while_falling)
        self._search: SlicedSolver | None = None
        if self._has_gold and not self._proved and not any(self._unreachable):
            self._search = SlicedSolver(level.rows, profile, draft.waypoints)
        self._allowed = SEARCH_SECONDS
        self._announced = False

    @property
    def faulty_cells(self) -> list[Cell]:
        return [] if self._proved else self._unreachable.gold

    def update(self, seconds: float, on_top: bool) -> None:
        search = self._search
        if search and not search.done and search.seconds < self._allowed:
            search.advance()
        elif not self._announced:
            self._announced, self.focus = True, ""
            if search and search.script is not None:
                self._keep_win(search.script)
            self._audio.play("escape" if self._proved else "refused")

    def widgets(self, area: Rect) -> list[Widget]:
        title, colour, text, own, progress = self._verdict()
        buttons = [
            *own,
            Button("close", _("Close") if progress is None else _("Cancel"), self._close),
        ]
        if area.width > area.height:
            bar = area.cut_top(MARGINS.top)[0]
            name, rest = bar.inset(6, 1).cut_left(90, theme.GAP)
            row, words = rest.cut_right(_BUTTON_WIDTH * len(buttons), theme.GAP)
        else:
            bar = area.cut_top(3 * MARGINS.top)[0]
            name, words, row = bar.inset(6, 1).rows(3, 0)
        widgets: list[Widget] = [
            Box(bar, theme.BACKGROUND, colour),
            Text(title, name, colour),
            Text(text, words, size=theme.SMALL_SIZE),
        ]
        if progress is not None:
            widgets += meter(progress, words.cut_bottom(3)[0], colour)
        return widgets + layout.row(buttons, row.inset(0, 2))

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    @property
    def _proved(self) -> bool:
        win = self._draft.level.win
        return win is not None and win.profile == self._profile

    def _verdict(self) -> _Verdict:
        search, win = self._search, self._draft.level.win
        if not self._has_gold:
            return _Verdict(_("Nothing to prove"), theme.GOLD, _("The level has no gold yet."))
        if win and self._proved:
            time = time_text(win.ticks, win.profile)
            text = _("A win in {time} goes with the level, and sets its par.", time=time)
            watch = Button("watch-it", _("Watch it"), self._watch)
            return _Verdict(_("It can be won"), theme.GOOD, text, (watch,))
        if search is None:
            return _Verdict(_("Cannot be won"), theme.BAD, _reasons(self._unreachable))
        if self._announced:
            text = _(
                "No solution found in {seconds} s. Lead the solver with waypoints (W), or win "
                "the level yourself in Test.",
                seconds=max(1, min(self._allowed, round(search.seconds))),
            )
            more = Button("keep-looking", _("Keep looking"), self._keep_looking)
            return _Verdict(_("Not proved"), theme.GOLD, text, () if search.done else (more,))
        text = _(
            "Looking for a way to win: {spent:.0f} of {allowed} s",
            spent=search.seconds,
            allowed=self._allowed,
        )
        return _Verdict(_("Proving"), theme.GOLD, text, (), min(1, search.seconds / self._allowed))

    def _keep_looking(self) -> None:
        self._allowed *= 2
        self._announced = False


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
