"""Barrel Climb's title screen."""

from functools import partial

from tilecade.levels.climber.shipped import STAGE_NUMBERS, shipped_stage
from tilecade.logic.climber.achievements import level_time_key
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.rules import Setup
from tilecade.scenes.climber.wording import stage_title
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.widgets import Button, Control


class ClimberTitle(TitleScreen):
    def controls(self) -> list[Control]:
        stage, choose = self._chosen_stage(), partial(self.services.choices.set, "stage")
        return [
            Button(
                "play", _("Play"), lambda: self.services.runs.play(PlayRequest(Setup(str(stage))))
            ),
            layout.choice(
                "start-at",
                _("Start at"),
                self._unlocked_stages(),
                stage,
                choose,
                _stage_label,
                self._tooltip(),
            ),
        ]

    def demo_setup(self) -> Setup:
        return Setup(str(self._chosen_stage()))

    def _unlocked_stages(self) -> list[int]:
        return [
            n
            for n in STAGE_NUMBERS
            if n == 1 or level_time_key(n - 1) in self.services.progress.best_times
        ]

    def _chosen_stage(self) -> int:
        return self.services.choices.one_of("stage", self._unlocked_stages())

    def _tooltip(self) -> str:
        best = self.services.progress.best_times.get(level_time_key(self._chosen_stage()))
        if not best:
            return _("You can start at any stage that you have reached.")
        return _(
            "Best time {time}. You can start at any stage that you have reached.",
            time=format_time(best / TICK_RATE),
        )


def _stage_label(stage: int) -> str:
    return f"{stage}  {stage_title(shipped_stage(stage))}"
