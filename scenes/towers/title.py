"""Tower Defense's title screen."""

from functools import partial
from typing import get_args

from tilecade.levels.towers.shipped import MAPS, shipped_map
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.achievements import board_id
from tilecade.logic.towers.state import Mode
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Control

MODES = get_args(Mode)
_ABOUT_MODES = "Classic is five towers against endless waves. Siege adds spells, fusions and foes."


class TowersTitle(TitleScreen):
    def controls(self) -> list[Control]:
        name, mode = (
            self.services.choices.one_of("map", MAPS),
            self.services.choices.one_of("mode", MODES),
        )
        best = self.services.progress.best_score(board_id(shipped_map(name), mode))
        play = partial(self.services.runs.play, PlayRequest(Setup(name, {"mode": mode})))
        remember = self.services.choices.set
        return [
            Button("play", "Play", play, value=f"Best {best:,}" if best else ""),
            layout.choice(
                "mode", "Mode", MODES, mode, partial(remember, "mode"), str.capitalize, _ABOUT_MODES
            ),
            layout.choice(
                "map",
                "Map",
                MAPS,
                name,
                partial(remember, "map"),
                lambda each: shipped_map(each).title,
            ),
        ]

    def demo_setup(self) -> Setup:
        options = {"mode": self.services.choices.one_of("mode", MODES), "wave": "9", "gold": "1100"}
        return Setup(self.services.choices.one_of("map", MAPS), options)
