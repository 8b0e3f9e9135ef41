"""The shipped sets of levels, and the store that hands them to the rules."""

import re
from functools import cache
from pathlib import Path

from msgspec import structs

from levels.runner.native import parse_level
from levels.scripts import read_script
from levels.text import read_text
from logic.core import codec
from logic.core.errors import BadInput
from logic.core.script import Script
from logic.core.store import MemoryStore, Store
from logic.runner.level import FIRST_LEVEL_KEY, Level
from logic.runner.rules import GRAMMAR

SETS = ("classic", "championship")
# A level from a file always plays under this name, so that its path never reaches the hash.
FILE_LEVEL = "file/1"

_FOLDER = Path(__file__).parent
_SHIPPED_NAME = re.compile(rf"({'|'.join(SETS)})(?:/([0-9]{{1,6}}))?")


@cache
def set_size(set_name: str) -> int:
    return len(list((_FOLDER / set_name).glob("*.txt")))


def split_name(name: str) -> tuple[str, int]:
    set_name, _, number = name.rpartition("/")
    return set_name, int(number)


def shipped_level(name: str) -> Level:
    set_name, number = split_name(name)
    level = parse_level(read_text(_path(name, ".txt")), name)
    following = f"{set_name}/{number + 1}" if number < set_size(set_name) else None
    return structs.replace(level, next=following)


@cache
def solution(name: str) -> Script:
    """A script that wins the level at seed 0 without losing a life."""
    path = _path(name, ".script")
    if not path.exists():
        raise BadInput("only shipped levels have a stored solution for the bot to play")
    return read_script(path, GRAMMAR)


def open_levels(first: str) -> Store:
    """The store for a run that begins at a shipped level, such as `classic/7`, or at a file."""
    shipped = _SHIPPED_NAME.fullmatch(first or SETS[0])
    if shipped is None:
        return single_level(parse_level(read_text(Path(first)), first))
    set_name, number = shipped[1], int(shipped[2] or 1)
    if not 1 <= number <= set_size(set_name):
        raise BadInput(f"there is no level {first}: {set_name} has {set_size(set_name)} levels")
    return MemoryStore({FIRST_LEVEL_KEY: f"{set_name}/{number}".encode()}, under=_ShippedLevels())


def single_level(level: Level) -> Store:
    return MemoryStore({FIRST_LEVEL_KEY: FILE_LEVEL.encode(), FILE_LEVEL: codec.encode(level)})


class _ShippedLevels(MemoryStore):
    def read(self, key: str) -> bytes | None:
        return codec.encode(shipped_level(key)) if _SHIPPED_NAME.fullmatch(key) else None


def _path(name: str, suffix: str) -> Path:
    set_name, number = split_name(name)
    return _FOLDER / set_name / f"{number:03}{suffix}"
