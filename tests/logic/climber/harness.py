"""Barrel Climb on maps small enough to see."""

from tilecade.levels.climber.shipped import store_from
from tilecade.logic.climber.barrels import size_of
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.climber.state import Barrel, Stage
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.rules import Setup


class Harness:
    """The rules alone, with no recording, so that long tests stay quick."""

    def __init__(self, stage, seed=0):
        self.rules = ClimberRules(store_from(stage))
        self.state = self.rules.start(Setup(), seed)
        self.events = []

    def press(self, *words):
        events = self.rules.apply(self.state, command(*words))
        self.events += events
        return events

    def wait(self, ticks):
        for _ in range(ticks):
            self.events += self.rules.step(self.state)

    def hold(self, words, ticks):
        self.press("hold", *words.split())
        self.wait(ticks)

    def until(self, kind, most=1000):
        """Play on to the next such event, and return how many ticks that took."""
        seen = self.count(kind)
        for ticks in range(1, most + 1):
            self.wait(1)
            if self.count(kind) > seen:
                return ticks
        raise AssertionError(f"no {kind} in {most} ticks")

    def count(self, kind):
        return len(self.all(kind))

    def all(self, kind):
        return [event for event in self.events if event.kind == kind]

    def roll(self, col, row, facing, big=False, shift=0.0):
        """Put a barrel on the girder under a cell."""
        barrel = Barrel(x=0, y=0, facing=facing, big=big, spawn_tick=-len(self.board.barrels) - 1)
        x, barrel.y = self.terrain.standing_position((col, row), size_of(barrel).half_height)
        barrel.x = x + round(shift * TILE)
        self.board.barrels.append(barrel)
        return barrel

    @property
    def terrain(self):
        return terrain_of(self.state.stage.rows)

    @property
    def board(self):
        return self.state.board

    @property
    def hero(self):
        return self.board.hero

    @property
    def x(self):
        return self.hero.x / TILE

    @property
    def y(self):
        return self.hero.y / TILE


def play(*rows, seed=0, **notes):
    """A map with no goal is given one that cannot be reached, behind a wall at its right."""
    if not any("G" in row for row in rows):
        rows = [row + ("##" if number else "#G") for number, row in enumerate(rows)]
    return Harness(Stage(tuple(rows), **notes), seed)
