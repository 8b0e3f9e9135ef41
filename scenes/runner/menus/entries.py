"""One level of a set, and how the player has done on it."""

from dataclasses import dataclass
from functools import cached_property

from tilecade.levels.runner.library import LevelSet
from tilecade.levels.runner.pars import par_ticks
from tilecade.levels.runner.wins import recorded_win
from tilecade.logic.core.stages import StageRecord
from tilecade.logic.runner.achievements import level_time_key
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.services import Progress
from tilecade.scenes.runner.wording import level_title


@dataclass(frozen=True)
class LevelEntry:
    level_set: LevelSet
    number: int
    level: Level
    profile: Profile
    record: StageRecord

    @property
    def name(self) -> str:
        return f"{self.level_set.name}/{self.number}"

    @property
    def title(self) -> str:
        return level_title(self.name, self.level)

    @property
    def pack(self) -> str:
        return self.level_set.name if self.level_set.is_pack else ""

    @cached_property
    def par(self) -> int | None:
        return par_ticks(self.name, self.level, self.profile)

    @cached_property
    def proved(self) -> bool:
        """Whether it carries its maker's win."""
        return recorded_win(self.level) is not None


def level_entries(level_set: LevelSet, profile: Profile, progress: Progress) -> list[LevelEntry]:
    entries = []
    for number, level in enumerate(level_set.levels, 1):
        key = level_time_key(f"{level_set.name}/{number}", level.rows, profile)
        entries.append(LevelEntry(level_set, number, level, profile, progress.stage(key)))
    return entries
