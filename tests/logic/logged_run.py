"""A run that keeps its events, for the tests of any game's rules."""

from tilecade.logic.core.commands import command
from tilecade.logic.core.run import Run


class LoggedRun(Run):
    def __init__(self, *args):
        super().__init__(*args)
        # Each with the tick that it happened in.
        self.events = []

    def press(self, *words):
        events = self.apply(command(*words))
        self.events += [(self.tick, event) for event in events]
        return events

    def wait(self, ticks):
        for _ in range(ticks):
            tick = self.tick
            self.events += [(tick, event) for event in self.step()]

    def next_event(self, kind, most):
        """Play on to the next such event."""
        for _ in range(most):
            seen = len(self.events)
            self.wait(1)
            if found := [event for _, event in self.events[seen:] if event.kind == kind]:
                return found[0]
        raise AssertionError(f"no {kind} in {most} ticks")

    def all(self, kind):
        return [event for _, event in self.events if event.kind == kind]

    def ticks_of(self, kind):
        return [tick for tick, event in self.events if event.kind == kind]
