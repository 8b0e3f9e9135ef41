"""Deepworks' title screen."""

from functools import partial

from tilecade.levels.sandbox.worlds import SHOWCASE_NAME
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.rules import Mode
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.sandbox.menus.worlds import MODES, NewWorld, WorldList
from tilecade.scenes.ui.widgets import Button, Control


class SandboxTitle(TitleScreen):
    def controls(self) -> list[Control]:
        services = self.services
        setup = Setup(SHOWCASE_NAME, {"mode": "grand-showcase", "packs": "none"})
        return [
            Button(
                "new-adventure",
                _("New adventure"),
                partial(self._new_world, "adventure"),
                tooltip=translated(MODES["adventure"][1]),
            ),
            Button(
                "new-world",
                _("New world"),
                partial(self._new_world, "survival"),
                tooltip=_("Survival, with free power and twelve goals, or creative play."),
            ),
            Button(
                "worlds",
                _("Worlds"),
                lambda: services.screens.push(
                    WorldList(services.folder, services.screens, services.runs, services.toast)
                ),
            ),
            Button(
                "showcase",
                _("Showcase"),
                partial(services.runs.play, PlayRequest(setup, seed=0)),
                tooltip=_("A creative world of working machines, to watch and to take apart."),
            ),
        ]

    def _new_world(self, mode: Mode) -> None:
        services = self.services
        services.screens.push(
            NewWorld(services.folder, services.screens, services.runs, services.toast, mode)
        )
