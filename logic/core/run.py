"""One play of one game: it steps the rules and remembers how it got here."""

from collections.abc import Iterable
from copy import copy
from typing import Any, Generic

from msgspec import Struct, structs

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, syntax_error
from tilecade.logic.core.events import Event, RefusalReason, refused
from tilecade.logic.core.history import History, LinkedHistory
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import (
    CHECKSUM_BYTES,
    SEGMENT_SECONDS,
    Recording,
    Segment,
    checksum,
)
from tilecade.logic.core.rules import HasSeveralTickRates, RulesFactory, S, Setup
from tilecade.logic.core.store import Entries, LoggingStore, MemoryStore, Store
from tilecade.logic.core.versions import RulesVersion, schema_of


class CommonRefusal(RefusalReason):
    GAME_OVER = N_("The game is over")


class Snapshot(Struct, frozen=True):
    tick: int
    state: bytes


class Run(Generic[S]):
    def __init__(
        self,
        rules_factory: RulesFactory[S],
        setup: Setup,
        seed: int = 0,
        store: Store | None = None,
        *,
        snapshot: Snapshot | None = None,
        history: History | None = None,
    ) -> None:
        self.setup = setup
        self.seed = seed
        self.store = MemoryStore() if store is None else store
        self._rules_factory = rules_factory
        self._logged_store = LoggingStore(self.store)
        self._history: History = LinkedHistory() if history is None else history
        self._opening_reads: Entries | None = None
        # The segments from before this run was continued, which rewinding never reopens.
        self._past: list[Segment] = []
        self._segment: Segment
        if snapshot is None:
            self._opening_reads = {}
            self._logged_store.log_reads_to(self._opening_reads)
            self.rules = rules_factory(self._logged_store)
            self.state: S = self.rules.start(setup, seed)
            self.tick = 0
        else:
            self._load(snapshot)
        self.tick_rate = self.rules.tick_rate
        if isinstance(self.rules, HasSeveralTickRates):
            self.tick_rate = self.rules.tick_rate_in(self.state)
        #: The state as the last step left it, before any command since.
        self.last_step = self.snapshot()
        self._open_segment()

    @classmethod
    def continuing(
        cls,
        rules_factory: RulesFactory[S],
        recording: Recording,
        store: Store | None = None,
    ) -> "Run[S]":
        """Go on from the end of a recording, keeping it as this run's past."""
        *past, last = recording.segments
        snapshot = Snapshot(last.start, last.snapshot)
        run = cls(rules_factory, recording.setup, recording.seed, store, snapshot=snapshot)
        run._opening_reads, run._past = recording.opening_reads, past
        return run

    @property
    def over(self) -> bool:
        return self.rules.over(self.state)

    def apply(self, command: Command) -> list[Event]:
        """Apply a command at once, between ticks."""
        self._segment.commands.append((self.tick, command))
        if error := syntax_error(self.rules.grammar, command):
            return refused(error)
        if self.over:
            return refused(CommonRefusal.GAME_OVER)
        return self.rules.apply(self.state, command)

    def step(self) -> list[Event]:
        events = [] if self.over else self.rules.step(self.state)
        self.tick += 1
        self.last_step = self.snapshot()
        self._segment.checks += checksum(self.last_step.state)
        if self.tick - self._segment.start >= SEGMENT_SECONDS * self.tick_rate:
            self._history.append(self._segment)
            self._open_segment()
        return events

    def advance(self, commands: Iterable[Command]) -> list[Event]:
        """One whole tick: its commands, then the step."""
        return [event for command in commands for event in self.apply(command)] + self.step()

    def snapshot(self) -> Snapshot:
        return Snapshot(self.tick, codec.encode(self.state))

    def hash(self) -> str:
        return codec.fingerprint(codec.encode(self.state))

    def report(self) -> dict[str, Any]:
        return self.rules.report(self.state)

    def recording(self) -> Recording:
        segments = [
            *self._history,
            codec.clone(self._segment),
            Segment(self.tick, self.snapshot().state),
        ]
        version = RulesVersion(self.rules.version, schema_of(self.rules.state_type))
        segments[:1] = [*self._past, structs.replace(segments[0], version=version)]
        opening_reads = self._opening_reads if segments[0].start == 0 else None
        return Recording(self.setup, self.seed, opening_reads, segments)

    def restore(self, earlier: Snapshot) -> None:
        """Return to one of this run's `last_step`s and forget what followed.

        Writes to the store are not undone, so a game that writes there cannot rewind.
        """
        while self._history and self._segment.start >= earlier.tick:
            # A copy, because a recording that was handed out may share it.
            self._segment = codec.clone(self._history.pop())
        segment = self._segment
        segment.commands = [entry for entry in segment.commands if entry[0] < earlier.tick]
        del segment.checks[(earlier.tick - segment.start) * CHECKSUM_BYTES :]
        self._logged_store.log_reads_to(segment.reads)
        self._load(earlier)
        self.last_step = earlier

    def reload(self, encoded_state: bytes) -> None:
        """Replace the state, as continuing from a save does."""
        self._load(Snapshot(self.tick, encoded_state))

    def copy(self) -> "Run[S]":
        """A run that goes on from here by itself. Its store and history must be in memory."""
        store, segment = copy(self.store), codec.clone(self._segment)
        own = {
            "store": store,
            "_segment": segment,
            "_history": copy(self._history),
            "_logged_store": self._logged_store.copy_onto(store, segment.reads),
        }
        twin = object.__new__(type(self))
        twin.__setstate__(self.__getstate__() | own)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """For `copy` and pickle. The rules are made again, as when a save is loaded."""
        return {**vars(self), "rules": None, "state": self.snapshot()}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self._load(fields["state"])

    def _load(self, snapshot: Snapshot) -> None:
        self.rules = self._rules_factory(self._logged_store)
        self.state = codec.decode(snapshot.state, self.rules.state_type)
        self.tick = snapshot.tick

    def _open_segment(self) -> None:
        self._segment = Segment(self.tick, self.last_step.state)
        self._logged_store.log_reads_to(self._segment.reads)
