"""The green dice, which work once a round."""

from msgspec import field

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Np_
from tilecade.logic.dice.classic.die import Die
from tilecade.logic.dice.classic.table_protocol import TableProtocol
from tilecade.logic.dice.events import DiceEvent


class Plus(Die):
    title, colour = N_("Plus"), "green"
    faces = ("+1", "+1", "+2", "+2", "+3", "+3")
    text = N_("Adds 1, 2 or 3 to the count.")

    def use(self, table: TableProtocol) -> list[Event]:
        return table.add(int(self.face), self.name)


class Minus(Die):
    title, colour = N_("Minus"), "green"
    faces = ("-1", "-1", "-2", "-2", "-3", "-3")
    text = N_("Takes 1, 2 or 3 off the count.")

    def use(self, table: TableProtocol) -> list[Event]:
        return table.add(int(self.face), self.name)


class Extend(Die):
    title, colour = N_("Extend"), "green"
    faces = ("1", "2", "3", "4", "5", "20")
    text = N_("Raises this round's limit by 1 to 5, or by 20.")

    def use(self, table: TableProtocol) -> list[Event]:
        amount = int(self.face) * table.multiplier
        table.limit += amount
        return [DiceEvent.EXTEND(seat=table.turn, amount=amount, limit=table.limit)]


class JQK(Die):
    title, colour = N_("JQK"), "green"
    faces = ("J", "J", "Q", "Q", "K", "K")
    text = N_("J skips the next player, Q reverses the order, and K makes you go again.")

    waiting: bool = False

    def use(self, table: TableProtocol) -> list[Event]:
        if self.face != "Q":
            self.waiting = True
            return []
        table.direction *= -1
        return [DiceEvent.REVERSE(seat=table.turn)]

    def redirect_turn(self, table: TableProtocol, last_roller: int) -> list[Event]:
        if not self.waiting:
            return []
        self.waiting = False
        if self.face == "J":
            skipped, table.turn = table.turn, table.next_living(table.turn)
            return [DiceEvent.SKIP(seat=skipped)]
        if not table.seats[last_roller].alive:
            return []
        table.turn = last_roller
        return [DiceEvent.AGAIN(seat=last_roller)]


class Delay(Die):
    title, colour = Np_("die", "Delay"), "green"
    faces = ("-3", "-3", "-3", "+2", "+2", "+2")
    text = N_("Takes 3 off the count now, or adds 2 when the next player's turn starts.")

    delayed_by: int | None = field(default=None, name="left_by")

    def use(self, table: TableProtocol) -> list[Event]:
        if int(self.face) < 0:
            return table.add(int(self.face), self.name)
        self.delayed_by = table.turn
        return [DiceEvent.DELAY(seat=table.turn, amount=int(self.face) * table.multiplier)]

    def start_turn(self, table: TableProtocol) -> list[Event]:
        if self.delayed_by is None:
            return []
        by, self.delayed_by = self.delayed_by, None
        return table.add(int(self.face), self.name) + table.check_limit(self.name, by)


class OnMyOwn(Die, tag="own"):
    title, colour = N_("On My Own"), "green"
    faces = ("?",) * 6
    text = N_("After you see your roll, you add 1 or 2 to it.")
    choices = (1, 2)

    def choose(self, table: TableProtocol, choice: int) -> list[Event]:
        return table.add(choice, self.name)
