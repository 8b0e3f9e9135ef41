"""The purple die: corruption and the undead."""

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.dice.classic.die import Die
from tilecade.logic.dice.classic.table_protocol import TableProtocol
from tilecade.logic.dice.events import DiceEvent

DOUBLING_STACK = 4
DEADLY_STACK = 5
_KILLS_THE_UNDEAD = ("pass", "corruption")


class Corrupted(Die):
    title, colour = N_("Corrupted"), "purple"
    faces = ("pass",) * 4 + ("corrupt",) * 2
    text = N_(
        "It rolls on each of your turns. Pass swaps it with the next player's die. Corrupt adds "
        "1 corruption. At 4, rolls count double. Whoever makes it 5 is out."
    )

    stack: int = 0
    passed_by: int | None = None

    @property
    def doubles(self) -> bool:
        return self.stack >= DOUBLING_STACK

    def use(self, table: TableProtocol) -> list[Event]:
        roller = table.turn
        if self.face == "pass":
            self.passed_by = roller
            return table.eliminate(roller, "pass") if table.seats[roller].life == "undead" else []
        self.stack += 1
        events = [DiceEvent.CORRUPT(seat=roller, stack=self.stack)]
        return (
            events + table.eliminate(roller, "corruption") if self.stack == DEADLY_STACK else events
        )

    def start_turn(self, table: TableProtocol) -> list[Event]:
        if self.passed_by is None:
            return []
        by, self.passed_by = self.passed_by, None
        giver, taker = table.seats[by], table.roller
        giver.die, taker.die = taker.die, giver.die
        return [DiceEvent.SWAP(seat=table.turn, by=by, die=giver.die.name)]

    def prevent_death(self, table: TableProtocol, holder: int, cause: str) -> list[Event]:
        seat = table.seats[holder]
        if seat.life == "undead":
            return [] if cause in _KILLS_THE_UNDEAD else [DiceEvent.SHRUG(seat=holder, cause=cause)]
        if self.face == "corrupt" and self.stack < DEADLY_STACK:
            seat.life = "undead"
            return [DiceEvent.UNDEAD(seat=holder, cause=cause)]
        return []
