"""Who sits at the table, and what is counted for them."""

import unicodedata
from functools import lru_cache
from typing import Literal

from msgspec import Struct, field

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

Strength = Literal["simple", "sharp"]
Team = Literal["red", "blue"]

TEAMS: tuple[Team, Team] = ("red", "blue")
_DEFAULT_NAMES = (
    N_("Fox"),
    N_("Owl"),
    N_("Cat"),
    N_("Frog"),
    N_("Bear"),
    N_("Hare"),
    N_("Pig"),
    N_("Mouse"),
)
# Each seat's character. These English names are stored in states, and are the keys of the art.
CHARACTERS = tuple(map(str, _DEFAULT_NAMES))
MAX_NAME_LENGTH = 16
MAX_GIVEN_NAME_LENGTH = 10_000
# Chances are counted in thirty-sixths, which is exact for two dice.
CHANCE_SCALE = 36


class Tally(Struct, array_like=True):
    rolls: int = 0
    dice_used: int = 0
    eliminations: int = field(default=0, name="caused")
    times_out: int = field(default=0, name="suffered")
    # How much more often things went well than the odds said, in thirty-sixths.
    luck: int = 0


class Player(Struct, array_like=True):
    name: str
    person: bool
    # For a person, this is how well the bot plays when it takes their seat.
    strength: Strength
    tally: Tally = field(default_factory=Tally)


def team_of(seat: int) -> Team:
    return TEAMS[seat % 2]


@lru_cache(maxsize=16)
def cast(names: tuple[str, ...]) -> tuple[int, ...]:
    """Each seat's character. One named for a character keeps it after changing seats."""
    chosen = {seat: seat for seat, name in enumerate(names) if name == CHARACTERS[seat]}
    for seat, name in enumerate(names):
        if name in CHARACTERS and CHARACTERS.index(name) not in chosen.values():
            chosen[seat] = CHARACTERS.index(name)
    for seat in range(len(names)):
        free = [each for each in (seat, *range(len(CHARACTERS))) if each not in chosen.values()]
        if seat not in chosen:
            chosen[seat] = free[0]
    return tuple(chosen[seat] for seat in range(len(names)))


def display_name(name: str, character: int) -> str:
    """A character's own name as a message to translate, and any other name as it is."""
    return _DEFAULT_NAMES[character] if name == CHARACTERS[character] else name


def clean_name(given: str, seat: int) -> str:
    """One short line of visible text, or else the seat's character."""
    if len(given) > MAX_GIVEN_NAME_LENGTH:
        raise BadInput(
            f"the name for seat {seat} is over {MAX_GIVEN_NAME_LENGTH:,} characters long"
        )
    if any(unicodedata.category(letter) == "Cs" for letter in given):
        raise BadInput(f"the name for seat {seat} is not UTF-8 text")
    spaced = " ".join(unicodedata.normalize("NFC", given).split())
    seen = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf"))
    return seen.strip()[:MAX_NAME_LENGTH].strip() or CHARACTERS[seat]
