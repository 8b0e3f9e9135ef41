"""The green dice, which work once a round."""

from typing import TYPE_CHECKING

from tilecade.logic.core.events import Event, event
from tilecade.logic.dice.classic.die import Die

if TYPE_CHECKING:
    from tilecade.logic.dice.classic.table import Table


class Plus(Die):
    title, colour = "Plus", "green"
    faces = ("+1", "+1", "+2", "+2", "+3", "+3")
    text = "Adds 1, 2 or 3 to the count."

    def use(self, table: "Table") -> list[Event]:
        return table.add(int(self.face), self.name)


class Minus(Die):
    title, colour = "Minus", "green"
    faces = ("-1", "-1", "-2", "-2", "-3", "-3")
    text = "Takes 1, 2 or 3 off the count."

    def use(self, table: "Table") -> list[Event]:
        return table.add(int(self.face), self.name)


class Extend(Die):
    title, colour = "Extend", "green"
    faces = ("1", "2", "3", "4", "5", "20")
    text = "Raises this round's limit by 1 to 5, or by 20."

    def use(self, table: "Table") -> list[Event]:
        amount = int(self.face) * table.multiplier
        table.limit += amount
        return [event("extend", seat=table.turn, amount=amount, limit=table.limit)]


class JQK(Die):
    title, colour = "JQK", "green"
    faces = ("J", "J", "Q", "Q", "K", "K")
    text = "J skips the next player, Q reverses the direction, K gives you another turn."

    waiting: bool = False

    def use(self, table: "Table") -> list[Event]:
        if self.face != "Q":
            self.waiting = True
            return []
        table.direction *= -1
        return [event("reverse", seat=table.turn)]

    def steer(self, table: "Table", last_roller: int) -> list[Event]:
        if not self.waiting:
            return []
        self.waiting = False
        if self.face == "J":
            skipped, table.turn = table.turn, table.next_living(table.turn)
            return [event("skip", seat=skipped)]
        if not table.seats[last_roller].alive:
            return []
        table.turn = last_roller
        return [event("again", seat=last_roller)]


class Delay(Die):
    title, colour = "Delay", "green"
    faces = ("-3", "-3", "-3", "+2", "+2", "+2")
    text = "Either −3 now, or +2 as the next turn starts, which can put that player out."

    left_by: int | None = None

    def use(self, table: "Table") -> list[Event]:
        if int(self.face) < 0:
            return table.add(int(self.face), self.name)
        self.left_by = table.turn
        return [event("delay", seat=table.turn, amount=int(self.face) * table.multiplier)]

    def open_turn(self, table: "Table") -> list[Event]:
        if self.left_by is None:
            return []
        by, self.left_by = self.left_by, None
        return table.add(int(self.face), self.name) + table.test_limit(self.name, by)


class OnMyOwn(Die, tag="own"):
    title, colour = "On My Own", "green"
    faces = ("?",) * 6
    text = "See the normal die, then choose to add 1 or 2."
    choices = (1, 2)

    def choose(self, table: "Table", choice: int) -> list[Event]:
        return table.add(choice, self.name)
