"""Scores and goals: what a game keeps from one run to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import Message
from tilecade.logic.core.rules import S

# What tells one scoreboard from the game's others, such as ("classic", "strict"). It is stored.
BoardId = tuple[str, ...]


class BoardScore(NamedTuple):
    board: BoardId
    points: int


@dataclass(frozen=True)
class Goal(Generic[S]):
    # Stored, so it never changes.
    name: str
    text: Message
    # Asked for every event, with the state just after it.
    reached: Callable[[Event, S], bool]
