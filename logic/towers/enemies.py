"""The kinds of enemy, and how they grow from wave to wave."""

from enum import IntEnum
from math import isqrt
from typing import NamedTuple

from tilecade.logic.towers.units import TICK_RATE, TILE

BOSS_EVERY = 5


class EnemyKind(IntEnum):
    NORMAL = 0
    FAST = 1
    TANK = 2
    BOSS = 3
    ESCORT = 4
    HEALER = 5
    SPLITTER = 6
    GRUB = 7
    GHOST = 8
    SHIELDED = 9
    # The rest come only in the campaign.
    BAT = 10
    WARLOCK = 11
    GARGOYLE = 12
    WISP = 13
    WYRM = 14
    LICH = 15

    @property
    def key(self) -> str:
        """Its name in events, reports and map files."""
        return self.name.lower()


class EnemyType(NamedTuple):
    """Health and speed are percentages of the wave's, and gold is added to the wave's."""

    health: int
    speed: int
    gold: int
    armour: int = 0
    size: int = 30  # its radius, in hundredths of a tile
    lives: int = 1
    shield: int = 0
    # The rest count only in the campaign, where armour is a percentage too.
    resistance: int = 0  # percent of magic that it stops
    blow: int = 0  # to the fighter who blocks it, each second
    flies: bool = False
    slow_limit: int = 100  # percent


ENEMY_TYPES = {
    EnemyKind.NORMAL: EnemyType(100, 100, 0),
    EnemyKind.FAST: EnemyType(50, 160, 2, size=22),
    EnemyKind.TANK: EnemyType(250, 60, 5, armour=2, size=38),
    EnemyKind.BOSS: EnemyType(600, 45, 0, armour=3, size=50, lives=5),
    EnemyKind.ESCORT: EnemyType(150, 70, 3, armour=2, size=34),
    EnemyKind.HEALER: EnemyType(120, 85, 4),
    EnemyKind.SPLITTER: EnemyType(140, 80, 0, size=36),
    EnemyKind.GRUB: EnemyType(40, 120, 0, size=18),
    EnemyKind.GHOST: EnemyType(80, 115, 3),
    EnemyKind.SHIELDED: EnemyType(80, 85, 4, armour=1, shield=100),
}
# Health and speed are percentages of 100 and of a tile a second, and gold is the whole bounty.
CAMPAIGN_ENEMIES = {
    EnemyKind.NORMAL: EnemyType(100, 110, 8, blow=9),
    EnemyKind.FAST: EnemyType(55, 200, 6, blow=5),
    EnemyKind.TANK: EnemyType(150, 75, 17, armour=95, blow=14),
    EnemyKind.ESCORT: EnemyType(260, 90, 24, armour=40, lives=2, blow=70),
    EnemyKind.HEALER: EnemyType(170, 95, 18, resistance=40, blow=4),
    EnemyKind.SPLITTER: EnemyType(150, 85, 9, blow=10),
    EnemyKind.GRUB: EnemyType(32, 140, 2, blow=3),
    EnemyKind.GHOST: EnemyType(90, 125, 11, blow=8),
    EnemyKind.SHIELDED: EnemyType(80, 90, 16, shield=130, blow=14),
    EnemyKind.BAT: EnemyType(45, 120, 8, flies=True),
    EnemyKind.WARLOCK: EnemyType(125, 105, 13, resistance=95, blow=16, slow_limit=0),
    EnemyKind.GARGOYLE: EnemyType(70, 75, 17, armour=95, flies=True),
    EnemyKind.WISP: EnemyType(42, 110, 11, resistance=95, flies=True, slow_limit=0),
    EnemyKind.BOSS: EnemyType(3600, 55, 150, armour=20, lives=20, blow=140, slow_limit=30),
    EnemyKind.WYRM: EnemyType(2400, 50, 150, lives=20, flies=True, slow_limit=0),
    EnemyKind.LICH: EnemyType(3400, 50, 150, armour=90, lives=20, blow=160, slow_limit=30),
}
BOSS_KINDS = (EnemyKind.BOSS, EnemyKind.WYRM, EnemyKind.LICH)


def is_boss_wave(wave: int) -> bool:
    return wave % BOSS_EVERY == 0


def health(wave: int, percent: int) -> int:
    """A percentage of 30 + 15w + 5w^1.5, rounded down once and with no float power."""
    return (percent * (30 + 15 * wave) + isqrt((5 * percent) ** 2 * wave**3)) // 100


def speed_per_tick(wave: int, percent: int) -> int:
    """A percentage of 1 + 0.03w tiles per second, in units per tick."""
    return TILE * (100 + 3 * wave) * percent // (100 * 100 * TICK_RATE)


def bounty(wave: int, kind: EnemyKind) -> int:
    gold = 5 + wave // 2
    if kind is EnemyKind.BOSS:
        return 5 * gold + 10 * (wave // BOSS_EVERY)
    return gold // 4 if kind is EnemyKind.GRUB else gold + ENEMY_TYPES[kind].gold
