"""A League duel: the sides take turns, and each must push with another die or stop."""

from fractions import Fraction

from msgspec import field

from tilecade.logic.core.messages import N_, Message, Nn_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import dice
from tilecade.logic.dice.deluxe.dice import Colour, OwnedDie
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel, is_top_face

# For two different dice of a colour, and for three. Green is added to your count when you stop,
# red to the health that a beaten rival loses, and purple is the size of bust that is taken back.
SET_POWERS: dice.SetPowers = {"green": (1, 2), "red": (1, 2), "purple": (1, 2)}
PERKS: dict[str, Message] = {
    **{name: dice.PERKS[name] for name in ("greed", "echo", "bomb", "assassin")},
    "poison": Nn_(
        "Its two highest faces add {n} to the rival's next roll.",
        "Its two highest faces add {n} to the rival's next roll.",
    ),
    "minus": N_("If its lowest face would bust, it is taken off your count instead."),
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
    last_to_stop: int = 0

    @property
    def limit(self) -> int:
        return self.round_limit

    @property
    def finished(self) -> bool:
        return all(self.stopped) or max(self.counts) >= self.limit

    @property
    def winning_side(self) -> int | None:
        winner = super().winning_side
        return self.tie_winner(self.last_to_stop) if winner is None else winner

    def tie_winner(self, last_to_stop: int) -> int:
        crowned = [side for side in (0, 1) if "crown" in self.items[side]]
        return crowned[0] if len(crowned) == 1 else last_to_stop

    def stopping_wins(self, count: int) -> bool:
        """For the side whose turn it is, if the rival rolls no more."""
        side, rival = self.turn, 1 - self.turn
        ours, theirs = self.final_count(side, count), self.counts[rival]
        if not self.stopped[rival]:
            theirs = self.final_count(rival, theirs)
        last = side if self.stopped[rival] else rival
        return ours > theirs or (ours == theirs and self.tie_winner(last) == side)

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
            face = self.echoed(side, face, room=self.limit - 1 - count)
        if die.name == "minus" and face == die.faces[0] and count + face >= self.limit:
            return count - face
        return count + face

    def is_taken_back(self, side: int, count: int) -> bool:
        return not self.saved[side] and 0 <= count - self.limit < self.power(side, "purple")

    def busts(self, side: int, count: int) -> bool:
        return count >= self.limit and not self.is_taken_back(side, count)

    def next_counts(self) -> list[int]:
        """Each equally likely result of a push by the side whose turn it is."""
        side = self.turn
        cup = (self.hands[side][index] for index in self.cup(side))
        return [self.count_after(side, die, face) for die in cup for face in die.faces]

    def risk(self) -> Fraction:
        counts = self.next_counts()
        return Fraction(sum(self.busts(self.turn, count) for count in counts), len(counts))

    def final_count(self, side: int, count: int) -> int:
        """What a count becomes when its side stops."""
        return min(count + self.power(side, "green"), self.limit - 1)


def needs_choice(duel: LeagueDuel) -> bool:
    """Dice roll by themselves while all are safe, and a side that has won or run out stops."""
    return _can_roll(duel) and max(duel.next_counts()) >= duel.limit


def play_forced(duel: LeagueDuel, stream: RandomStream) -> None:
    """Make the move that needs no choice."""
    if _can_roll(duel):
        push(duel, stream)
    else:
        stop(duel)


def push(duel: LeagueDuel, stream: RandomStream) -> None:
    """Draw a die from the cup, unseen, and roll it."""
    side, rival = duel.turn, 1 - duel.turn
    index = stream.choice(duel.cup(side))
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
    side = duel.turn
    duel.stopped[side] = True
    duel.last_to_stop = side
    duel.add_step(side, "stop", side, 0)
    if nudge := duel.final_count(side, duel.counts[side]) - duel.counts[side]:
        duel.add_step(side, "green", side, nudge)
    _pass_turn(duel)


def _can_roll(duel: LeagueDuel) -> bool:
    has_won = duel.stopped[1 - duel.turn] and duel.stopping_wins(duel.counts[duel.turn])
    return not duel.finished and not has_won and bool(duel.cup(duel.turn))


def _pass_turn(duel: LeagueDuel) -> None:
    if not duel.stopped[1 - duel.turn]:
        duel.turn = 1 - duel.turn
