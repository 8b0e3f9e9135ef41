"""What `tilecade levels` asks of each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.level_file import L
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.script import Script

# A search goes on for as long as this returns True.
KeepGoing = Callable[[], bool]


class Inspector(ABC, Generic[L]):
    kind: LevelKind[L]

    @abstractmethod
    def summary(self, level: L) -> str:
        """Its size, what it holds and its problems."""

    @abstractmethod
    def search(self, level: L, keep_going: KeepGoing) -> Script | None:
        """A script that wins at seed 0."""

    def why_unwinnable(self, level: L) -> list[str]:
        """Only reasons that are certain."""
        return []

    def follow(self, waypoints: str, level: L) -> None:
        """Takes the value of `--via`, for the next search."""
        if waypoints:
            raise BadInput("--via is for Vault Runner's levels")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
