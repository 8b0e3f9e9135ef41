"""The four modes. Each has a module that runs it, and they all offer the same functions."""

from typing import Any, Protocol

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.dice import classic_play, deluxe_play, league_play, party_play
from tilecade.logic.dice.state import State


class Mode(Protocol):
    """`game` is the state's own, whose type differs with the mode."""

    @property
    def COMMANDS(self) -> tuple[str, ...]: ...

    def act(self, state: State, game: Any, command: Command) -> list[Event]: ...

    def step(self, state: State, game: Any) -> list[Event]: ...

    def bot_move(self, state: State, game: Any) -> Command | None: ...

    def report(self, game: Any) -> dict[str, Any]: ...


MODES: dict[str, Mode] = {
    "classic": classic_play,
    "deluxe": deluxe_play,
    "party": party_play,
    "league": league_play,
}
