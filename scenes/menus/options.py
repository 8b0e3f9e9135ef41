"""Picture, sound and accessibility."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.settings import SLOWEST_PERCENT, VOLUME_STEPS, Settings, Volume
from tilecade.scenes.menus.rebinding import Rebinding
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Widget


class Shell(Protocol):
    settings: Settings

    @property
    def fullscreen(self) -> bool: ...

    def switch_fullscreen(self) -> None: ...

    def switch_view(self) -> None: ...

    def push(self, screen: Screen) -> None: ...

    def pop(self) -> None: ...


class Options(Screen):
    overlay = True

    def __init__(self, shell: Shell, games: Mapping[str, Bindings]) -> None:
        self._shell, self._games = shell, games

    def widgets(self, area: Rect) -> list[Widget]:
        shell, settings = self._shell, self._shell.settings
        speeds = range(SLOWEST_PERCENT, 101, 10)
        controls = [
            layout.choice(
                "View", list(View), settings.view, lambda _: shell.switch_view(), str.upper
            ),
            layout.toggle("Fullscreen", shell.fullscreen, lambda _: shell.switch_fullscreen()),
            layout.toggle(
                "Sound", not settings.muted, lambda on: setattr(settings, "muted", not on)
            ),
            _volume("Music", settings.music),
            _volume("Effects", settings.effects),
            layout.choice(
                "Game speed",
                speeds,
                settings.speed_percent,
                partial(setattr, settings, "speed_percent"),
                "{}%".format,
                "A run that is slowed is ranked apart, as assisted.",
            ),
            layout.toggle(
                "Less shake and flash", settings.calm, partial(setattr, settings, "calm")
            ),
            layout.toggle(
                "Larger text", settings.large_text, partial(setattr, settings, "large_text")
            ),
            Button("Controls", lambda: shell.push(Rebinding(self._games, shell.pop))),
            Button("Back", shell.pop),
        ]
        return layout.menu("Options", controls, area, 300)


def _volume(name: str, volume: Volume) -> Button:
    return Button(
        name,
        value="Muted" if volume.muted else "",
        level=0 if volume.muted else volume.level / VOLUME_STEPS,
        on_adjust=volume.nudge,
        on_slide=lambda share: volume.nudge(round(share * VOLUME_STEPS) - volume.level),
    )
