"""The red dice, which work once a match."""

from msgspec import field

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.die import Die
from tilecade.logic.dice.classic.table_protocol import TableProtocol
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.refusals import Refusal

DEADLY_ROLLS = {"bow": (1, 2, 3, 4), "sword": (3, 4, 5, 6), "gun": (1, 2, 4, 5)}
POISONED_ROLLS = 3


class Assassin(Die):
    title, colour = N_("Assassin"), "red"
    faces = ("bow", "bow", "sword", "sword", "gun", "gun")
    text = N_("Four times in six, the next player to roll is out. Otherwise you are out.")

    aimed_by: int | None = field(default=None, name="hired_by")

    def use(self, table: TableProtocol) -> list[Event]:
        self.aimed_by = table.turn
        return [DiceEvent.AIM(seat=table.turn, weapon=self.face)]

    def before_roll(self, table: TableProtocol, roll: int) -> list[Event]:
        if self.aimed_by is None:
            return []
        assassin, self.aimed_by = self.aimed_by, None
        if roll * table.multiplier in DEADLY_ROLLS[self.face]:
            return table.eliminate(table.turn, self.name, assassin)
        dodge = DiceEvent.DODGE(seat=table.turn, weapon=self.face)
        return [dodge, *table.eliminate(assassin, "backfire", table.turn)]


class Bomb(Die):
    title, colour = N_("Bomb"), "red"
    faces = ("1", "2", "3", "4", "5", "6")
    text = N_("Picks a number. The first player to roll it is out, even a teammate or you.")
    priority = 1

    planted_by: int | None = None

    def use(self, table: TableProtocol) -> list[Event]:
        # This turn's roll has been checked already, so the bomb is live from the next.
        self.planted_by = table.turn
        return [DiceEvent.PLANT(seat=table.turn, number=int(self.face))]

    def is_set_off(self, table: TableProtocol, roll: int) -> bool:
        return int(self.face) in (roll, roll * table.multiplier)

    def before_roll(self, table: TableProtocol, roll: int) -> list[Event]:
        if self.planted_by is None or not self.is_set_off(table, roll):
            return []
        by, self.planted_by = self.planted_by, None
        return [DiceEvent.BLAST(seat=table.turn), *table.eliminate(table.turn, self.name, by)]


class Revival(Die):
    title, colour = N_("Revival"), "red"
    faces = ("success",) * 4 + ("failure",) * 2
    text = N_("Four times in six, a teammate who is out comes back. Otherwise you are out.")

    succeeded: bool = field(default=False, name="granted")

    def why_locked(self, table: TableProtocol, holder: int) -> Message | None:
        if not self.spent and not table.dead_teammates(holder):
            return Refusal.NOBODY_TO_REVIVE()
        return super().why_locked(table, holder)

    def use(self, table: TableProtocol) -> list[Event]:
        self.succeeded = self.face == "success"
        return [] if self.succeeded else table.eliminate(table.turn, self.name)

    def after_limit(self, table: TableProtocol, stream: RandomStream) -> list[Event]:
        if not self.succeeded:
            return []
        self.succeeded = False
        seat = stream.choice(table.dead_teammates(table.turn))
        table.seats[seat].life = "living"
        return [DiceEvent.REVIVE(seat=seat, by=table.turn)]


class Poison(Die):
    title, colour = N_("Poison"), "red"
    faces = ("1", "1", "2", "2", "3", "3")
    text = N_("Adds 1, 2 or 3 to the next rival's roll, for three turns.")
    deal_rule = "never"

    victim: int | None = None
    rolls_left: int = 0

    def use(self, table: TableProtocol) -> list[Event]:
        rivals = [
            seat for seat in table.living_after(table.turn) if table.are_rivals(seat, table.turn)
        ]
        if not rivals:
            return []
        self.victim, self.rolls_left = rivals[0], POISONED_ROLLS
        return [DiceEvent.POISON(seat=self.victim, by=table.turn, amount=int(self.face))]

    def after_roll(self, table: TableProtocol) -> list[Event]:
        if table.turn != self.victim or not self.rolls_left:
            return []
        self.rolls_left -= 1
        return table.add(int(self.face), self.name)
