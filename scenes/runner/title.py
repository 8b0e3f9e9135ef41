"""Vault Runner's title screen."""

from functools import partial

from levels.runner.sets import SETS, set_size
from logic.core.rules import Setup
from scenes.core.cabinet import Cabinet, PlayRequest
from scenes.menus.title import TitleScreen
from scenes.ui import layout
from scenes.ui.widgets import Button, Control

PROFILES = ("strict", "modern")


class RunnerTitle(TitleScreen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self._sets = [name for name in SETS if set_size(name)]

    @property
    def setup(self) -> Setup:
        return Setup(
            self._chosen("set", self._sets), {"profile": self._chosen("profile", PROFILES)}
        )

    def controls(self) -> list[Control]:
        return [
            Button("Play", lambda: self.cabinet.play(PlayRequest(self.setup))),
            *self._choices().values(),
        ]

    def demo_setup(self) -> Setup:
        profile = self.setup.options["profile"]
        # The 1983 game that strict play follows has no demonstration.
        self.demo_plays = profile == "modern"
        return Setup("classic/9", {"profile": profile})

    def press(self, button: str, repeat: bool) -> bool:
        choice = self._choices().get(button)
        if choice and choice.on_adjust and not repeat:
            choice.on_adjust(1)
            self.cabinet.sound("click")
        return choice is not None

    def _choices(self) -> dict[str, Button]:
        """By the key that changes each."""
        remember, setup = self.cabinet.choices.__setitem__, self.setup
        return {
            "v": layout.choice(
                "Profile (V)",
                PROFILES,
                setup.options["profile"],
                partial(remember, "profile"),
                str.capitalize,
                "Strict is 1983: its colours, and no music. Modern has both, and false floors "
                "can be dug.",
            ),
            "c": layout.choice(
                "Levels (C)", self._sets, setup.level, partial(remember, "set"), str.capitalize
            ),
        }

    def _chosen(self, key: str, allowed: list[str] | tuple[str, ...]) -> str:
        chosen = self.cabinet.choices.get(key, "")
        return chosen if chosen in allowed else allowed[0]
