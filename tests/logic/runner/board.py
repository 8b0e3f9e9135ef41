"""Vault Runner on levels small enough to see."""

from tests.logic.logged_run import LoggedRun
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules


class Played(LoggedRun):
    def __init__(self, store, seed=0, **options):
        super().__init__(RunnerRules, Setup(options=options), seed, store)

    def hold(self, directions, ticks):
        self.press("hold", *directions.split())
        self.wait(ticks)
        self.press("hold")

    def until(self, kind, most=2000):
        """Play on to the next such event, and return its tick."""
        self.next_event(kind, most)
        return self.tick - 1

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
