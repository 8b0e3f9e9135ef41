"""A duel: two hands roll by themselves, and the nearer to 31 without reaching it wins."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct, field

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe.dice import KINDS, OwnedDie, set_power

LIMIT = 31
BEST = LIMIT - 1
# A die is not rolled when more than this many of its faces would reach the limit.
RISKY_FACES = 2

_ORDER = {name: index for index, name in enumerate(KINDS)}


class DuelStep(Struct, array_like=True):
    """One thing that happens in a duel, by the side that does it."""

    side: int
    # A die's name, or a colour for its set bonus.
    source: str
    # The die's index in its hand and the face that it rolled, which is 0 if it was not rolled.
    die_index: int | None = field(name="place")
    face: int
    # Both counts afterwards.
    counts: tuple[int, int]


class Duel(Struct, array_like=True):
    seats: tuple[int, int]
    hands: tuple[list[OwnedDie], list[OwnedDie]]
    # The second side is only a copy of that seat's dice, and nothing happens to its owner.
    against_copy: bool = False
    steps: list[DuelStep] = field(default_factory=list, name="beats")

    @property
    def limit(self) -> int:
        return LIMIT

    @property
    def finished(self) -> bool:
        """Whether it has all its steps. In Deluxe they are all rolled at once."""
        return True

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides that are real players, and not copies."""
        return (0,) if self.against_copy else (0, 1)

    @property
    def counts(self) -> tuple[int, int]:
        return self.steps[-1].counts if self.steps else (0, 0)

    @property
    def winning_side(self) -> int | None:
        """None for a tie or a double bust."""
        limit = self.limit
        first, second = ((count < limit, count * (count < limit)) for count in self.counts)
        return None if first == second else int(second > first)

    def rolls(self, side: int) -> list[tuple[OwnedDie, int]]:
        """Each die that a side has rolled, with its face."""
        return [
            (self.hands[side][step.die_index], step.face)
            for step in self.steps
            if step.side == side and step.die_index is not None and step.face
        ]

    def rolled(self, side: int, name: str) -> list[tuple[OwnedDie, int]]:
        return [(die, face) for die, face in self.rolls(side) if die.name == name]

    def echoed(self, side: int, face: int, room: int) -> int:
        """What Echo adds: its face, or its side's last if that is higher and there is room."""
        last = [step.face for step in self.steps if step.side == side and step.face][-1:]
        return max([face, *(each for each in last if each <= room)])

    def add_step(
        self,
        side: int,
        source: str,
        changed: int,
        amount: int,
        die_index: int | None = None,
        face: int = 0,
    ) -> None:
        counts = list(self.counts)
        counts[changed] += amount
        self.steps.append(DuelStep(side, source, die_index, face, (counts[0], counts[1])))


def in_rolling_order(hand: Sequence[OwnedDie]) -> list[OwnedDie]:
    copies = [OwnedDie(die.name, die.stars, True) for die in hand]
    return sorted(copies, key=lambda die: (_ORDER[die.name], -die.stars))


def is_top_face(die: OwnedDie, face: int) -> bool:
    return face >= die.faces[-2]


def fight(duel: Duel, stream: RandomStream) -> None:
    sides = (0, 1)
    for side in sides:
        if power := set_power(duel.hands[side], "purple"):
            duel.add_step(side, "purple", side, power)
    for side in sides:
        _lower_rival(duel, side, "red", set_power(duel.hands[side], "red"))
    for die_index, pair in enumerate(zip_longest(*duel.hands)):
        for side, die in enumerate(pair):
            if die:
                _roll(duel, side, die_index, stream)
    for side in sides:
        if nudge := max(0, min(set_power(duel.hands[side], "green"), BEST - duel.counts[side])):
            duel.add_step(side, "green", side, nudge)
    for side in sides:
        _poison(duel, side)


def _roll(duel: Duel, side: int, die_index: int, stream: RandomStream) -> None:
    die, room = duel.hands[side][die_index], BEST - duel.counts[side]
    rescuing = die.name == "minus" and room < 0
    if die.name == "own":
        skipped = room <= 0
    else:
        skipped = not rescuing and sum(face > room for face in die.faces) > RISKY_FACES
    face = amount = 0 if skipped else stream.choice(die.faces)
    if rescuing:
        amount = -face
    elif die.name == "own":
        amount = min(face, max(room, 0))
    elif die.name == "echo" and face:
        amount = duel.echoed(side, face, room)
    duel.add_step(side, die.name, side, amount, die_index, face)
    if die.name == "assassin" and is_top_face(die, face):
        _lower_rival(duel, side, die.name, die.stars)


def _lower_rival(duel: Duel, side: int, source: str, amount: int) -> None:
    """Nothing is taken off a rival who is over, since that would save them."""
    if amount and duel.counts[1 - side] < LIMIT:
        duel.add_step(side, source, 1 - side, -amount)


def _poison(duel: Duel, side: int) -> None:
    rival = 1 - side
    best_poison = any(face == die.faces[-1] for die, face in duel.rolled(side, "poison"))
    if best_poison and duel.counts[rival] == BEST:
        duel.add_step(side, "poison", rival, 1)


def forecast(hand: Sequence[OwnedDie], tries: int) -> list[int]:
    """Counts that a hand might reach unopposed. It draws on a stream of its own."""
    stream, ordered = RandomStream.seeded("forecast"), in_rolling_order(hand)
    duels = [Duel((0, 0), (ordered, [])) for _ in range(tries)]
    for duel in duels:
        fight(duel, stream)
    return [duel.counts[0] for duel in duels]
