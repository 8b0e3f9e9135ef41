"""What a game says about its stages, to have ghosts and to be played one stage at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.core.picture import Figure


class Attempt(NamedTuple):
    """One moment of a try at a stage."""

    # The key that the stage's result will have.
    key: str
    # Ticks since the attempt began.
    tick: int
    player: Figure


@dataclass(frozen=True)
class SingleStage:
    """A run of one stage, with free retries, that ends on the stage-clear screen."""

    key: str
    title: str
    next: Setup | None = None
    # Reads the script that Show me plays. It wins at seed 0.
    solution: Callable[[], Script] | None = None
    # The setup that the script was made for, if it is not the one being played.
    solution_setup: Setup | None = None
    # The game's own action whose button retries.
    retry_action: str = "retry"
    # The picture of each thing to collect, by its id.
    collectables: Mapping[str, Pixels] = field(default_factory=dict)
    # How long the rules go on after the win, unless the run ends sooner.
    celebration_seconds: float = 1.5
    # A loss begins the next attempt by itself, with no screen between.
    retries_at_once: bool = False
    # The words on the buttons that go on, and that go back to where the stage was chosen.
    next_label: str = N_("Next stage")
    leave_label: str = N_("Map")
