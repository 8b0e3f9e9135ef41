"""Party's table: sides, stars and shields on top of the classic one."""

from collections.abc import Sequence

from msgspec import field

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import Message
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.refusals import Refusal

MAX_DICE = 3
STARS_FOR_SHIELD = 5


def is_snake_eyes(rolls: Sequence[int]) -> bool:
    return rolls.count(1) >= 2


class PartyTable(Table):
    solo: bool = False
    # By seat.
    stars: list[int] = field(default_factory=list)
    shields: list[bool] = field(default_factory=list)
    # Whose shield broke in this round. It stops all that one turn does.
    shielded: list[int] = field(default_factory=list)
    # Whether those who are out have had this round's move.
    haunted: bool = False

    def side_of(self, seat: int) -> int:
        return seat if self.solo else seat % 2

    def has_shield(self, seat: int) -> bool:
        return self.shields[seat]

    def why_locked(self, seat: int) -> Message | None:
        die = self.seats[seat].die
        if die.spent:
            return Refusal.NEEDS_REARMING(die=die.title, n=MAX_DICE)
        return super().why_locked(seat)

    def check_rolls(self, rolls: Sequence[int]) -> list[Event]:
        return self.eliminate(self.turn, "snake-eyes") if is_snake_eyes(rolls) else []

    def eliminate(self, seat: int, cause: str, by: int | None = None) -> list[Event]:
        if seat in self.shielded:
            return []
        if not (self.shields[seat] and self.seats[seat].alive):
            return super().eliminate(seat, cause, by)
        self.shields[seat], self.round_over = False, True
        self.shielded.append(seat)
        return [DiceEvent.SHIELD_BREAK(seat=seat, cause=cause, by=by)]

    def refresh(self) -> None:
        """No die comes back by itself: it has to be re-armed."""
        self.shielded, self.haunted = [], False

    def stars_for(self, dice: int) -> int:
        """What the roller earns by surviving so many dice. Nobody holds two shields."""
        return 0 if self.shields[self.turn] else dice - 1

    def rearms(self, dice: int) -> bool:
        """Whether surviving so many dice gives the roller's special die back."""
        return dice == MAX_DICE and self.roller.die.spent

    def reward(self, dice: int, used_special: bool) -> list[Event]:
        seat, events = self.turn, []
        if not self.roller.alive or seat in self.shielded:
            return []
        if self.rearms(dice) and not used_special:
            self.roller.die.spent = False
            events.append(DiceEvent.REARM(seat=seat, die=self.roller.die.name))
        if stars := self.stars_for(dice):
            self.stars[seat] += stars
            events.append(DiceEvent.STAR(seat=seat, amount=stars))
        if self.stars[seat] >= STARS_FOR_SHIELD:
            self.stars[seat], self.shields[seat] = 0, True
            events.append(DiceEvent.SHIELD(seat=seat))
        return events
