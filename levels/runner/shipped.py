"""The levels that come with the game, with their solutions and par times."""

from functools import cache
from math import ceil
from pathlib import Path

from msgspec import structs

from tilecade.levels.runner.native import parse_level
from tilecade.levels.scripts import read_script
from tilecade.levels.text import read_text
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import HEISTS, Level, default_profile, is_shipped, split_name
from tilecade.logic.runner.rules import GRAMMAR, tick_rate_of

SETS = ("classic", HEISTS, "championship")

# A script's last command comes before its last climb, and a person is slower than a script.
PAR_FACTOR = 1.25
PAR_EXTRA_SECONDS = 10
PAR_STEP_SECONDS = 5

_FOLDER = Path(__file__).parent


@cache
def set_size(set_name: str) -> int:
    return len(list((_FOLDER / set_name).glob("*.txt")))


def level_names() -> list[str]:
    return [f"{name}/{number + 1}" for name in SETS for number in range(set_size(name))]


def shipped_level(name: str) -> Level:
    set_name, number = split_name(name)
    level = parse_level(read_text(_path(name, ".txt")), name)
    following = f"{set_name}/{number + 1}" if number < set_size(set_name) else None
    return structs.replace(level, next=following)


def solution_path(name: str) -> Path:
    return _path(name, ".script")


@cache
def has_solution(name: str) -> bool:
    return is_shipped(name) and solution_path(name).exists()


@cache
def solution(name: str) -> Script:
    """A script that wins the level at seed 0 without losing a life, by its set's own rules."""
    if not has_solution(name):
        raise BadInput(N_("only shipped levels have a stored solution for the bot to play"))
    return read_script(solution_path(name), GRAMMAR)


def par_ticks(name: str) -> int | None:
    if not has_solution(name):
        return None
    rate = tick_rate_of(default_profile(name))
    return par_seconds(solution(name).last_tick / rate) * rate


def par_seconds(seconds_to_win: float) -> int:
    seconds = seconds_to_win * PAR_FACTOR + PAR_EXTRA_SECONDS
    return ceil(seconds / PAR_STEP_SECONDS) * PAR_STEP_SECONDS


def _path(name: str, suffix: str) -> Path:
    set_name, number = split_name(name)
    return _FOLDER / set_name / f"{number:03}{suffix}"
