"""The base class of an add-on's rules: the `Rules` protocol, with all that is usual filled in."""

from abc import ABC, abstractmethod
from typing import Any, Generic

import msgspec
import numpy as np

from tilecade.logic.core.commands import Command, Grammar
from tilecade.logic.core.events import Event, EventKind
from tilecade.logic.core.rules import S, Setup
from tilecade.logic.core.store import Store


class GameRules(ABC, Generic[S]):
    """All that changes lives in the state. The rules are made again whenever one is loaded."""

    state_type: type[S]
    grammar: Grammar
    events: type[EventKind] = EventKind
    #: The fields are what `--set` takes. `read_options` gives their values.
    options: type[msgspec.Struct] = msgspec.Struct
    tick_rate = 30
    #: Raise it with each change to how a recorded run plays.
    version = 1
    #: With this, rewinding goes back to before each such event and not tick by tick.
    turn_event: str | None = None
    #: As in golf. Only a run that is won is then ranked.
    lowest_score_wins = False

    def __init__(self, store: Store) -> None:
        self.store = store

    @abstractmethod
    def start(self, setup: Setup, seed: int) -> S:
        """Raises BadInput for a setup that cannot be played."""

    @abstractmethod
    def apply(self, state: S, command: Command) -> list[Event]:
        """Carry out a command that fits the grammar, or refuse it and change nothing."""

    def step(self, state: S) -> list[Event]:
        return []

    def won(self, state: S) -> bool:
        return False

    def lost(self, state: S) -> bool:
        return False

    def over(self, state: S) -> bool:
        return self.won(state) or self.lost(state)

    def score(self, state: S) -> int | None:
        """None for a game that is not ranked."""
        return None

    def report(self, state: S) -> dict[str, Any]:
        """What bots and `simulate` see."""
        fields = msgspec.json.decode(msgspec.json.encode(state, enc_hook=np.ndarray.tolist))
        return {"won": self.won(state), "score": self.score(state), **fields}
