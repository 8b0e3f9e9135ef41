"""Who sits at the table, and what is counted for them."""

import unicodedata
from typing import Literal

from msgspec import Struct, field

from tilecade.logic.core.errors import BadInput

Strength = Literal["simple", "sharp"]
Team = Literal["red", "blue"]

TEAMS: tuple[Team, Team] = ("red", "blue")
CHARACTERS = ("Fox", "Owl", "Cat", "Frog", "Bear", "Hare", "Pig", "Mouse")
NAME_CHARACTERS = 16
LONGEST_GIVEN_NAME = 10_000
# Chances are counted in thirty-sixths, which is exact for two dice.
CERTAIN = 36


class Tally(Struct, array_like=True):
    rolls: int = 0
    dice_used: int = 0
    caused: int = 0
    suffered: int = 0
    # How much more often things went well than the odds said, in thirty-sixths.
    luck: int = 0


class Player(Struct, array_like=True):
    name: str
    person: bool
    # For a person, this is how well the bot plays when it stands in.
    strength: Strength
    tally: Tally = field(default_factory=Tally)


def team_of(seat: int) -> Team:
    return TEAMS[seat % 2]


def tidy_name(given: str, seat: int) -> str:
    """One short line of visible text, or else the seat's character."""
    if len(given) > LONGEST_GIVEN_NAME:
        raise BadInput(f"the name for seat {seat} is over {LONGEST_GIVEN_NAME:,} characters long")
    if any(unicodedata.category(letter) == "Cs" for letter in given):
        raise BadInput(f"the name for seat {seat} is not UTF-8 text")
    spaced = " ".join(unicodedata.normalize("NFC", given).split())
    seen = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf"))
    return seen.strip()[:NAME_CHARACTERS].strip() or CHARACTERS[seat]
