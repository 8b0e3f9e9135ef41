"""The dice that the shop sells, and the bonuses for sets of one colour."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

Colour = Literal["white", "green", "red", "purple"]
SET_COLOURS: tuple[Colour, ...] = ("green", "red", "purple")
MAX_STARS = 3
ALIKE_TO_MERGE = 3
PIPS_A_STAR = 1


class Kind(NamedTuple):
    title: str
    colour: Colour
    price: int
    # At one star.
    faces: tuple[int, ...]


# In the order in which they roll: wild ones first, so that exact ones can finish.
KINDS = {
    "corrupted": Kind("Corrupted", "purple", 3, (1, 2, 4, 6, 8, 9)),
    "greed": Kind("Greed", "purple", 2, (1, 2, 3, 4, 6, 7)),
    "echo": Kind("Echo", "purple", 2, (1, 2, 3, 3, 4, 5)),
    "normal": Kind("Normal", "white", 1, (1, 2, 3, 4, 5, 6)),
    "bomb": Kind("Bomb", "red", 2, (1, 2, 3, 4, 5, 6)),
    "jqk": Kind("JQK", "green", 3, (4, 4, 5, 5, 6, 6)),
    "assassin": Kind("Assassin", "red", 3, (2, 3, 3, 4, 4, 5)),
    "poison": Kind("Poison", "red", 2, (2, 3, 3, 4, 5, 6)),
    "plus": Kind("Plus", "green", 1, (2, 3, 3, 4, 4, 5)),
    "own": Kind("On My Own", "green", 2, (4, 4, 4, 4, 4, 4)),
    "minus": Kind("Minus", "green", 2, (2, 2, 3, 3, 4, 4)),
}
# What a die does beyond adding its face.
PERKS = {
    "greed": "Its best two faces pay {stars} gold.",
    "echo": "Copies the face before it, if that is higher and safe.",
    "bomb": "A win does {stars} more damage.",
    "assassin": "Its best two faces take {stars} off the rival's count.",
    "poison": "Its best face pushes a rival on 30 over the limit.",
    "own": "Adds less if that is safer.",
    "minus": "Takes its face off instead if you are over.",
}

# What a colour gives for two different dice in the hand, and for three.
SET_SIZES = (2, 3)
SET_POWERS: dict[Colour, tuple[int, int]] = {"green": (1, 4), "red": (1, 4), "purple": (1, 3)}
SET_TEXTS: dict[Colour, str] = {
    "green": "a last nudge of up to {power} toward 30",
    "red": "the rival starts {power} behind",
    "purple": "you start at {power}",
}


class Owned(Struct, array_like=True):
    name: str
    stars: int = 1
    # Only the dice in the hand roll. The rest wait on the bench.
    in_hand: bool = False

    @property
    def kind(self) -> Kind:
        return KINDS[self.name]

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face + PIPS_A_STAR * (self.stars - 1) for face in self.kind.faces)

    @property
    def perk(self) -> str:
        return PERKS.get(self.name, "").format(stars=self.stars)

    @property
    def price(self) -> int:
        return int(self.kind.price * ALIKE_TO_MERGE ** (self.stars - 1))


def set_size(hand: Iterable[Owned], colour: Colour) -> int:
    return len(dict.fromkeys(die.name for die in hand if die.kind.colour == colour))


def set_power(hand: Iterable[Owned], colour: Colour) -> int:
    size = set_size(hand, colour)
    reached = [
        power for least, power in zip(SET_SIZES, SET_POWERS[colour], strict=True) if size >= least
    ]
    return max(reached, default=0)
