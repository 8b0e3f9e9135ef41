"""Continue: its button, and the list that it opens when several runs are waiting."""

from collections.abc import Callable
from functools import partial

from tilecade.scenes.core.services import Runs, Services, WaitingRun
from tilecade.scenes.i18n import _, ngettext
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.formatting import dotted
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

WIDTH = 400
RUNS_PER_PAGE, RUNS_IN_TOOLTIP = 7, 2


def continue_button(services: Services, first: Callable[[], None] = lambda: None) -> Button | None:
    """None if no run is waiting. A click calls `first` before anything opens."""
    waiting = services.runs.waiting()
    if not waiting:
        return None

    def open_run() -> None:
        first()
        if len(waiting) == 1:
            services.runs.resume(waiting[0].slot)
        else:
            services.screens.push(WaitingRuns(services.runs, services.screens))

    several = ngettext("{n} run", "{n} runs", len(waiting))
    what = waiting[0].title if len(waiting) == 1 else several
    about = "\n".join(dotted(run.title, run.progress) for run in waiting[:RUNS_IN_TOOLTIP])
    return Button("continue", _("Continue"), open_run, value=what, tooltip=about)


class WaitingRuns(Screen):
    overlay = True

    def __init__(self, runs: Runs, screens: ScreenStack) -> None:
        self._runs, self._screens = runs, screens
        self._pager = layout.Pager()

    def widgets(self, area: Rect) -> list[Widget]:
        rows = map(self._row, self._pager.page_of(self._runs.waiting(), RUNS_PER_PAGE))
        controls = [*rows, *self._pager.buttons(), Button("back", _("Back"), self._screens.pop)]
        height = layout.column_height(len(controls)) + 18
        widgets, inside = layout.dialog(_("Continue"), area, WIDTH, height)
        note, inside = inside.cut_bottom(14, 4)
        text = _("Delete, right-click or Pad X gives up a run.")
        return [
            *widgets,
            *layout.column(controls, inside),
            Text(text, note, theme.MUTED, theme.SMALL_SIZE),
        ]

    def _row(self, run: WaitingRun) -> Button:
        return Button(
            f"slot-{run.slot}",
            run.title,
            partial(self._runs.resume, run.slot),
            value=dotted(run.progress, run.date),
            on_secondary=partial(self._ask_to_give_up, run),
        )

    def _ask_to_give_up(self, run: WaitingRun) -> None:
        question = _("Give up this run? It will be kept under Replays.")
        discard = partial(self._runs.discard, run.slot)
        self._screens.push(Confirm(question, _("Give up"), discard, self._screens.pop))
