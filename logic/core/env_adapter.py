"""A game as a learning agent meets it: numbered actions, arrays and rewards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run

# Each array is of uint8 or float32, and keeps its shape for as long as the setup is the same.
Observation = dict[str, NDArray[Any]]
ActionMask = NDArray[np.int8]


class EnvAdapter(ABC, Generic[S]):
    """Made for each episode. It only reads the run, and the arrays that it returns are new."""

    action_count: int

    def __init__(self, run: Run[S]) -> None:
        self.run = run

    @abstractmethod
    def commands(self, action: int) -> Sequence[Command]: ...

    @abstractmethod
    def action_mask(self) -> ActionMask:
        """1 for each action that the rules would not refuse."""

    @abstractmethod
    def observe(self) -> Observation: ...

    @abstractmethod
    def score(self) -> float:
        """A step's reward is the change in this."""

    def advance(self) -> Iterable[list[Event]]:
        """Go on to the next decision, in most games one tick away, giving each tick's events."""
        return [self.run.rules.step(self.run.state)]

    def begin(self) -> Iterable[list[Event]]:
        """The same, up to the first decision."""
        return []

    def terminated(self) -> bool:
        return self.run.over


def vector(*values: float) -> NDArray[np.float32]:
    return np.array(values, np.float32)


def table(rows: Sequence[Sequence[float]], height: int, width: int) -> NDArray[np.float32]:
    """The first `height` rows, and then rows of zeros."""
    array = np.zeros((height, width), np.float32)
    if rows:
        array[: len(rows)] = rows[:height]
    return array


def nearest_first(rows: Sequence[Sequence[float]], height: int, width: int) -> NDArray[np.float32]:
    """A table of figures, whose rows begin with a kind and a place measured from the player."""
    return table(sorted(rows, key=lambda row: abs(row[1]) + abs(row[2])), height, width)
