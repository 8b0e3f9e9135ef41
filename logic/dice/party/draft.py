"""Which special dice a match offers, and what comes with each."""

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import Nn_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.deal import DICE, Pool, set_to
from tilecade.logic.dice.players import CHARACTERS

MOST_OFFERS = len(CHARACTERS) + 1
# The weaker a die, the more stars its holder starts with.
STARTING_STARS = {
    "plus": 2,
    "minus": 1,
    "extend": 1,
    "jqk": 2,
    "delay": 1,
    "own": 2,
    "assassin": 0,
    "bomb": 2,
    "revival": 0,
    "poison": 1,
    "corrupted": 2,
}
# Without teams, saving yourself is worth more, and harming one of many rivals less.
SOLO_STARS = STARTING_STARS | {"extend": 0, "assassin": 1, "poison": 2}
# With fewer, somebody has no teammate to revive.
MIN_SEATS_FOR_REVIVAL = 4


def starting_stars(die: str, solo: bool) -> int:
    return (SOLO_STARS if solo else STARTING_STARS)[die]


def usable(pool: Pool, seats: int, solo: bool) -> Pool:
    return pool | {"revival": "never"} if solo or seats < MIN_SEATS_FOR_REVIVAL else pool


def check_pool(pool: Pool, seats: int) -> None:
    if (allowed := len(DICE) - len(set_to("never", list(DICE), pool))) < seats:
        raise BadInput(
            Nn_(
                "{seats} players need {seats} special dice, but only {n} is allowed",
                "{seats} players need {seats} special dice, but only {n} are allowed",
                seats=seats,
                n=allowed,
            )
        )


def offers(pool: Pool, seats: int, stream: RandomStream) -> list[str]:
    """One more than there are seats, so that the last to pick has a choice too."""
    always, maybe = (set_to(rule, list(DICE), pool) for rule in ("always", "maybe"))
    stream.shuffle(maybe)
    drawn = always + maybe[: max(0, seats + 1 - len(always))]
    stream.shuffle(drawn)
    return drawn
