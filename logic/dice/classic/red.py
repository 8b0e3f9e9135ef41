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
    text = N_("The next roller dies on 1–4 (bow), 3–6 (sword) or 1, 2, 4, 5 (gun). If not, you do.")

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
    text = N_("From the next turn, the first player to roll its number dies, friend or foe.")
    priority = 1

    planted_by: int | None = None

    def use(self, table: TableProtocol) -> list[Event]:
        # This turn's roll has been checked already, so the bomb is live from the next.
        self.planted_by = table.turn
        return [DiceEvent.PLANT(seat=table.turn, number=int(self.face))]

    def before_roll(self, table: TableProtocol, roll: int) -> list[Event]:
        if self.planted_by is None or int(self.face) not in (roll, roll * table.multiplier):
            return []
        by, self.planted_by = self.planted_by, None
        return [DiceEvent.BLAST(seat=table.turn), *table.eliminate(table.turn, self.name, by)]


class Revival(Die):
    title, colour = N_("Revival"), "red"
    faces = ("success",) * 4 + ("failure",) * 2
    text = N_("Four times in six a dead teammate comes back. Otherwise you die.")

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
    text = N_("The next opponent's next three rolls each count 1, 2 or 3 more.")
    deal_rule = "never"

    victim: int | None = None
    rolls_left: int = 0

    def use(self, table: TableProtocol) -> list[Event]:
        rivals = [seat for seat in table.living_after(table.turn) if (seat - table.turn) % 2]
        if not rivals:
            return []
        self.victim, self.rolls_left = rivals[0], POISONED_ROLLS
        return [DiceEvent.POISON(seat=self.victim, by=table.turn, amount=int(self.face))]

    def after_roll(self, table: TableProtocol) -> list[Event]:
        if table.turn != self.victim or not self.rolls_left:
            return []
        self.rolls_left -= 1
        return table.add(int(self.face), self.name)
