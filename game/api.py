"""The public names for playing any game with no window, and for adding one. See docs/api.md."""

import os
import warnings
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, Self

from tilecade.game import headless, session
from tilecade.game.catalog.installed import add_ons, all_games, entry_of
from tilecade.game.contract import CONTRACT
from tilecade.game.storage.replays import encode_replay
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Setup, checked_text
from tilecade.logic.core.values import quoted
from tilecade.scenes.add_on.description import AddOn

__all__ = ["CONTRACT", "AddOn", "BadInput", "Game", "games"]

Json = dict[str, Any]

# What a replay can store.
_WHOLE_NUMBERS = range(-(2**63), 2**64)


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
        self._id = entry_of(_word(game, "the game")).id
        words = {key: _word(value, f"the option {quoted(key)}") for key, value in options.items()}
        setup = Setup(_word(level, "the level"), words)
        self._run = entry_of(self._id).start(setup, _whole_number(seed, "the seed"))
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
        words = [_word(name, "a command"), *(_word(each, "an argument") for each in arguments)]
        return self._as_json(self.tick, self._run.apply(command(*words)))

    def step(self, ticks: int = 1) -> list[Json]:
        """Advance, stopping early if the game ends, and return the events."""
        events: list[Json] = []
        for _ in range(_whole_number(ticks, "the number of ticks")):
            if self.over:
                break
            events += self._as_json(self.tick, self._run.step())
        return events

    def reset(self, seed: int | None = None) -> None:
        """Begin again with the same level and options, and the same seed unless one is given."""
        seed = self._run.seed if seed is None else _whole_number(seed, "the seed")
        self._run = entry_of(self._id).start(self._run.setup, seed)

    def copy(self) -> Self:
        """A game that goes on from here by itself. A longer run takes no longer to copy."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _run=self._run.copy())
        return twin

    __copy__ = copy

    def save_replay(self, path: str | PathLike[str]) -> None:
        name = _word(path, "the path")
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


def _whole_number(value: object, what: str) -> int:
    """numpy's integers are taken too."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise BadInput(f"{what} must be a whole number, not {_kind_of(value)}")
    if int(value) not in _WHOLE_NUMBERS:
        raise BadInput(f"{what} must be from {_WHOLE_NUMBERS[0]} to {_WHOLE_NUMBERS[-1]}")
    return int(value)


def _word(value: object, what: str) -> str:
    """A value as it would be typed on the command line."""
    if isinstance(value, PathLike):
        value = os.fsdecode(value)
    elif isinstance(value, Integral) and not isinstance(value, bool):
        value = _whole_number(value, what)
    elif not isinstance(value, str | Real):
        raise BadInput(f"{what} must be text or a number, not {_kind_of(value)}")
    return checked_text(str(value), what)


def _kind_of(value: object) -> str:
    return "None" if value is None else f"a value of type {type(value).__name__}"
