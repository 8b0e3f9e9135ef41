"""Playing a recording again: to watch it, or to verify it."""

from bisect import bisect_right
from collections import deque
from typing import Generic

from msgspec import structs

from tilecade.logic.core.events import Event
from tilecade.logic.core.recording import Recording, checksum
from tilecade.logic.core.rules import RulesFactory, S
from tilecade.logic.core.run import Run, Snapshot
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.core.versions import RulesVersion, SchemaEncoder

TimedEvent = tuple[int, Event]


class ReplayMismatch(Exception):
    """`recorded` and `current` are the version numbers of the rules."""

    def __init__(self, tick: int, recorded: int, current: int) -> None:
        message = f"the replay differs from its recording at tick {tick}"
        if recorded != current:
            when = "earlier" if recorded < current else "later"
            message += f": it was recorded under {when} rules. It can still be watched"
        super().__init__(message)
        self.tick = tick


class Playback(Generic[S]):
    """Starts each segment from its snapshot, so a changed rule shows for seconds at most."""

    def __init__(self, rules_factory: RulesFactory[S], recording: Recording) -> None:
        self.recording = recording
        self._rules_factory = rules_factory
        self._first_reads = MemoryStore(recording.initial_store())
        self._starts = [segment.start for segment in recording.segments]
        self._enter(recording.start)

    @property
    def finished(self) -> bool:
        return self.run.tick >= self.recording.end

    def seek(self, tick: int) -> None:
        tick = max(self.recording.start, min(tick, self.recording.end))
        if not self.run.tick <= tick < self._segment.end:
            self._enter(tick)
        while self.run.tick < tick:
            self.step()

    def step(self) -> list[Event]:
        if self.finished:
            return []
        events = self.run.advance(self._segment.commands_at(self.run.tick))
        if self.run.tick >= self._segment.end:
            self._enter(self.run.tick)
        return events

    def so_far(self) -> Recording:
        """The recording cut off at the tick now shown."""
        earlier = self.recording.segments[: self._index]
        return structs.replace(self.recording, segments=earlier + self.run.recording().segments)

    def _enter(self, tick: int) -> None:
        self._index = bisect_right(self._starts, tick) - 1
        self._segment = segment = self.recording.segments[self._index]
        self.run = Run(
            self._rules_factory,
            self.recording.setup,
            self.recording.seed,
            MemoryStore(segment.reads, under=self._first_reads),
            snapshot=Snapshot(segment.start, segment.snapshot),
        )


def verify(rules_factory: RulesFactory[S], recording: Recording) -> tuple[Run[S], list[TimedEvent]]:
    """Play from the beginning, trusting no later snapshot. Raises ReplayMismatch."""
    first = recording.segments[0]
    resumed = recording.opening_reads is None
    run = Run(
        rules_factory,
        recording.setup,
        recording.seed,
        MemoryStore(recording.initial_store()),
        snapshot=Snapshot(first.start, first.snapshot) if resumed else None,
        history=deque(maxlen=0),
    )
    events: list[TimedEvent] = []
    state_type, current = run.rules.state_type, run.rules.version
    version = first.version or RulesVersion(current, {})
    encoder = SchemaEncoder(state_type, version.schema)
    for segment in recording.segments:
        recorded = version.number
        if segment.version and segment is not first:
            # It was saved and continued here, and fields that the save lacked took their defaults.
            run.reload(encoder.encode(run.state))
            version = segment.version
            encoder = SchemaEncoder(state_type, version.schema)
        if (run.tick, encoder.encode(run.state)) != (segment.start, segment.snapshot):
            raise ReplayMismatch(run.tick, recorded, current)
        for tick in range(segment.start, segment.end):
            events += [(tick, each) for each in run.advance(segment.commands_at(tick))]
            if checksum(encoder.encode(run.state)) != segment.checksum_after(tick):
                raise ReplayMismatch(tick, version.number, current)
        # A run may end on commands that no step followed.
        for command in segment.commands_at(run.tick):
            events += [(run.tick, each) for each in run.apply(command)]
    return run, events
