"""The campaign's towers and their forks. Unlike in the endless modes, upgrading beats spreading."""

from functools import cache

from tilecade.logic.towers.towers import Stats, TowerType
from tilecade.logic.towers.units import SUBTICKS, TENTH_TILE, TICK_RATE, TILE
from tilecade.logic.towers.upgrades import Bonuses

FORK_LEVEL = 4
# By level, as percentages of the first level's price, and of its damage and its soldiers' health.
PRICE_PERCENT = (100, 80, 120, 200, 260)
POWER_PERCENT = (100, 190, 320, 520, 800)
RANGE_PER_LEVEL = 2  # tenths of a tile

FORKS = {
    "arrow": ("marksman", "volley"),
    "cannon": ("mortar", "quake"),
    "ice": ("blizzard", "icicle"),
    "lightning": ("tempest", "lance"),
    "poison": ("miasma", "acid"),
    "barracks": ("paladins", "berserkers"),
}

# Forks and fused towers are given as if they had a first level. A barracks' range is how far its
# rally point may be, and its damage and cooldown are one soldier's.
CAMPAIGN_TOWERS = {
    "arrow": TowerType(50, 10, 30, 7, 10, critical=10, against_shields=25),
    "marksman": TowerType(0, 30, 48, 20, 22, critical=30, against_shields=25),
    "volley": TowerType(0, 7, 28, 9, 11, against_shields=25, shots=3),
    "cannon": TowerType(100, 42, 28, 18, 6, splash=11, hits_flyers=False),
    "mortar": TowerType(0, 58, 44, 28, 6, splash=16, hits_flyers=False),
    "quake": TowerType(0, 42, 22, 18, 7, splash=12, stun=7, hits_flyers=False),
    "ice": TowerType(75, 10, 26, 9, 8, splash=6, slow=40, magic=True),
    "blizzard": TowerType(0, 11, 28, 11, 8, splash=17, slow=64, magic=True),
    "icicle": TowerType(0, 18, 30, 10, 14, slow=40, brittle=True, magic=True),
    "lightning": TowerType(130, 34, 32, 13, 14, jumps=2, against_shields=200, magic=True),
    "tempest": TowerType(0, 34, 32, 13, 14, jumps=6, against_shields=200, magic=True),
    "lance": TowerType(0, 112, 38, 22, 26, against_shields=300, magic=True),
    "poison": TowerType(90, 4, 26, 14, 6, splash=8, poison=7, hits_flyers=False),
    "miasma": TowerType(0, 4, 28, 16, 6, splash=18, poison=6, hits_flyers=False),
    "acid": TowerType(0, 8, 28, 12, 7, splash=8, poison=7, corrodes=True, hits_flyers=False),
    "barracks": TowerType(70, 5, 26, 10, 0, soldier_health=70, hits_flyers=False),
    "paladins": TowerType(0, 4, 26, 10, 0, soldier_health=130, hits_flyers=False),
    "berserkers": TowerType(0, 8, 26, 10, 0, splash=8, soldier_health=50, hits_flyers=False),
    "railgun": TowerType(0, 150, 52, 22, 28, critical=25, against_shields=200),
    "glacier": TowerType(0, 80, 32, 18, 7, splash=17, slow=70, hits_flyers=False),
    "plague": TowerType(0, 50, 38, 18, 6, splash=18, poison=13, hits_flyers=False),
    "storm": TowerType(0, 58, 36, 12, 16, slow=50, jumps=7, against_shields=200, magic=True),
    "viper": TowerType(0, 14, 32, 3, 14, poison=12, critical=25, against_shields=50),
}


@cache
def campaign_stats(name: str, level: int, bonuses: Bonuses) -> Stats:
    tower_type, power = CAMPAIGN_TOWERS[name], POWER_PERCENT[level - 1]
    bonus = bonuses.sorcery if tower_type.magic else bonuses.steel
    if tower_type.soldier_health:
        bonus = bonuses.valour
    tenths = tower_type.attack_range + RANGE_PER_LEVEL * (level - 1)
    return Stats(
        tower_type,
        damage=tower_type.damage * power * (100 + bonus) // 100**2,
        poison=tower_type.poison * power * (100 + bonuses.sorcery) // 100**2,
        attack_range=tenths * TENTH_TILE * (100 + bonuses.reach) // 100,
        cooldown=tower_type.cooldown * TICK_RATE * SUBTICKS // 10,
        shot_step=tower_type.shot_speed * TILE // TICK_RATE,
        soldier_health=tower_type.soldier_health * power * (100 + bonus) // 100**2,
    )


def campaign_upgrade_price(kind: str, level: int) -> int:
    return CAMPAIGN_TOWERS[kind].price * PRICE_PERCENT[level] // 100
