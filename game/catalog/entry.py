"""What the application needs to know about a game."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple

from tilecade.game.catalog.scoring import Scoring
from tilecade.game.storage.slots import DEFAULT_SLOT, slot_name
from tilecade.logic.core.achievements import Goal
from tilecade.logic.core.env_adapter import EnvAdapter
from tilecade.logic.core.events import Event
from tilecade.logic.core.history import History
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Bot, RulesFactory, S, Setup
from tilecade.logic.core.run import Run
from tilecade.logic.core.stages import StageResult, medals_by_time
from tilecade.logic.core.store import Store
from tilecade.logic.core.world import World

if TYPE_CHECKING:
    from tilecade.scenes.core.frontend import Frontend


class Slot(NamedTuple):
    """Where a run waits for Continue. A new run replaces only the one with the same id."""

    # It is stored, so it never changes.
    id: str
    # What the run is, for the player. It may say more than the id does, such as the map.
    title: str


@dataclass(frozen=True)
class GameEntry(Generic[S]):
    id: str
    rules_factory: RulesFactory[S]
    # Raises BadInput for a level that cannot be read. Nothing written to it is kept.
    open_store: Callable[[Setup], Store]
    new_bot: Callable[[], Bot[S]]
    goals: tuple[Goal[S], ...]
    scoring: Scoring[S]
    # It is given setups from files too, so it must not raise.
    slot: Callable[[Setup], Slot] = lambda setup: Slot("main", N_("Last run"))
    # None for any event but the one that clears a stage.
    stage_result: Callable[[Event, S], StageResult | None] = lambda event, state: None
    # The ticks that earn a stage's gold medal, by its key. None if time earns nothing.
    par: Callable[[str], int | None] = lambda key: None
    # The ticks in a second of a stage, by its key.
    stage_tick_rate: Callable[[str], int] = lambda key: 60
    # The stages whose progress the launcher shows.
    stage_keys: Callable[[], Sequence[str]] = tuple
    # The id of the stage that a state is in, and its name in the list of replays.
    current_stage: Callable[[S], str] = lambda state: ""
    stage_title: Callable[[str], str] = str
    # What the launcher shows the bot playing, from `demo_skip` ticks in.
    demo: Setup = field(default_factory=Setup)
    demo_skip: int = 0
    # The busiest ordinary scene, and the ticks that the bot needs to reach it.
    busiest: tuple[Setup, int] = field(default_factory=lambda: (Setup(), 0))
    # The same for each of the other modes, by its name.
    busiest_by_mode: Mapping[str, tuple[Setup, int]] = field(default_factory=dict)
    # With this, rewinding goes back to before each such event and not tick by tick.
    turn_event: str | None = None
    # False for rules that write to their store, which rewind and Take over cannot undo.
    rewindable: bool = True
    # True if they write to a `MemoryStore`. No file keeps that, so saves and replays must.
    saves_store: bool = False
    # A game with this plays in worlds, which are kept in the given folder and outlive their runs.
    load_world: Callable[[Setup, Path], World] | None = None
    # Sentences about the player's own files, such as a pack with a misspelt key.
    warnings: Callable[[], list[str]] = list
    # What makes it a Gymnasium environment.
    env_adapter: Callable[[Run[S]], EnvAdapter[S]] | None = None
    # For an add-on. Ours are found by their id.
    load_frontend: "Callable[[], Frontend] | None" = None

    @property
    def has_worlds(self) -> bool:
        return self.load_world is not None

    def slot_of(self, setup: Setup) -> str:
        """The name that a setup's slot is stored under."""
        slot = self.slot(setup).id
        return DEFAULT_SLOT if slot == self.slot(Setup()).id else slot_name(slot)

    def result_of(self, event: Event, state: S) -> StageResult | None:
        """The stage's result, with the medals that its time earns."""
        if (result := self.stage_result(event, state)) is None:
            return None
        by_time = medals_by_time(result.ticks, self.par(result.key))
        return result._replace(medals=max(result.medals, by_time))

    def frontend(self) -> "Frontend":
        """Imported only now, so that a run with no window needs none of it."""
        if self.load_frontend:
            return self.load_frontend()
        return import_module(f"tilecade.scenes.{self.id}.frontend").FRONTEND

    def start(self, setup: Setup, seed: int = 0, keep_history: bool = True) -> Run[S]:
        history: History | None = None if keep_history else deque(maxlen=0)
        return Run(self.rules_factory, setup, seed, self.open_store(setup), history=history)
