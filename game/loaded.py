"""A game that the application has loaded, as the screens that run it see it."""

from dataclasses import dataclass, field
from typing import Any

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.display import WindowDisplay
from tilecade.game.storage.saves import SaveStore
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.services import Services
from tilecade.scenes.mixer import GameAudio


@dataclass
class LoadedGame:
    entry: GameEntry[Any]
    frontend: Frontend
    saves: SaveStore
    display: WindowDisplay
    audio: GameAudio
    # Set afterwards, because some of the services open screens that need this game.
    services: Services = field(init=False)

    def show_title(self) -> None:
        self.services.screens.push(self.frontend.title_screen(self.services))
