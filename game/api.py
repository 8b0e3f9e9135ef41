"""Start any game, step it and read its state, with no window. This is Tilecade's public API."""

from os import PathLike
from pathlib import Path
from typing import Any

from tilecade.game import headless, session
from tilecade.game.catalog import GAMES
from tilecade.game.storage.replays import encode_replay
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Setup

__all__ = ["BadInput", "Game", "games"]

Json = dict[str, Any]


def games() -> list[str]:
    return list(GAMES)


class Game:
    """`level`, `seed` and the options are those of the command line. Raises BadInput."""

    def __init__(
        self, game: str, /, level: str | PathLike[str] = "", seed: int = 0, **options: str | int
    ) -> None:
        if game not in GAMES:
            raise BadInput(f"unknown game {game!r}; the games are {', '.join(GAMES)}")
        self._entry = GAMES[game]
        setup = Setup(str(level), {key: str(value) for key, value in options.items()})
        self._run = self._entry.start(setup, seed)

    @property
    def tick(self) -> int:
        return self._run.tick

    @property
    def tick_rate(self) -> int:
        return self._run.rules.tick_rate

    @property
    def over(self) -> bool:
        return self._run.over

    @property
    def state(self) -> Json:
        """A new copy of what a report holds as `state`."""
        return self._run.report()

    @property
    def hash(self) -> str:
        return self._run.hash()

    def send(self, name: str, *arguments: str | int) -> list[Json]:
        """Apply a command at once, and return its events."""
        return self._as_json(self.tick, self._run.apply(command(name, *arguments)))

    def step(self, ticks: int = 1) -> list[Json]:
        """Advance, stopping early if the game ends, and return the events."""
        events: list[Json] = []
        for _ in range(ticks):
            if self.over:
                break
            events += self._as_json(self.tick, self._run.step())
        return events

    def save_replay(self, path: str | PathLike[str]) -> None:
        replay = session.replay_of(self._entry, self._run, session.new_summary(self._entry.id))
        write_atomically(Path(path), encode_replay(replay))

    @staticmethod
    def _as_json(tick: int, events: list[Event]) -> list[Json]:
        return [headless.event_json(tick, event) for event in events]
