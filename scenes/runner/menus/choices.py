"""The profile and the set of levels that the player chose last."""

from functools import partial
from typing import get_args

from tilecade.levels.runner.library import LevelSet, level_sets
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button

PROFILES: tuple[Profile, ...] = get_args(Profile)


class Choices:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._reported: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Look for packs again, as after an import or an edit."""
        sets, refusals = level_sets(self._services.folder)
        self._sets = {each.name: each for each in sets}
        for refusal in set(map(str, refusals)) - self._reported:
            self._reported.add(refusal)
            self._services.toast(refusal)

    @property
    def profile(self) -> Profile:
        return self._services.choices.one_of("profile", PROFILES)

    @property
    def level_set(self) -> LevelSet:
        return self._sets[self._services.choices.one_of("set", list(self._sets))]

    def profile_button(self) -> Button:
        return layout.choice(
            "profile-v",
            "Profile (V)",
            PROFILES,
            self.profile,
            partial(self._services.choices.set, "profile"),
            str.capitalize,
            "Strict is 1983: its colours, and no music. Modern adds music, the editor, "
            "changing level, and false floors that can be dug.",
        )

    def set_button(self) -> Button:
        return layout.choice(
            "levels-c",
            "Levels (C)",
            list(self._sets),
            self.level_set.name,
            partial(self._services.choices.set, "set"),
            lambda name: self._sets[name].title,
        )

    def press(self, button: str, repeat: bool) -> bool:
        """V and C work on every screen that shows these choices."""
        if button not in ("v", "c"):
            return False
        choice = self.profile_button() if button == "v" else self.set_button()
        if choice.on_adjust and not repeat:
            choice.on_adjust(1)
            self._services.audio.play("click")
        return True
