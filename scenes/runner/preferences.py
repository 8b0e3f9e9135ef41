"""The rules, look, speed and keys that the player has chosen."""

from typing import Literal, get_args

from tilecade.logic.runner.level import HEISTS, PACK_PREFIX, split_name
from tilecade.logic.runner.state import Profile
from tilecade.models.runner.palettes import APPLE, HALLS, Palette
from tilecade.scenes.core.choices import Choices

Look = Literal["automatic", "halls", "apple"]
Keys = Literal["held", "latched"]

PROFILES: tuple[Profile, ...] = get_args(Profile)
LOOKS: tuple[Look, ...] = get_args(Look)
KEYS: tuple[Keys, ...] = get_args(Keys)
# Ticks a second under the exact rules.
SPEEDS, NORMAL_SPEED = (14, 18, 23, 29, 35), 23

LEVELS_PER_HALL, HEISTS_PER_HALL = 3, 10


class Preferences:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices

    def profile(self, set_name: str) -> Profile:
        key = _profile_key(set_name)
        default: Profile = "strict" if key == "profile" else "exact"
        return self._choices.one_of(key, (default, *PROFILES))

    def choose_profile(self, set_name: str, profile: Profile) -> None:
        self._choices.set(_profile_key(set_name), profile)

    @property
    def look(self) -> Look:
        return self._choices.one_of("look", LOOKS)

    @property
    def speed(self) -> int:
        return self._choices.one_of("speed", (NORMAL_SPEED, *SPEEDS))

    @property
    def keys(self) -> Keys:
        return self._choices.one_of("keys", KEYS)

    def choose(self, what: Literal["look", "speed", "keys"], value: object) -> None:
        self._choices.set(what, value)

    def palette(self, level: str, as_in_1983: bool = False) -> Palette:
        """`as_in_1983` is an arcade run by the strict rules."""
        if self.look == "apple" or (self.look == "automatic" and as_in_1983):
            return APPLE
        set_name, number = split_name(level)
        per_hall = HEISTS_PER_HALL if set_name == HEISTS else LEVELS_PER_HALL
        return HALLS[(number - 1) // per_hall % len(HALLS)]


def _profile_key(set_name: str) -> str:
    """The released sets share a choice. The heists and the packs are made for other rules."""
    if set_name.startswith(PACK_PREFIX):
        return "profile-packs"
    return "profile-heists" if set_name == HEISTS else "profile"
