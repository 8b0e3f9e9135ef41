"""Tower Defense's title screen."""

from functools import partial

from tilecade.levels.towers.shipped import MAPS, shipped_map
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.achievements import board_id
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.towers import wording
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Control

MODES = ("classic", "siege")


class TowersTitle(TitleScreen):
    def controls(self) -> list[Control]:
        choices = self.services.choices
        name, mode = choices.one_of("map", MAPS), choices.one_of("mode", MODES)
        best = self.services.progress.best_score(board_id(shipped_map(name), mode))
        play = partial(self.services.runs.play, PlayRequest(Setup(name, {"mode": mode})))
        about = _(
            "Classic is five towers against endless waves. Siege adds spells, fusions and foes."
        )
        return [
            Button("play", _("Play"), play, value=_("Best {score:,}", score=best) if best else ""),
            layout.choice(
                "mode", _("Mode"), MODES, mode, partial(choices.set, "mode"), _mode_title, about
            ),
            layout.choice("map", _("Map"), MAPS, name, partial(choices.set, "map"), _map_title),
        ]

    def demo_setup(self) -> Setup:
        options = {"mode": self.services.choices.one_of("mode", MODES), "wave": "9", "gold": "1100"}
        return Setup(self.services.choices.one_of("map", MAPS), options)


def _mode_title(mode: str) -> str:
    return translated(wording.MODES[mode])


def _map_title(name: str) -> str:
    return translated(N_(shipped_map(name).title))
