"""Deepworks' title screen."""

from functools import partial

from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.sandbox.worlds import NewWorld, WorldList
from tilecade.scenes.ui.widgets import Button, Control


class SandboxTitle(TitleScreen):
    def controls(self) -> list[Control]:
        services = self.services
        showcase = PlayRequest(Setup("Showcase", {"mode": "showcase", "packs": "none"}), seed=0)
        return [
            Button(
                "new-world",
                _("New world"),
                lambda: services.screens.push(
                    NewWorld(services.folder, services.screens, services.runs, services.toast)
                ),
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
                partial(services.runs.play, showcase),
                tooltip=_("A creative world of working machines, to watch and to take apart."),
            ),
        ]
