"""Vault Runner on levels small enough to see."""

from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules


class Played(Run):
    def __init__(self, store, seed=0, **options):
        super().__init__(RunnerRules, Setup(options=options), seed, store)
        self.events = []

    def press(self, *words):
        events = self.apply(command(*words))
        self.events += [(self.tick, event) for event in events]
        return events

    def wait(self, ticks):
        for _ in range(ticks):
            tick = self.tick
            self.events += [(tick, event) for event in self.step()]

    def hold(self, directions, ticks):
        self.press("hold", *directions.split())
        self.wait(ticks)
        self.press("hold")

    def until(self, kind, most=2000):
        """Play on to the next such event, and return its tick."""
        seen = len(self.ticks_of(kind))
        for _ in range(most):
            self.wait(1)
            if len(self.ticks_of(kind)) > seen:
                return self.tick - 1
        raise AssertionError(f"no {kind} in {most} ticks")

    def ticks_of(self, kind):
        return [tick for tick, event in self.events if event.kind == kind]

    def rows(self):
        return self.report()["rows"]

    @property
    def player(self):
        place = self.report()["player"]
        return place["x"], place["y"]

    @property
    def guards(self):
        return [(guard["x"], guard["y"]) for guard in self.report()["guards"]]


def play(*rows, **options):
    return Played(single_level(Level(rows)), **options)
