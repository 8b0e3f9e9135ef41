"""Deepworks' title screen."""

from functools import partial

from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.cabinet import PlayRequest
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.sandbox.worlds import NewWorld, WorldList
from tilecade.scenes.ui.widgets import Button, Control


class SandboxTitle(TitleScreen):
    def controls(self) -> list[Control]:
        cabinet = self.cabinet
        showcase = PlayRequest(Setup("Showcase", {"mode": "showcase"}), seed=0)
        return [
            Button("New world", lambda: cabinet.push(NewWorld(cabinet))),
            Button("Worlds", lambda: cabinet.push(WorldList(cabinet))),
            Button(
                "Showcase",
                partial(cabinet.play, showcase),
                tooltip="A creative world of working machines, to watch and to take apart.",
            ),
        ]
