"""What the application needs to know about a game."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from tilecade.logic.core.achievements import Goal, Lap, Standing
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Bot, Rulebook, S, Setup
from tilecade.logic.core.run import History, Run
from tilecade.logic.core.store import Store
from tilecade.logic.core.world import World

if TYPE_CHECKING:
    from tilecade.scenes.core.presentation import Presentation


@dataclass(frozen=True)
class Entry(Generic[S]):
    id: str
    rulebook: Rulebook[S]
    # Raises BadInput for a level that cannot be read. Nothing written to it is kept.
    open_store: Callable[[Setup], Store]
    new_bot: Callable[[], Bot[S]]
    goals: tuple[Goal[S], ...]
    # None for a run that is not ranked.
    standing: Callable[[S], Standing | None]
    lap: Callable[[Event, S], Lap | None] = lambda event, state: None
    # What the launcher shows the bot playing, from `demo_skip` ticks in.
    demo: Setup = field(default_factory=Setup)
    demo_skip: int = 0
    # The busiest ordinary scene, and the ticks that the bot needs to reach it.
    busiest: tuple[Setup, int] = field(default_factory=lambda: (Setup(), 0))
    # With this, rewinding goes back to before each such event and not tick by tick.
    turn_event: str | None = None
    # A game with worlds plays in one of those, kept in the given folder, and cannot rewind.
    open_world: Callable[[Setup, Path], World] | None = None

    def presentation(self) -> "Presentation":
        """Imported only now, so that a run with no window needs none of it."""
        return import_module(f"tilecade.scenes.{self.id}.presentation").PRESENTATION

    def start(self, setup: Setup, seed: int = 0, keep_history: bool = True) -> Run[S]:
        history: History = [] if keep_history else deque(maxlen=0)
        return Run(self.rulebook, setup, seed, self.open_store(setup), history=history)
