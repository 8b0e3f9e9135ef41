"""Asks how to play a player's own level: at which difficulty, or in which endless mode."""

from functools import partial

from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Widget

WIDTH = 240


class WaysToPlay(Screen):
    overlay = True

    def __init__(self, services: Services, level: str, has_waves: bool) -> None:
        self._services, self._level, self._has_waves = services, level, has_waves
        self.focus = "normal" if has_waves else "classic"

    def widgets(self, area: Rect) -> list[Widget]:
        difficulties = [
            self._button("difficulty", difficulty, name, _("Its own waves"))
            for difficulty, name in wording.DIFFICULTIES.items()
            if self._has_waves
        ]
        endless = [
            self._button("mode", mode, wording.MODES[mode], _("Endless waves"))
            for mode in ("classic", "siege")
        ]
        back = Button("back", _("Back"), self._services.screens.pop)
        return layout.menu(_("Play"), [*difficulties, *endless, back], area, WIDTH)

    def _button(self, option: str, value: str, name: str, waves: str) -> Button:
        play = partial(self._play, Setup(self._level, {option: value}))
        return Button(value, translated(name), play, value=waves)

    def _play(self, setup: Setup) -> None:
        self._services.screens.pop()
        self._services.runs.play(PlayRequest(setup))
