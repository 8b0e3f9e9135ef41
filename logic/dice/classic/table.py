"""One match as everybody sees it. It holds no random stream, so bots may look at all of it."""

from collections.abc import Sequence

from msgspec import Struct

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import Message
from tilecade.logic.dice.classic.deal import SpecialDie
from tilecade.logic.dice.classic.table_protocol import Life
from tilecade.logic.dice.events import DiceEvent

LIMIT = 31


class Seat(Struct, array_like=True):
    die: SpecialDie
    life: Life = "living"

    @property
    def alive(self) -> bool:
        return self.life != "dead"


class Table(Struct):
    seats: list[Seat]
    turn: int = 0
    direction: int = 1
    count: int = 0
    limit: int = LIMIT
    round: int = 1
    round_over: bool = False
    # Who rolled before this turn, in this round.
    last_roller: int | None = None

    @property
    def roller(self) -> Seat:
        return self.seats[self.turn]

    @property
    def dice(self) -> list[SpecialDie]:
        return [seat.die for seat in self.seats]

    @property
    def gap(self) -> int:
        return self.limit - self.count

    @property
    def multiplier(self) -> int:
        return 2 if any(seat.die.doubles for seat in self.seats) else 1

    @property
    def living_sides(self) -> list[int]:
        living = (self.side_of(number) for number, seat in enumerate(self.seats) if seat.alive)
        return list(dict.fromkeys(living))

    @property
    def may_add_special(self) -> bool:
        """Whether the roller is free to choose their special die."""
        return not self.roller.die.forced and self.why_locked(self.turn) is None

    def side_of(self, seat: int) -> int:
        return seat % 2

    def are_rivals(self, seat: int, other: int) -> bool:
        return self.side_of(seat) != self.side_of(other)

    def has_shield(self, seat: int) -> bool:
        return False

    def why_locked(self, seat: int) -> Message | None:
        return self.seats[seat].die.why_locked(self, seat)

    def living_after(self, seat: int) -> list[int]:
        """In the order of play, ending with the seat itself if it is alive."""
        size = len(self.seats)
        ring = ((seat + step * self.direction) % size for step in range(1, size + 1))
        return [each for each in ring if self.seats[each].alive]

    def next_living(self, seat: int) -> int:
        return self.living_after(seat)[0]

    def dead_teammates(self, seat: int) -> list[int]:
        team = (each for each in range(len(self.seats)) if not self.are_rivals(seat, each))
        return [each for each in team if each != seat and not self.seats[each].alive]

    def add(self, amount: int, source: str) -> list[Event]:
        amount *= self.multiplier
        self.count += amount
        return [DiceEvent.COUNT(source=source, amount=amount, count=self.count)]

    def refresh(self) -> None:
        """A new round has begun."""
        for die in self.dice:
            if die.colour == "green":
                die.spent = False

    def check_rolls(self, rolls: Sequence[int]) -> list[Event]:
        """What the normal dice do together, beyond adding to the count."""
        return []

    def check_limit(self, cause: str, by: int | None) -> list[Event]:
        return self.eliminate(self.turn, cause, by) if self.count >= self.limit else []

    def eliminate(self, seat: int, cause: str, by: int | None = None) -> list[Event]:
        """Put a player out, unless their die saves them. The round ends either way."""
        struck = self.seats[seat]
        if not struck.alive:
            return []
        self.round_over = True
        if spared := struck.die.prevent_death(self, seat, cause):
            return spared
        struck.life = "dead"
        return [DiceEvent.ELIMINATED(seat=seat, cause=cause, by=by)]
