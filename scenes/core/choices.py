"""What a game's menus remember, such as the last mode played. It is stored with the settings."""

from collections.abc import Sequence
from typing import TypeVar

from tilecade.scenes.core.settings import Settings

T = TypeVar("T")


class Choices:
    def __init__(self, settings: Settings, game: str) -> None:
        self._settings, self._game = settings, game

    def get(self, key: str, default: str = "") -> str:
        return self._settings.choices.get(self._game, {}).get(key, default)

    def one_of(self, key: str, allowed: Sequence[T]) -> T:
        """The last choice if it is still allowed, and else the first that is."""
        return next((each for each in allowed if str(each) == self.get(key)), allowed[0])

    def set(self, key: str, choice: object) -> None:
        self._settings.choices.setdefault(self._game, {})[key] = str(choice)

    def remove(self, key: str) -> None:
        self._settings.choices.get(self._game, {}).pop(key, None)
