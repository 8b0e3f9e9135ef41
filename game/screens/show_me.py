"""Plays a winning script out of sight, and then hands its recording to the replay player."""

from collections.abc import Callable, Iterator
from time import perf_counter

from tilecade.game.headless import RunPlan, run_plan
from tilecade.game.loaded import LoadedGame
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.session import new_summary, replay_of
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.logic.core.script import Script
from tilecade.logic.core.store import Store
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Rect, Widget

# A long stage takes seconds to play through, and the window must stay alive meanwhile.
WORK_SECONDS_PER_FRAME = 0.08


class ShowMe(Screen):
    overlay = True

    def __init__(
        self,
        game: LoadedGame,
        setup: Setup,
        solution: Callable[[], Script],
        store: Store | None = None,
    ) -> None:
        self._game, self._screens, self._store = game, game.services.screens, store
        self._work = self._prepare(setup, solution)
        self._fraction = 0.0

    def update(self, seconds: float, on_top: bool) -> None:
        deadline = perf_counter() + WORK_SECONDS_PER_FRAME
        try:
            for fraction in self._work:
                self._fraction = fraction
                if perf_counter() > deadline:
                    return
        except BadInput as error:
            self._screens.pop_through(self)
            self._game.services.toast(error.message)

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(_("Show me"), area, 200, 16 + theme.ROW)
        bar, rest = inside.cut_top(8, 8)
        done = Box(bar._replace(width=bar.width * self._fraction), theme.GOLD)
        cancel = Button("cancel", _("Cancel"), self._screens.pop, rest)
        return [*widgets, Box(bar, theme.BACKGROUND), done, cancel]

    def _prepare(self, setup: Setup, solution: Callable[[], Script]) -> Iterator[float]:
        entry, script = self._game.entry, solution()
        run = Run(entry.rules_factory, setup, 0, self._store or entry.open_store(setup))
        for events in run_plan(run, RunPlan(script)):
            if any(entry.stage_result(event, run.state) for _tick, event in events):
                break
            yield min(1, run.tick / (script.last_tick + 1))
        replay = replay_of(entry, run, new_summary(entry.id))
        self._screens.pop_through(self)
        self._screens.push(ReplayPlayer(self._game, replay, is_solution=True))
