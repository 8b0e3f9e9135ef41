"""Barrel Climb's title screen."""

from functools import partial

from tilecade.levels.climber.shipped import STAGE_NUMBERS, shipped_stage
from tilecade.logic.climber.achievements import lap_name
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.cabinet import PlayRequest
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Control
from tilecade.scenes.ui.wording import clock


class ClimberTitle(TitleScreen):
    def controls(self) -> list[Control]:
        stage, choose = self._chosen(), partial(self.cabinet.remember, "stage")
        return [
            Button("Play", lambda: self.cabinet.play(PlayRequest(Setup(str(stage))))),
            layout.choice("Start at", self._reached(), stage, choose, _name, self._note()),
        ]

    def demo_setup(self) -> Setup:
        return Setup(str(self._chosen()))

    def _reached(self) -> list[int]:
        return [n for n in STAGE_NUMBERS if n == 1 or lap_name(n - 1) in self.cabinet.laps]

    def _chosen(self) -> int:
        return self.cabinet.remembered("stage", self._reached())

    def _note(self) -> str:
        best = self.cabinet.laps.get(lap_name(self._chosen()))
        record = f"Best time {clock(best / TICK_RATE)}. " if best else ""
        return f"{record}You can start at any stage that you have reached."


def _name(stage: int) -> str:
    return f"{stage}  {shipped_stage(stage).title}"
