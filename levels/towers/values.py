"""The values in a map or stage file: words, numbers, cells and waves."""

import re
from collections.abc import Collection

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.stages import Group, Wave

MAX_WAYPOINTS = 100
MAX_WAVE_ENEMIES = 500

CELL = re.compile(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})")
_SECONDS = re.compile(r"([0-9]{1,3})(?:\.([0-9])0*)?")
_ENEMIES = {kind.key: kind for kind in EnemyKind}


def one_of(choices: Collection[str], value: str) -> str:
    if value.lower() not in choices:
        raise BadInput(
            N_("{word} is not one of {choices}", word=repr(value[:40]), choices=", ".join(choices))
        )
    return value.lower()


def whole_number(value: str, allowed: range) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) not in allowed:
        cause = N_("{word} is not a whole number from {low} to {high}")
        raise BadInput(cause.with_params(word=repr(value[:40]), low=allowed[0], high=allowed[-1]))
    return int(value)


def cells_in(value: str) -> list[Cell]:
    words = ",".join(map(str.strip, value.split(","))).split()
    if len(words) > MAX_WAYPOINTS:
        raise BadInput(N_("a line has at most {limit} cells", limit=MAX_WAYPOINTS))
    cells = []
    for word in words:
        if not (found := CELL.fullmatch(word)):
            raise BadInput(N_("{word} is not a cell; write it as COL,ROW", word=repr(word[:40])))
        cells.append((int(found[1]), int(found[2])))
    return cells


def cells_text(*cells: Cell) -> str:
    return " ".join(f"{col},{row}" for col, row in cells)


def wave_in(value: str, roads: int) -> Wave:
    """Groups between commas, each `COUNT ENEMY [every SECONDS] [at SECONDS] [road N+N]`."""
    wave = tuple(_group(words, roads) for words in value.rstrip(", ").split(","))
    if sum(group.count for group in wave) > MAX_WAVE_ENEMIES:
        raise BadInput(N_("a wave has at most {limit} enemies", limit=MAX_WAVE_ENEMIES))
    return wave


def wave_text(wave: Wave) -> str:
    return ", ".join(map(_group_text, wave))


def _group(text: str, road_count: int) -> Group:
    words = "+".join(map(str.strip, text.split("+"))).lower().split()
    given = dict(zip(words[2::2], words[3::2], strict=False))
    if len(words) != 2 + 2 * len(given) or not given.keys() <= {"every", "at", "road"}:
        cause = N_("cannot read {group}; write it like: 6 fast every 1.5 at 10 road 1+2")
        raise BadInput(cause.with_params(group=repr(text.strip()[:40])))
    roads = given.get("road", "1").split("+")
    return Group(
        whole_number(words[0], range(1, MAX_WAVE_ENEMIES + 1)),
        _ENEMIES[one_of(_ENEMIES, words[1])],
        _tenths(given.get("every", "1")),
        _tenths(given.get("at", "0")),
        tuple(_road_number(word, road_count) - 1 for word in roads),
    )


def _road_number(word: str, road_count: int) -> int:
    if word not in map(str, range(1, road_count + 1)):
        cause = N_("there is no road {word}; the roads are numbered from 1 to {last}")
        raise BadInput(cause.with_params(word=repr(word[:40]), last=road_count))
    return int(word)


def _tenths(word: str) -> int:
    if not (found := _SECONDS.fullmatch(word)):
        cause = N_("{word} is not a time; write seconds such as 2 or 0.5, up to 999.9")
        raise BadInput(cause.with_params(word=repr(word[:40])))
    return 10 * int(found[1]) + int(found[2] or 0)


def _group_text(group: Group) -> str:
    text = f"{group.count} {group.kind.key}"
    if group.every != 10:
        text += f" every {group.every / 10:g}"
    if group.at:
        text += f" at {group.at / 10:g}"
    if group.roads != (0,):
        text += " road " + "+".join(str(road + 1) for road in group.roads)
    return text
