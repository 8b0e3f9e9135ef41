"""A League duel: the sides take turns, and each must push with another die or stop."""

from fractions import Fraction

from msgspec import field

from tilecade.logic.core.messages import N_, Message, Nn_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import dice
from tilecade.logic.dice.deluxe.dice import Colour, OwnedDie
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel, is_top_face

# For two different dice of a colour, and for three. Green is added to your count when you stop,
# red is taken off the rival's when they stop, and purple is the size of bust that is taken back.
SET_POWERS: dice.SetPowers = {"green": (1, 2), "red": (1, 2), "purple": (2, 5)}
PERKS: dict[str, Message] = {
    **{name: dice.PERKS[name] for name in ("greed", "echo", "bomb", "assassin")},
    "poison": Nn_(
        "Its two highest faces add {n} to the rival's next roll.",
        "Its two highest faces add {n} to the rival's next roll.",
    ),
    "minus": N_("If its roll would bust, it is taken off your count instead."),
}


class LeagueDuel(Duel):
    round_limit: int = LIMIT
    # The rest are by side.
    items: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    stopped: list[bool] = field(default_factory=lambda: [False, False])
    # What will be added to the next roll.
    poison: list[int] = field(default_factory=lambda: [0, 0])
    # Whether the purple set has taken back a bust.
    saved: list[bool] = field(default_factory=lambda: [False, False])
    turn: int = 0

    @property
    def limit(self) -> int:
        return self.round_limit

    @property
    def finished(self) -> bool:
        return all(self.stopped) or max(self.counts) >= self.limit

    @property
    def winning_side(self) -> int | None:
        crowned = [side for side in (0, 1) if "crown" in self.items[side]]
        winner = super().winning_side
        return crowned[0] if winner is None and len(crowned) == 1 else winner

    def power(self, side: int, colour: Colour) -> int:
        return dice.set_power(self.hands[side], colour, SET_POWERS)

    def cup(self, side: int) -> list[int]:
        """The indexes of the dice that a side has yet to roll."""
        rolled = [each.die_index for each in self.steps if each.side == side]
        return [index for index in range(len(self.hands[side])) if index not in rolled]

    def count_after(self, side: int, die: OwnedDie, face: int) -> int:
        """Before the purple set can take it back."""
        count = self.counts[side] + self.poison[side]
        if die.name == "echo":
            before = [each.face for each in self.steps if each.side == side and each.face][-1:]
            face = max([face, *(each for each in before if count + each < self.limit)])
        if die.name == "minus" and count + face >= self.limit:
            return count - face
        return count + face

    def is_taken_back(self, side: int, count: int) -> bool:
        return not self.saved[side] and 0 <= count - self.limit < self.power(side, "purple")

    def busts(self, side: int, count: int) -> bool:
        return count >= self.limit and not self.is_taken_back(side, count)

    def risk(self, side: int, index: int) -> Fraction:
        die = self.hands[side][index]
        busts = sum(self.busts(side, self.count_after(side, die, face)) for face in die.faces)
        return Fraction(busts, len(die.faces))

    def final_count(self, side: int, count: int) -> int:
        """What a count becomes when its side stops."""
        return min(count + self.power(side, "green"), self.limit - 1) - self.power(1 - side, "red")


def needs_choice(duel: LeagueDuel) -> bool:
    """Dice roll by themselves while the next is safe, and a side that has won or run out stops."""
    side = duel.turn
    if duel.finished or not (cup := duel.cup(side)) or _has_won(duel):
        return False
    return duel.counts[side] + duel.poison[side] + duel.hands[side][cup[0]].faces[-1] >= duel.limit


def play_forced(duel: LeagueDuel, stream: RandomStream) -> None:
    """Make the move that needs no choice."""
    if (cup := duel.cup(duel.turn)) and not _has_won(duel):
        push(duel, cup[0], stream)
    else:
        stop(duel)


def push(duel: LeagueDuel, index: int, stream: RandomStream) -> None:
    side, rival = duel.turn, 1 - duel.turn
    die, before = duel.hands[side][index], duel.counts[side]
    face = stream.choice(die.faces)
    count = duel.count_after(side, die, face)
    duel.poison[side] = 0
    duel.add_step(side, die.name, side, count - before, index, face)
    if duel.is_taken_back(side, count):
        duel.saved[side] = True
        duel.add_step(side, "purple", side, before - count)
    if is_top_face(die, face) and not duel.finished:
        if die.name == "assassin":
            duel.add_step(side, die.name, rival, -die.stars)
        elif die.name == "poison" and not duel.stopped[rival]:
            duel.poison[rival] += die.stars
            duel.add_step(side, die.name, rival, 0)
    _pass_turn(duel)


def stop(duel: LeagueDuel) -> None:
    side, rival = duel.turn, 1 - duel.turn
    duel.stopped[side] = True
    duel.add_step(side, "stop", side, 0)
    if nudge := min(duel.power(side, "green"), duel.limit - 1 - duel.counts[side]):
        duel.add_step(side, "green", side, nudge)
    if cut := duel.power(rival, "red"):
        duel.add_step(rival, "red", side, -cut)
    _pass_turn(duel)


def _has_won(duel: LeagueDuel) -> bool:
    side, rival = duel.turn, 1 - duel.turn
    return duel.stopped[rival] and duel.final_count(side, duel.counts[side]) > duel.counts[rival]


def _pass_turn(duel: LeagueDuel) -> None:
    if not duel.stopped[1 - duel.turn]:
        duel.turn = 1 - duel.turn
