"""One level of a set, and how the player has done on it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tilecade.levels.runner.library import LevelSet
from tilecade.levels.runner.shipped import par_ticks
from tilecade.logic.runner.achievements import level_time_key
from tilecade.logic.runner.level import Level
from tilecade.scenes.i18n import _
from tilecade.scenes.runner.wording import level_text


@dataclass(frozen=True)
class LevelEntry:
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
        return level_text(self.name, self.level.title) or _("Level {number}", number=self.number)

    @property
    def pack(self) -> str:
        return self.level_set.name if self.level_set.is_pack else ""

    @property
    def par(self) -> int | None:
        return par_ticks(self.name)

    @property
    def within_par(self) -> bool:
        return self.best is not None and self.best <= (self.par or 0)


def level_entries(level_set: LevelSet, times: Mapping[str, int | None]) -> list[LevelEntry]:
    entries = []
    for number, level in enumerate(level_set.levels, 1):
        time_key = level_time_key(f"{level_set.name}/{number}", level.rows)
        entries.append(LevelEntry(level_set, number, level, time_key in times, times.get(time_key)))
    return entries
