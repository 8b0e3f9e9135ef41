"""One level of a set, and how the player has done on it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tilecade.levels.runner.library import LevelSet
from tilecade.levels.runner.shipped import par_ticks
from tilecade.logic.runner.achievements import level_time_key
from tilecade.logic.runner.level import Level


@dataclass(frozen=True)
class Listed:
    level_set: LevelSet
    number: int
    level: Level
    cleared: bool
    # None until it has been cleared without assistance.
    best: int | None

    @property
    def name(self) -> str:
        return f"{self.level_set.name}/{self.number}"

    @property
    def title(self) -> str:
        return self.level.title or f"Level {self.number}"

    @property
    def pack(self) -> str:
        return self.level_set.name if self.level_set.is_pack else ""

    @property
    def par(self) -> int | None:
        return par_ticks(self.name)

    @property
    def within_par(self) -> bool:
        return self.best is not None and self.best <= (self.par or 0)


def listing(level_set: LevelSet, laps: Mapping[str, int | None]) -> list[Listed]:
    listed = []
    for number, level in enumerate(level_set.levels, 1):
        lap = level_time_key(f"{level_set.name}/{number}", level.rows)
        listed.append(Listed(level_set, number, level, lap in laps, laps.get(lap)))
    return listed
