"""The red dice, which work once a match."""

from typing import TYPE_CHECKING

from tilecade.logic.core.events import Event, event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.die import Die

if TYPE_CHECKING:
    from tilecade.logic.dice.classic.table import Table

DEADLY_ROLLS = {"bow": (1, 2, 3, 4), "sword": (3, 4, 5, 6), "gun": (1, 2, 4, 5)}
POISONED_ROLLS = 3


class Assassin(Die):
    title, colour = "Assassin", "red"
    faces = ("bow", "bow", "sword", "sword", "gun", "gun")
    text = "The next roller dies on 1–4 (bow), 3–6 (sword) or 1, 2, 4, 5 (gun). If not, you do."

    hired_by: int | None = None

    def use(self, table: "Table") -> list[Event]:
        self.hired_by = table.turn
        return [event("aim", seat=table.turn, weapon=self.face)]

    def watch(self, table: "Table", roll: int) -> list[Event]:
        if self.hired_by is None:
            return []
        assassin, self.hired_by = self.hired_by, None
        if roll * table.multiplier in DEADLY_ROLLS[self.face]:
            return table.strike(table.turn, self.name, assassin)
        dodge = event("dodge", seat=table.turn, weapon=self.face)
        return [dodge, *table.strike(assassin, "backfire", table.turn)]


class Bomb(Die):
    title, colour = "Bomb", "red"
    faces = ("1", "2", "3", "4", "5", "6")
    text = "From the next turn, the first player to roll its number dies, friend or foe."
    precedence = 1

    planted_by: int | None = None

    def use(self, table: "Table") -> list[Event]:
        # This turn's roll has been watched already, so the bomb is live from the next.
        self.planted_by = table.turn
        return [event("plant", seat=table.turn, number=int(self.face))]

    def watch(self, table: "Table", roll: int) -> list[Event]:
        if self.planted_by is None or int(self.face) not in (roll, roll * table.multiplier):
            return []
        by, self.planted_by = self.planted_by, None
        return [event("blast", seat=table.turn), *table.strike(table.turn, self.name, by)]


class Revival(Die):
    title, colour = "Revival", "red"
    faces = ("success",) * 4 + ("failure",) * 2
    text = "Four times in six a dead teammate comes back. Otherwise you die."

    granted: bool = False

    def why_locked(self, table: "Table", holder: int) -> str | None:
        if not self.spent and not table.dead_teammates(holder):
            return "Revival is locked while the whole team lives"
        return super().why_locked(table, holder)

    def use(self, table: "Table") -> list[Event]:
        self.granted = self.face == "success"
        return [] if self.granted else table.strike(table.turn, self.name)

    def after_limit(self, table: "Table", stream: RandomStream) -> list[Event]:
        if not self.granted:
            return []
        self.granted = False
        seat = stream.choice(table.dead_teammates(table.turn))
        table.seats[seat].life = "living"
        return [event("revive", seat=seat, by=table.turn)]


class Poison(Die):
    title, colour = "Poison", "red"
    faces = ("1", "1", "2", "2", "3", "3")
    text = "The next opponent's next three rolls each count 1, 2 or 3 more."
    presence = "never"

    victim: int | None = None
    rolls_left: int = 0

    def use(self, table: "Table") -> list[Event]:
        rivals = [seat for seat in table.living_after(table.turn) if (seat - table.turn) % 2]
        if not rivals:
            return []
        self.victim, self.rolls_left = rivals[0], POISONED_ROLLS
        return [event("poison", seat=self.victim, by=table.turn, amount=int(self.face))]

    def after_roll(self, table: "Table") -> list[Event]:
        if table.turn != self.victim or not self.rolls_left:
            return []
        self.rolls_left -= 1
        return table.add(int(self.face), self.name)
