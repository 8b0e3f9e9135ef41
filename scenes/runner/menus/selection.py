"""The profile and the set of levels that the player chose last."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import get_args

from tilecade.levels.runner.library import LevelSet, level_sets
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.services import Audio, Toast
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button

PROFILES: tuple[Profile, ...] = get_args(Profile)
MODERN_ONLY = N_("The editor is part of the modern profile. V changes the profile.")

_PROFILE_LABELS = {"strict": N_("Strict"), "modern": N_("Modern")}


class Selection:
    def __init__(self, folder: Path, choices: Choices, toast: Toast, audio: Audio) -> None:
        self._folder, self._choices, self._toast, self._audio = folder, choices, toast, audio
        self._reported: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Look for packs again, as after an import or an edit."""
        sets, errors = level_sets(self._folder)
        self._sets = {each.name: each for each in sets}
        for error in errors:
            if error.message not in self._reported:
                self._reported.add(error.message)
                self._toast(error.message)

    @property
    def profile(self) -> Profile:
        return self._choices.one_of("profile", PROFILES)

    @property
    def level_set(self) -> LevelSet:
        return self._sets[self._choices.one_of("set", list(self._sets))]

    def profile_button(self) -> Button:
        return layout.choice(
            "profile",
            _("Profile (V)"),
            PROFILES,
            self.profile,
            partial(self._choices.set, "profile"),
            lambda profile: translated(_PROFILE_LABELS[profile]),
            _(
                "Strict is 1983: its colours, and no music. Modern adds music, the editor, "
                "changing level, and false floors that can be dug."
            ),
        )

    def set_button(self) -> Button:
        return layout.choice(
            "level-set",
            _("Levels (C)"),
            list(self._sets),
            self.level_set.name,
            partial(self._choices.set, "set"),
            lambda name: translated(self._sets[name].title),
        )

    def editor_button(self, text: str, on_click: Callable[[], object]) -> Button:
        allowed = self.profile == "modern"
        tooltip = "" if allowed else translated(MODERN_ONLY)
        return Button("editor", text, on_click, enabled=allowed, tooltip=tooltip)

    def press(self, button: str, repeat: bool) -> bool:
        """V and C work on every screen that shows these choices."""
        if button not in ("v", "c"):
            return False
        choice = self.profile_button() if button == "v" else self.set_button()
        if choice.on_adjust and not repeat:
            choice.on_adjust(1)
            self._audio.play("click")
        return True
