"""The purple die: corruption and the undead."""

from typing import TYPE_CHECKING

from tilecade.logic.core.events import Event, event
from tilecade.logic.dice.classic.die import Die

if TYPE_CHECKING:
    from tilecade.logic.dice.classic.table import Table

DOUBLING_STACK = 4
DEADLY_STACK = 5
_KILLS_THE_UNDEAD = ("pass", "corruption")


class Corrupted(Die):
    title, colour = "Corrupted", "purple"
    faces = ("pass",) * 4 + ("corrupt",) * 2
    text = (
        "Always rolled. Pass swaps it with the next player's die. Corrupt adds to the stack: "
        "4 doubles everything, 5 kills."
    )

    stack: int = 0
    passed_by: int | None = None

    @property
    def doubles(self) -> bool:
        return self.stack >= DOUBLING_STACK

    def use(self, table: "Table") -> list[Event]:
        roller = table.turn
        if self.face == "pass":
            self.passed_by = roller
            return table.strike(roller, "pass") if table.seats[roller].life == "undead" else []
        self.stack += 1
        events = [event("corrupt", seat=roller, stack=self.stack)]
        return events + table.strike(roller, "corruption") if self.stack == DEADLY_STACK else events

    def open_turn(self, table: "Table") -> list[Event]:
        if self.passed_by is None:
            return []
        by, self.passed_by = self.passed_by, None
        giver, taker = table.seats[by], table.roller
        giver.die, taker.die = taker.die, giver.die
        return [event("swap", seat=table.turn, by=by, die=giver.die.name)]

    def spare(self, table: "Table", holder: int, cause: str) -> list[Event]:
        seat = table.seats[holder]
        if seat.life == "undead":
            return [] if cause in _KILLS_THE_UNDEAD else [event("shrug", seat=holder, cause=cause)]
        if self.face == "corrupt" and self.stack < DEADLY_STACK:
            seat.life = "undead"
            return [event("undead", seat=holder, cause=cause)]
        return []
