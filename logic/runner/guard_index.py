"""Which guard is in a cell, found without asking every guard."""

from collections import defaultdict
from functools import cached_property

from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.state import Guard, Motion


class GuardIndex:
    """An index of the guards by cell, good for one tick."""

    def __init__(self, guards: list[Guard]) -> None:
        self._guards = guards

    def occupant(self, cell: Cell, besides: Guard) -> Guard | None:
        """The first other living guard that is in a cell or on its way there."""
        for number in sorted(self._visitors.get(cell, ())):
            other = self._guards[number]
            alive = other.motion is not Motion.DEAD
            if other is not besides and alive and cell in (other.target, other.cell):
                return other
        return None

    def send(self, guard: Guard, cell: Cell) -> None:
        """Give a guard its next target."""
        guard.target = cell
        self._visitors[cell].add(self._numbers[id(guard)])

    @cached_property
    def _visitors(self) -> defaultdict[Cell, set[int]]:
        """Who has been in or bound for each cell. On most ticks no guard asks."""
        visitors = defaultdict(set)
        for number, guard in enumerate(self._guards):
            visitors[guard.cell].add(number)
            visitors[guard.target].add(number)
        return visitors

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {id(guard): number for number, guard in enumerate(self._guards)}
