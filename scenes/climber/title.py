"""Barrel Climb's title screen."""

from functools import partial

from tilecade.levels.climber.shipped import STAGE_NUMBERS, shipped_stage
from tilecade.logic.climber.achievements import level_time_key
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.widgets import Button, Control


class ClimberTitle(TitleScreen):
    def controls(self) -> list[Control]:
        stage, choose = self._chosen(), partial(self.services.choices.set, "stage")
        return [
            Button("play", "Play", lambda: self.services.runs.play(PlayRequest(Setup(str(stage))))),
            layout.choice(
                "start-at", "Start at", self._reached(), stage, choose, _name, self._note()
            ),
        ]

    def demo_setup(self) -> Setup:
        return Setup(str(self._chosen()))

    def _reached(self) -> list[int]:
        return [
            n
            for n in STAGE_NUMBERS
            if n == 1 or level_time_key(n - 1) in self.services.progress.best_times
        ]

    def _chosen(self) -> int:
        return self.services.choices.one_of("stage", self._reached())

    def _note(self) -> str:
        best = self.services.progress.best_times.get(level_time_key(self._chosen()))
        record = f"Best time {format_time(best / TICK_RATE)}. " if best else ""
        return f"{record}You can start at any stage that you have reached."


def _name(stage: int) -> str:
    return f"{stage}  {shipped_stage(stage).title}"
