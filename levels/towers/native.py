"""Maps as text: a line is `KEY: VALUE`, and `#` starts a comment."""

import re
from collections.abc import Collection
from itertools import pairwise

from msgspec.structs import replace

from tilecade.levels.text import error_at, map_lines
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.maps import Map, Waypoints, cells_along

THEMES = ("meadow", "autumn", "desert", "snow", "marsh", "ember")
FEATURED_ENEMIES = tuple(
    kind.key for kind in EnemyKind if kind not in (EnemyKind.NORMAL, EnemyKind.BOSS)
)
SMALLEST_SIDE, LARGEST_SIDE = 4, 64
MAX_WAYPOINTS = 100
MAX_TITLE_CHARACTERS = 40
# Each key, and how many lines may have it.
MAX_LINES = {"title": 1, "size": 1, "theme": 1, "host": 1, "road": 8, "pond": 100}

_CELL = re.compile(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})")
_SIZE = re.compile(r"([0-9]{1,6})\s*[xX×,\s]\s*([0-9]{1,6})")


def parse_map(text: str, source: str, shipped: bool = False) -> Map:
    lines = _lines_by_key(text, source)
    if not lines["road"]:
        raise error_at(source, 1, N_("the map has no road; add a line such as road: -1,2 20,2"))
    game_map = Map("Untitled", (), shipped=shipped)
    # The size comes before the roads and ponds, wherever its line is.
    for key in MAX_LINES:
        for number, value in lines[key]:
            try:
                game_map = _with_line(game_map, key, value)
            except BadInput as error:
                raise error_at(source, number, error.message) from error
    return game_map


def _lines_by_key(text: str, source: str) -> dict[str, list[tuple[int, str]]]:
    lines: dict[str, list[tuple[int, str]]] = {key: [] for key in MAX_LINES}
    for number, line in enumerate(map(str.strip, map_lines(text, source)), 1):
        if not line or line[0] in "#;":
            continue
        key, colon, value = line.partition(":")
        key = key.strip().lower()
        if not colon and not _CELL.search(line) and not any(lines.values()):
            continue  # a heading above the map
        if not colon or key not in lines:
            cause = N_(
                "expected KEY: VALUE with one of {keys}, not {line}; a comment starts with #",
                keys=", ".join(lines),
                line=repr(line[:40]),
            )
            raise error_at(source, number, cause)
        if len(lines[key]) == MAX_LINES[key]:
            cause = N_("too many {key} lines: at most {limit}", key=key, limit=MAX_LINES[key])
            raise error_at(source, number, cause)
        lines[key].append((number, (value if key == "title" else value.partition("#")[0]).strip()))
    return lines


def _with_line(game_map: Map, key: str, value: str) -> Map:
    match key:
        case "title":
            if not 0 < len(value) <= MAX_TITLE_CHARACTERS:
                raise BadInput(
                    N_("a title has 1 to {limit} characters", limit=MAX_TITLE_CHARACTERS)
                )
            return replace(game_map, title=value)
        case "size":
            width, height = _size(value)
            return replace(game_map, width=width, height=height)
        case "theme":
            return replace(game_map, theme=_one_of(THEMES, value))
        case "host":
            return replace(game_map, featured_enemy=_one_of(FEATURED_ENEMIES, value))
        case "road":
            return replace(game_map, roads=(*game_map.roads, _road(game_map, value)))
    return replace(game_map, ponds=(*game_map.ponds, _pond(game_map, value)))


def _one_of(choices: Collection[str], value: str) -> str:
    if value.lower() not in choices:
        raise BadInput(
            N_("{word} is not one of {choices}", word=repr(value[:40]), choices=", ".join(choices))
        )
    return value.lower()


def _size(value: str) -> tuple[int, int]:
    found = _SIZE.fullmatch(value)
    if not found or not all(SMALLEST_SIDE <= int(each) <= LARGEST_SIDE for each in found.groups()):
        raise BadInput(
            N_(
                "a size is WIDTH x HEIGHT, each from {low} to {high}",
                low=SMALLEST_SIDE,
                high=LARGEST_SIDE,
            )
        )
    return int(found[1]), int(found[2])


def _cells(value: str) -> list[Cell]:
    words = ",".join(map(str.strip, value.split(","))).split()
    if len(words) > MAX_WAYPOINTS:
        raise BadInput(N_("a line has at most {limit} cells", limit=MAX_WAYPOINTS))
    cells = []
    for word in words:
        if not (found := _CELL.fullmatch(word)):
            raise BadInput(N_("{word} is not a cell; write it as COL,ROW", word=repr(word[:40])))
        cells.append((int(found[1]), int(found[2])))
    return cells


def _road(game_map: Map, value: str) -> Waypoints:
    waypoints = tuple(_cells(value))
    if len(waypoints) < 2:
        raise BadInput(N_("a road needs two waypoints or more"))
    for col, row in waypoints:
        if not (-1 <= col <= game_map.width and -1 <= row <= game_map.height):
            raise BadInput(
                N_("{col},{row} is more than one cell outside the map", col=col, row=row)
            )
    for (col, row), (to_col, to_row) in pairwise(waypoints):
        if (col == to_col) == (row == to_row):
            raise BadInput(
                N_(
                    "{start} to {end} must go either across or down",
                    start=f"{col},{row}",
                    end=f"{to_col},{to_row}",
                )
            )
    inner = cells_along(waypoints)[1:-1]
    if not inner or not all(game_map.contains(*cell) for cell in inner):
        raise BadInput(N_("a road must cross the map, and only its two ends may lie outside it"))
    return waypoints


def _pond(game_map: Map, value: str) -> tuple[Cell, Cell]:
    corners = _cells(value)
    if len(corners) != 2 or not all(game_map.contains(*cell) for cell in corners):
        raise BadInput(N_("a pond is two opposite corners, both on the map"))
    return corners[0], corners[1]
