"""The lasting upgrades that stars buy. A run is given them as an option, so a replay has them."""

from collections.abc import Mapping
from typing import NamedTuple

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.values import quoted

TOP_RANK = 3


class Upgrade(NamedTuple):
    # A percentage, or for `purse` an amount of gold.
    per_rank: int
    # The upgrade that must have a rank first.
    needs: str = ""


UPGRADES = {
    "steel": Upgrade(6),
    "reach": Upgrade(4, "steel"),
    "sorcery": Upgrade(6),
    "haste": Upgrade(12, "sorcery"),
    "valour": Upgrade(15),
    "purse": Upgrade(25, "valour"),
}


class Bonuses(NamedTuple):
    """What the ranks of each upgrade add up to."""

    steel: int = 0
    reach: int = 0
    sorcery: int = 0
    haste: int = 0
    valour: int = 0
    purse: int = 0


def stars_spent(ranks: Mapping[str, int]) -> int:
    """A rank costs as many stars as its number."""
    return sum(rank * (rank + 1) // 2 for rank in ranks.values())


def format_ranks(ranks: Mapping[str, int]) -> str:
    return ",".join(f"{name}:{rank}" for name, rank in ranks.items() if rank)


def parse_bonuses(text: str) -> Bonuses:
    """From the form `steel:2,reach:1`."""
    amounts = {}
    for word in filter(None, map(str.strip, text.split(","))):
        name, _, rank = word.partition(":")
        if name not in UPGRADES or rank not in map(str, range(TOP_RANK + 1)):
            raise BadInput(
                f"option upgrades: write {quoted(word)} as NAME:RANK, with a rank up to "
                f"{TOP_RANK} and one of {', '.join(UPGRADES)}"
            )
        amounts[name] = UPGRADES[name].per_rank * int(rank)
    return Bonuses(**amounts)
