"""The kinds of tower: what each costs and does at each level."""

from functools import cache
from typing import NamedTuple

from tilecade.logic.towers.units import SUBTICKS, TENTH_TILE, TICK_RATE, TILE

TOP_LEVEL = 5
FUSION_PRICE = 300
SALE_PERCENT = 60


class TowerType(NamedTuple):
    """A tower at level 1. Lengths are in tenths of a tile, and times in tenths of a second."""

    price: int
    damage: int
    attack_range: int
    cooldown: int
    shot_speed: int  # tiles per second
    splash: int = 0
    slow: int = 0  # percent
    poison: int = 0
    # These count in a siege and in the campaign.
    critical: int = 0  # percent of shots
    jumps: int = 0  # of chain lightning
    against_shields: int = 100  # percent of its damage
    # The rest count only in the campaign.
    magic: bool = False  # It is stopped by resistance, and not by armour.
    hits_flyers: bool = True
    shots: int = 1  # at once, each at another enemy
    stun: int = 0
    brittle: bool = False  # Its target takes more damage from everything.
    corrodes: bool = False  # It halves armour.
    soldier_health: int = 0


TOWER_TYPES = {
    "arrow": TowerType(50, 8, 30, 4, 8, critical=15, against_shields=25),
    "cannon": TowerType(100, 30, 28, 12, 5, splash=12),
    "ice": TowerType(75, 5, 25, 6, 6, splash=6, slow=50),
    "lightning": TowerType(130, 18, 35, 8, 12, jumps=3, against_shields=200),
    "poison": TowerType(90, 4, 25, 7, 5, splash=8, poison=5),
    # Fused towers are always at the top level.
    "railgun": TowerType(0, 200, 50, 20, 24, critical=25, against_shields=200),
    "glacier": TowerType(0, 62, 30, 14, 6, splash=17, slow=70),
    "plague": TowerType(0, 40, 36, 14, 5, splash=18, poison=22),
    "storm": TowerType(0, 30, 36, 8, 14, slow=50, jumps=7, against_shields=200),
    "viper": TowerType(0, 13, 32, 2, 12, poison=16, critical=25, against_shields=50),
}
RECIPES = {
    ("arrow", "lightning"): "railgun",
    ("cannon", "ice"): "glacier",
    ("cannon", "poison"): "plague",
    ("ice", "lightning"): "storm",
    ("arrow", "poison"): "viper",
}
BUILDABLE = tuple(kind for kind in TOWER_TYPES if kind not in RECIPES.values())


class Stats(NamedTuple):
    """What grows with the level, in the units that the rules count in."""

    type: TowerType
    damage: int
    poison: int
    attack_range: int
    cooldown: int
    shot_step: int  # per tick
    soldier_health: int = 0

    @property
    def seconds_per_shot(self) -> float:
        return self.cooldown / SUBTICKS / TICK_RATE


@cache
def stats(kind: str, level: int) -> Stats:
    tower_type, upgrades = TOWER_TYPES[kind], level - 1
    return Stats(
        tower_type,
        damage=tower_type.damage * (2 + upgrades) // 2,
        poison=tower_type.poison * (2 + upgrades) // 2,
        attack_range=(tower_type.attack_range + 3 * upgrades) * TENTH_TILE,
        cooldown=tower_type.cooldown * TICK_RATE * SUBTICKS * 22**upgrades // (10 * 25**upgrades),
        shot_step=tower_type.shot_speed * TILE // TICK_RATE,
    )


def upgrade_price(kind: str, level: int) -> int:
    return TOWER_TYPES[kind].price * 6 * level // 10


def sale_price(invested: int) -> int:
    return invested * SALE_PERCENT // 100


def fusion_of(first: str, second: str) -> str | None:
    return RECIPES.get((first, second)) or RECIPES.get((second, first))
