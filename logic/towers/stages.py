"""A stage of the campaign, as its file describes it, and what winning it earns."""

from typing import Literal

from msgspec import Struct

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.maps import Map, cells_along, own_title

STAGE_KEY = "stage"
STAGE_COUNT = 15

Difficulty = Literal["casual", "normal", "veteran"]
HEALTH_PERCENT: dict[str, int] = {"casual": 70, "normal": 100, "veteran": 120}

# The fewest lives that earn each number of stars.
STAR_LIVES = {3: 18, 2: 10, 1: 1}


class Group(Struct, frozen=True, array_like=True):
    """Enemies of one kind within a wave. Times are in tenths of a second."""

    count: int
    kind: EnemyKind
    every: int = 10
    at: int = 0
    # They take turns among these, which count from 0.
    roads: tuple[int, ...] = (0,)


Wave = tuple[Group, ...]


class Stage(Struct, frozen=True, cache_hash=True):
    """With no waves it is only a map, for the endless modes."""

    map: Map
    waves: tuple[Wave, ...] = ()
    hint: str = ""
    # Where the hero begins. None is the middle of the first road.
    hero: Cell | None = None
    gold: int = 250
    # The first wave's health in percent, and the percentage of it that each later wave adds.
    health: int = 100
    growth: int = 10
    # The enemy that is introduced on a card, by its key.
    new: str = ""
    # Its place in the campaign, or 0 for a player's own.
    number: int = 0

    @property
    def title(self) -> str:
        """Ours are marked for translation."""
        return N_(self.map.title) if self.number else own_title(self.map.title)

    @property
    def hero_cell(self) -> Cell:
        road = cells_along(self.map.roads[0])
        return self.hero or road[len(road) // 2]

    def opening_wave(self, road: int) -> int:
        """The first wave to use a road, or 0 if none does."""
        using = (
            number
            for number, wave in enumerate(self.waves, 1)
            if any(road in group.roads for group in wave)
        )
        return next(using, 0)


def stars_for(lives: int) -> int:
    return max((stars for stars, least in STAR_LIVES.items() if lives >= least), default=0)


def stage_name(number: int) -> str:
    """Its name for `--level`, and the key that its stars are stored under."""
    return f"campaign/{number}"
