"""The kinds of enemy, and how they grow from wave to wave."""

from enum import IntEnum
from math import isqrt
from typing import NamedTuple

from tilecade.logic.towers.units import TICK_RATE, UNITS

BOSS_EVERY = 5


class Kind(IntEnum):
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
    def word(self) -> str:
        return self.name.lower()


class Breed(NamedTuple):
    """Health and speed are percentages of the wave's, and gold is added to the wave's."""

    health: int
    speed: int
    gold: int
    armour: int = 0
    size: int = 30  # its radius, in hundredths of a tile
    lives: int = 1
    shield: int = 0


BREEDS = {
    Kind.NORMAL: Breed(100, 100, 0),
    Kind.FAST: Breed(50, 160, 2, size=22),
    Kind.TANK: Breed(250, 60, 5, armour=2, size=38),
    Kind.BOSS: Breed(600, 45, 0, armour=3, size=50, lives=5),
    Kind.ESCORT: Breed(150, 70, 3, armour=2, size=34),
    Kind.HEALER: Breed(120, 85, 4),
    Kind.SPLITTER: Breed(140, 80, 0, size=36),
    Kind.GRUB: Breed(40, 120, 0, size=18),
    Kind.GHOST: Breed(80, 115, 3),
    Kind.SHIELDED: Breed(80, 85, 4, armour=1, shield=100),
}


def health(wave: int, percent: int) -> int:
    """That share of 30 + 15w + 5w^1.5, rounded down once and with no float power."""
    return (percent * (30 + 15 * wave) + isqrt((5 * percent) ** 2 * wave**3)) // 100


def stride(wave: int, percent: int) -> int:
    """That share of 1 + 0.03w tiles a second, in units a tick."""
    return UNITS * (100 + 3 * wave) * percent // (100 * 100 * TICK_RATE)


def bounty(wave: int, kind: Kind) -> int:
    gold = 5 + wave // 2
    if kind is Kind.BOSS:
        return 5 * gold + 10 * (wave // BOSS_EVERY)
    return gold // 4 if kind is Kind.GRUB else gold + BREEDS[kind].gold
