"""Running a game backwards."""

from collections import deque
from collections.abc import Sequence
from typing import Generic

from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run, Snapshot

MAX_BYTES = 40 * 2**20
# Enough for a minute and more of play at triple speed.
MAX_SECONDS = 240


class Rewind(Generic[S]):
    """Keeps the state before each tick or, given a `turn_event`, before each turn."""

    def __init__(self, run: Run[S], turn_event: str | None = None) -> None:
        self._run, self._turn_event = run, turn_event
        self._snapshots: deque[Snapshot] = deque()
        self._capacity = MAX_SECONDS * run.tick_rate
        self.bytes_kept = 0

    def record(self, before: Snapshot, events: Sequence[Event]) -> None:
        """Call after each command and step, with the `last_step` that came before it."""
        if self._turn_event and all(event.kind != self._turn_event for event in events):
            return
        if self._snapshots and self._snapshots[-1].tick == before.tick:
            return
        self._snapshots.append(before)
        self.bytes_kept += len(before.state)
        while len(self._snapshots) > self._capacity or self.bytes_kept > MAX_BYTES:
            self.bytes_kept -= len(self._snapshots.popleft().state)

    def back(self, count: int) -> int:
        """Undo up to `count` ticks or turns, and return how many."""
        undone = [self._snapshots.pop() for _ in range(min(count, len(self._snapshots)))]
        if undone:
            self.bytes_kept -= sum(len(snapshot.state) for snapshot in undone)
            self._run.restore(undone[-1])
        return len(undone)
