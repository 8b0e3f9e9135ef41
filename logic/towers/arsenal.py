"""The kinds of tower: what each costs and does at each level."""

from functools import cache
from typing import NamedTuple

from tilecade.logic.towers.units import BEATS, TENTH, TICK_RATE, UNITS

TOP_LEVEL = 5
FUSION_PRICE = 300
SALE_PERCENT = 60


class Design(NamedTuple):
    """A tower at level 1. Lengths are in tenths of a tile, and times in tenths of a second."""

    price: int
    damage: int
    reach: int
    cooldown: int
    shot_speed: int  # tiles a second
    splash: int = 0
    slow: int = 0  # percent
    poison: int = 0
    # The rest count only in a siege.
    critical: int = 0  # percent of shots
    jumps: int = 0
    against_shields: int = 100  # percent of its damage


DESIGNS = {
    "arrow": Design(50, 8, 30, 4, 8, critical=15, against_shields=25),
    "cannon": Design(100, 30, 28, 12, 5, splash=12),
    "ice": Design(75, 5, 25, 6, 6, splash=6, slow=50),
    "lightning": Design(130, 18, 35, 8, 12, jumps=3, against_shields=200),
    "poison": Design(90, 4, 25, 7, 5, splash=8, poison=5),
    # Fused towers are always at the top level.
    "railgun": Design(0, 200, 50, 20, 24, critical=25, against_shields=200),
    "glacier": Design(0, 62, 30, 14, 6, splash=17, slow=70),
    "plague": Design(0, 40, 36, 14, 5, splash=18, poison=22),
    "storm": Design(0, 30, 36, 8, 14, slow=50, jumps=7, against_shields=200),
    "viper": Design(0, 13, 32, 2, 12, poison=16, critical=25, against_shields=50),
}
RECIPES = {
    ("arrow", "lightning"): "railgun",
    ("cannon", "ice"): "glacier",
    ("cannon", "poison"): "plague",
    ("ice", "lightning"): "storm",
    ("arrow", "poison"): "viper",
}
BUILDABLE = tuple(kind for kind in DESIGNS if kind not in RECIPES.values())


class Stats(NamedTuple):
    """What grows with the level, in the units that the rules count in."""

    damage: int
    poison: int
    reach: int
    cooldown: int
    shot_step: int

    @property
    def seconds_a_shot(self) -> float:
        return self.cooldown / BEATS / TICK_RATE


@cache
def stats(kind: str, level: int) -> Stats:
    design, upgrades = DESIGNS[kind], level - 1
    return Stats(
        damage=design.damage * (2 + upgrades) // 2,
        poison=design.poison * (2 + upgrades) // 2,
        reach=(design.reach + 3 * upgrades) * TENTH,
        cooldown=design.cooldown * TICK_RATE * BEATS * 22**upgrades // (10 * 25**upgrades),
        shot_step=design.shot_speed * UNITS // TICK_RATE,
    )


def upgrade_price(kind: str, level: int) -> int:
    return DESIGNS[kind].price * 6 * level // 10


def sale_price(invested: int) -> int:
    return invested * SALE_PERCENT // 100


def fusion_of(first: str, second: str) -> str | None:
    return RECIPES.get((first, second)) or RECIPES.get((second, first))
