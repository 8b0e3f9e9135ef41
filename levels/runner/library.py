"""Every set of levels that the menus offer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from msgspec import structs

from tilecade.levels.editing.packs import Pack
from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.shipped import SETS, set_size, shipped_level
from tilecade.logic.core.errors import BadInput
from tilecade.logic.runner.achievements import SET_TITLES
from tilecade.logic.runner.level import PACK_PREFIX, Level


@dataclass(frozen=True)
class LevelSet:
    name: str
    # A message for a shipped set, and the player's own text for a pack.
    title: str
    read: Callable[[], list[Level]]

    @cached_property
    def levels(self) -> list[Level]:
        return self.read()

    @property
    def is_pack(self) -> bool:
        return self.name.startswith(PACK_PREFIX)


def level_sets(game_folder: Path) -> tuple[list[LevelSet], list[BadInput]]:
    """The shipped sets, then the packs, and why any pack could not be opened."""
    packs, errors = Packs(game_folder).all()
    return [*map(shipped_set, SETS), *map(_packed, packs)], errors


@cache
def shipped_set(name: str) -> LevelSet:
    return LevelSet(name, SET_TITLES[name], partial(_shipped_levels, name))


def _shipped_levels(name: str) -> list[Level]:
    numbers = range(1, set_size(name) + 1)
    return [structs.replace(shipped_level(f"{name}/{number}"), next=None) for number in numbers]


def _packed(pack: Pack[Level]) -> LevelSet:
    return LevelSet(pack.name, pack.title, lambda: pack.levels)
