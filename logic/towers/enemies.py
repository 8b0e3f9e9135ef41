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
