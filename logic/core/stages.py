"""What clearing a stage earns, and the best that a player has done in it."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_MEDALS = 3
SILVER_PERCENT_OF_PAR = 150

_VARIANT_MARK = "@"


class StageResult(NamedTuple):
    """One clearing of a stage."""

    # Stored, so it never changes.
    key: str
    ticks: int
    # Medals or stars. A stage with a par also earns them by time.
    medals: int = 0
    # The ids of the things collected. They are stored too.
    collected: tuple[str, ...] = ()


class StageRecord(NamedTuple):
    """The best of each, perhaps from different attempts."""

    cleared: bool = False
    # Assisted play sets no time.
    ticks: int | None = None
    medals: int = 0
    # How many of the medals have been won without assistance.
    unassisted_medals: int = 0
    collected: frozenset[str] = frozenset()


class StageTotals(NamedTuple):
    stages: int
    cleared: int
    medals: int
    collected: int


def stage_key(stage: str, variant: str = "") -> str:
    """A variant, such as a difficulty or a rules profile, has records of its own."""
    return f"{stage}{_VARIANT_MARK}{variant}" if variant else stage


def stage_of(key: str) -> str:
    return key.partition(_VARIANT_MARK)[0]


def medal_times(par: int) -> dict[int, int]:
    """The most ticks that earn gold (3) and silver (2). Any time earns bronze."""
    return {3: par, 2: par * SILVER_PERCENT_OF_PAR // 100}


def medals_by_time(ticks: int | None, par: int | None) -> int:
    if ticks is None or par is None:
        return 0
    return max((medals for medals, most in medal_times(par).items() if ticks <= most), default=1)


def best_of(records: Iterable[StageRecord]) -> StageRecord:
    cleared = [each for each in records if each.cleared]
    return StageRecord(
        bool(cleared),
        min((each.ticks for each in cleared if each.ticks is not None), default=None),
        max((each.medals for each in cleared), default=0),
        max((each.unassisted_medals for each in cleared), default=0),
        frozenset(thing for each in cleared for thing in each.collected),
    )
