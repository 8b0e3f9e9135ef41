"""Upgrades what release 1 stored. That release is finished, so nothing here ever changes.

It kept scoreboards and Barrel Climb's times under their English names, and its recordings do not
say which fields their states had.
"""

import re
from functools import cache
from pathlib import Path

import msgspec

from tilecade.logic.core.achievements import BoardId
from tilecade.logic.core.versions import RulesVersion, Schema

# The pattern of each name, and its id. The first that fits is used.
_BOARDS: dict[str, list[tuple[str, BoardId]]] = {
    "runner": [
        (r"Pack (.*), (strict|modern)", (r"packs/\1", r"\2")),
        (r"Pack (.*), (strict|modern), with skips", (r"packs/\1", r"\2", "skips")),
        (r"(.*), (strict|modern)", (r"\1", r"\2")),
        (r"(.*), (strict|modern), with skips", (r"\1", r"\2", "skips")),
    ],
    "towers": [(r"(.*), (classic|siege)", (r"\2", r"\1"))],
    "climber": [("Whole climb", ("arcade", "1")), (r"From stage (\d+)", ("arcade", r"\1"))],
    "dice": [(r"(Classic|Deluxe), (\d+) seats", (r"\1", r"\2"))],
    "sandbox": [("Survival", ("survival",))],
}
# Its title is the map maker's own text, so it keeps its capitals.
_MAP_FILE = re.compile(r"(.*) \(from a file\), (classic|siege)", re.DOTALL)


def board_id(game: str, name: str) -> BoardId:
    if game == "towers" and (found := _MAP_FILE.fullmatch(name)):
        return found[2], "file", found[1]
    for pattern, parts in _BOARDS.get(game, ()):
        if found := re.fullmatch(pattern, name, re.DOTALL):
            return tuple(found.expand(part).lower() for part in parts)
    return (name,) if name else ()


def time_key(name: str) -> str:
    return re.sub(r"^Stage (\d+)$", r"arcade/\1", name)


def rules_version(game: str) -> RulesVersion:
    return RulesVersion(1, _schemas().get(game, {}))


@cache
def _schemas() -> dict[str, Schema]:
    data = Path(__file__).with_name("format_1_schemas.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Schema])
