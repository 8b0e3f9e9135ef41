"""Playing a recording again: to watch it, or to prove it."""

from bisect import bisect_right
from collections import deque
from typing import Generic

from msgspec import structs

from tilecade.logic.core.events import Event
from tilecade.logic.core.recording import Recording, check_of
from tilecade.logic.core.rules import Rulebook, S
from tilecade.logic.core.run import Run, Snapshot
from tilecade.logic.core.store import MemoryStore

TimedEvent = tuple[int, Event]


class Mismatch(Exception):
    def __init__(self, tick: int) -> None:
        super().__init__(f"the replay differs from its recording at tick {tick}")
        self.tick = tick


class Playback(Generic[S]):
    """Starts each segment from its snapshot, so a corrected rule strays for seconds at most."""

    def __init__(self, rulebook: Rulebook[S], recording: Recording) -> None:
        self.recording = recording
        self._rulebook = rulebook
        self._first_reads = MemoryStore(recording.first_reads())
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
            self._rulebook,
            self.recording.setup,
            self.recording.seed,
            MemoryStore(segment.reads, under=self._first_reads),
            snapshot=Snapshot(segment.start, segment.snapshot),
        )


def verify(rulebook: Rulebook[S], recording: Recording) -> tuple[Run[S], list[TimedEvent]]:
    """Play from the beginning, trusting no later snapshot. Raises Mismatch."""
    first = recording.segments[0]
    resumed = recording.opening_reads is None
    run = Run(
        rulebook,
        recording.setup,
        recording.seed,
        MemoryStore(recording.first_reads()),
        snapshot=Snapshot(first.start, first.snapshot) if resumed else None,
        history=deque(maxlen=0),
    )
    events: list[TimedEvent] = []
    for segment in recording.segments:
        if run.snapshot() != Snapshot(segment.start, segment.snapshot):
            raise Mismatch(run.tick)
        for tick in range(segment.start, segment.end):
            events += [(tick, each) for each in run.advance(segment.commands_at(tick))]
            if check_of(run.last_step.state) != segment.check_after(tick):
                raise Mismatch(tick)
        # A run may end on commands that no step followed.
        for command in segment.commands_at(run.tick):
            events += [(run.tick, each) for each in run.apply(command)]
    return run, events
