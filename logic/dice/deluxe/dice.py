"""The dice that the shop sells, and the bonuses for sets of one colour."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from tilecade.logic.core.messages import N_, Message, Nn_, Np_

Colour = Literal["white", "green", "red", "purple"]
SET_COLOURS: tuple[Colour, ...] = ("green", "red", "purple")
MAX_STARS = 3
COPIES_TO_MERGE = 3
PIPS_PER_STAR = 1


class DieKind(NamedTuple):
    title: Message
    colour: Colour
    price: int
    # At one star.
    faces: tuple[int, ...]


# In the order in which they roll: wild ones first, so that exact ones can finish.
KINDS = {
    "corrupted": DieKind(N_("Corrupted"), "purple", 3, (1, 2, 4, 6, 8, 9)),
    "greed": DieKind(N_("Greed"), "purple", 2, (1, 2, 3, 4, 6, 7)),
    "echo": DieKind(N_("Echo"), "purple", 2, (1, 2, 3, 3, 4, 5)),
    "normal": DieKind(Np_("die", "Normal"), "white", 1, (1, 2, 3, 4, 5, 6)),
    "bomb": DieKind(N_("Bomb"), "red", 2, (1, 2, 3, 4, 5, 6)),
    "jqk": DieKind(N_("JQK"), "green", 3, (4, 4, 5, 5, 6, 6)),
    "assassin": DieKind(N_("Assassin"), "red", 3, (2, 3, 3, 4, 4, 5)),
    "poison": DieKind(N_("Poison"), "red", 2, (2, 3, 3, 4, 5, 6)),
    "plus": DieKind(N_("Plus"), "green", 1, (2, 3, 3, 4, 4, 5)),
    "own": DieKind(N_("On My Own"), "green", 2, (4, 4, 4, 4, 4, 4)),
    "minus": DieKind(N_("Minus"), "green", 2, (2, 2, 3, 3, 4, 4)),
}
# What a die does beyond adding its face.
PERKS = {
    "greed": Nn_("Its two highest faces pay {n} gold.", "Its two highest faces pay {n} gold."),
    "echo": N_("Copies your last roll, if that is higher and does not bust."),
    "bomb": Nn_(
        "When you win, the rival loses {n} more health.",
        "When you win, the rival loses {n} more health.",
    ),
    "assassin": Nn_(
        "Its two highest faces take {n} off the rival's count.",
        "Its two highest faces take {n} off the rival's count.",
    ),
    "poison": N_("Its highest face makes a rival who ends on 30 bust."),
    "own": N_("Adds less if its roll would bust."),
    "minus": N_("If you reach the limit, its roll is taken off your count."),
}

# What a colour gives for two different dice in the hand, and for three.
SET_SIZES = (2, 3)
SetPowers = dict[Colour, tuple[int, int]]
SET_POWERS: SetPowers = {"green": (1, 4), "red": (1, 4), "purple": (1, 3)}


class OwnedDie(Struct, array_like=True):
    name: str
    stars: int = 1
    # Only the dice in the hand roll. The rest wait on the bench.
    in_hand: bool = False

    @property
    def kind(self) -> DieKind:
        return KINDS[self.name]

    @property
    def faces(self) -> tuple[int, ...]:
        return _faces(self.name, self.stars)

    @property
    def price(self) -> int:
        return int(self.kind.price * COPIES_TO_MERGE ** (self.stars - 1))


@cache
def _faces(name: str, stars: int) -> tuple[int, ...]:
    return tuple(face + PIPS_PER_STAR * (stars - 1) for face in KINDS[name].faces)


def set_size(hand: Iterable[OwnedDie], colour: Colour) -> int:
    return len(dict.fromkeys(die.name for die in hand if die.kind.colour == colour))


def set_power(hand: Iterable[OwnedDie], colour: Colour, powers: SetPowers = SET_POWERS) -> int:
    size = set_size(hand, colour)
    reached = [
        power for least, power in zip(SET_SIZES, powers[colour], strict=True) if size >= least
    ]
    return max(reached, default=0)
