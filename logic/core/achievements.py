"""What a game counts as worth remembering."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import S


class Standing(NamedTuple):
    """A score and its board. Players see the board's name, and it is stored."""

    board: str
    points: int


class Lap(NamedTuple):
    """A part of a game, such as a level, and the ticks that it took."""

    name: str
    ticks: int


@dataclass(frozen=True)
class Goal(Generic[S]):
    # Stored, so it never changes.
    name: str
    text: str
    # Asked for every event, with the state just after it.
    reached: Callable[[Event, S], bool]
