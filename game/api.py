"""The public names for playing any game with no window, and for adding one. See docs/api.md."""

import warnings
from os import PathLike
from pathlib import Path
from typing import Any, Self

from tilecade.game import headless, session
from tilecade.game.arguments import setup_of, whole_number, word
from tilecade.game.catalog.installed import add_ons, all_games, entry_of
from tilecade.game.contract import CONTRACT
from tilecade.game.storage.replays import encode_replay
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.values import quoted
from tilecade.scenes.add_on.description import AddOn

__all__ = ["CONTRACT", "AddOn", "BadInput", "Game", "games"]

Json = dict[str, Any]


class _CannotWrite(BadInput, OSError):
    """Programs written for release 1 catch OSError."""


def games() -> list[str]:
    """Ours, then the add-ons that are installed. A broken one is left out, with a warning."""
    for reason in add_ons().skipped.values():
        warnings.warn(reason, stacklevel=2)
    return list(all_games())


class Game:
    """`level`, `seed` and the options are those of the command line. Raises BadInput."""

    def __init__(
        self, game: str, /, level: str | PathLike[str] = "", seed: int = 0, **options: str | int
    ) -> None:
        self._id = entry_of(word(game, "the game")).id
        setup = setup_of(level, options)
        self._run = entry_of(self._id).start(setup, whole_number(seed, "the seed"))
        for warning in entry_of(self._id).warnings():
            warnings.warn(warning, stacklevel=2)

    @property
    def tick(self) -> int:
        return self._run.tick

    @property
    def tick_rate(self) -> int:
        return self._run.tick_rate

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
        words = [word(name, "a command"), *(word(each, "an argument") for each in arguments)]
        return self._as_json(self.tick, self._run.apply(command(*words)))

    def step(self, ticks: int = 1) -> list[Json]:
        """Advance, stopping early if the game ends, and return the events."""
        events: list[Json] = []
        for _ in range(whole_number(ticks, "the number of ticks")):
            if self.over:
                break
            events += self._as_json(self.tick, self._run.step())
        return events

    def reset(self, seed: int | None = None) -> None:
        """Begin again with the same level and options, and the same seed unless one is given."""
        seed = self._run.seed if seed is None else whole_number(seed, "the seed")
        self._run = entry_of(self._id).start(self._run.setup, seed)

    def copy(self) -> Self:
        """A game that goes on from here by itself. A longer run takes no longer to copy."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _run=self._run.copy())
        return twin

    __copy__ = copy

    def save_replay(self, path: str | PathLike[str]) -> None:
        name = word(path, "the path")
        if not isinstance(path, str | PathLike) or not Path(name).name or "\0" in name:
            raise BadInput(f"{quoted(name)} cannot be the name of a file")
        replay = session.replay_of(entry_of(self._id), self._run, session.new_summary(self._id))
        try:
            write_atomically(Path(name), encode_replay(replay))
        except OSError as error:
            raise _CannotWrite(f"{name}: {error.strerror}") from error

    @staticmethod
    def _as_json(tick: int, events: list[Event]) -> list[Json]:
        return [headless.event_json(tick, event) for event in events]
