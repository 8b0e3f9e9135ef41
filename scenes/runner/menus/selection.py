"""The set of levels that the player chose last, and the rules that it is played by."""

from functools import partial

from tilecade.levels.runner.library import LevelSet, level_sets
from tilecade.levels.runner.wins import level_setup
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.runner.menus.entries import LevelEntry, level_entries
from tilecade.scenes.runner.menus.rules_dialog import PROFILE_WORDS, RulesDialog, profile_choice
from tilecade.scenes.runner.preferences import Preferences
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button


class Selection:
    def __init__(self, services: Services, fixed_set: str = "") -> None:
        """A screen about one set names it, and leaves the player's choice alone."""
        self._fixed_set = fixed_set
        self._services, self._choices = services, services.choices
        self.preferences = Preferences(services.choices)
        self._reported: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Look at the packs and the records again, as after an import, an edit or a win."""
        sets, errors = level_sets(self._services.folder)
        self._sets = {each.name: each for each in sets}
        self._entries: dict[tuple[str, Profile], list[LevelEntry]] = {}
        for error in errors:
            if error.message not in self._reported:
                self._reported.add(error.message)
                self._services.toast(error.message)

    @property
    def level_set(self) -> LevelSet:
        return self._sets[self._fixed_set or self._choices.one_of("set", list(self._sets))]

    @property
    def profile(self) -> Profile:
        return self.preferences.profile(self.level_set.name)

    @property
    def entries(self) -> list[LevelEntry]:
        level_set, profile = self.level_set, self.profile
        if (key := (level_set.name, profile)) not in self._entries:
            self._entries[key] = level_entries(level_set, profile, self._services.progress)
        return self._entries[key]

    def play_level(self, name: str) -> None:
        """Always at seed 0, so that an attempt, its ghost and Show me all have the same luck."""
        self._services.runs.play(PlayRequest(level_setup(name, self.profile), seed=0))

    def play_run(self, first: str) -> None:
        self._services.runs.play(PlayRequest(Setup(first, {"profile": self.profile})))

    def rules_button(self) -> Button:
        name, line = map(translated, PROFILE_WORDS[self.profile])
        look = _("Apple II") if self.preferences.look == "apple" else _("Halls")
        screens = self._services.screens
        return Button(
            "rules",
            _("Rules and look"),
            lambda: screens.push(RulesDialog(self.preferences, self.level_set.name, screens.pop)),
            value=_("{rules}, {look}", rules=name, look=look),
            tooltip=line,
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

    def press(self, button: str, repeat: bool) -> bool:
        """V changes the rules and C the set, on every screen that shows them."""
        if button not in ("v", "c"):
            return False
        rules = profile_choice(self.preferences, self.level_set.name)
        choice = rules if button == "v" else self.set_button()
        if choice.on_adjust and not repeat:
            choice.on_adjust(1)
            self._services.audio.play("click")
        return True
