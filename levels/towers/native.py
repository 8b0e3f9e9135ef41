"""Maps as text: a line is `KEY: VALUE`, and `#` starts a comment."""

import re
from collections.abc import Collection
from itertools import pairwise

from msgspec.structs import replace

from tilecade.levels.text import problem
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.bestiary import Kind
from tilecade.logic.towers.maps import Map, Waypoints, cells_along

THEMES = ("meadow", "autumn", "desert", "snow", "marsh", "ember")
HOSTS = tuple(kind.word for kind in Kind if kind not in (Kind.NORMAL, Kind.BOSS))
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
        raise problem(source, 1, "the map has no road; add a line such as road: -1,2 20,2")
    field = Map("Untitled", (), shipped=shipped)
    # The size comes before the roads and ponds, wherever its line is.
    for key in MAX_LINES:
        for number, value in lines[key]:
            try:
                field = _with(field, key, value)
            except ValueError as error:
                raise problem(source, number, str(error)) from error
    return field


def _lines_by_key(text: str, source: str) -> dict[str, list[tuple[int, str]]]:
    lines: dict[str, list[tuple[int, str]]] = {key: [] for key in MAX_LINES}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line[0] in "#;":
            continue
        key, colon, value = line.partition(":")
        key = key.strip().lower()
        if not colon and not _CELL.search(line) and not any(lines.values()):
            continue  # a heading above the map
        if not colon or key not in lines:
            cause = f"expected KEY: VALUE with one of {', '.join(lines)}, not {line[:40]!r}"
            raise problem(source, number, f"{cause}; a comment starts with #")
        if len(lines[key]) == MAX_LINES[key]:
            raise problem(source, number, f"too many {key} lines: at most {MAX_LINES[key]}")
        lines[key].append((number, (value if key == "title" else value.partition("#")[0]).strip()))
    return lines


def _with(field: Map, key: str, value: str) -> Map:
    match key:
        case "title":
            if not 0 < len(value) <= MAX_TITLE_CHARACTERS:
                raise ValueError(f"a title has 1 to {MAX_TITLE_CHARACTERS} characters")
            return replace(field, title=value)
        case "size":
            width, height = _size(value)
            return replace(field, width=width, height=height)
        case "theme":
            return replace(field, theme=_one_of(THEMES, value))
        case "host":
            return replace(field, host=_one_of(HOSTS, value))
        case "road":
            return replace(field, roads=(*field.roads, _road(field, value)))
    return replace(field, ponds=(*field.ponds, _pond(field, value)))


def _one_of(choices: Collection[str], value: str) -> str:
    if value.lower() not in choices:
        raise ValueError(f"{value[:40]!r} is not one of {', '.join(choices)}")
    return value.lower()


def _size(value: str) -> tuple[int, int]:
    found = _SIZE.fullmatch(value)
    if not found or not all(SMALLEST_SIDE <= int(each) <= LARGEST_SIDE for each in found.groups()):
        raise ValueError(f"a size is WIDTH x HEIGHT, each from {SMALLEST_SIDE} to {LARGEST_SIDE}")
    return int(found[1]), int(found[2])


def _cells(value: str) -> list[Cell]:
    words = ",".join(map(str.strip, value.split(","))).split()
    if len(words) > MAX_WAYPOINTS:
        raise ValueError(f"a line has at most {MAX_WAYPOINTS} cells")
    cells = []
    for word in words:
        if not (found := _CELL.fullmatch(word)):
            raise ValueError(f"{word[:40]!r} is not a cell; write it as COL,ROW")
        cells.append((int(found[1]), int(found[2])))
    return cells


def _road(field: Map, value: str) -> Waypoints:
    waypoints = tuple(_cells(value))
    if len(waypoints) < 2:
        raise ValueError("a road needs two waypoints or more")
    for col, row in waypoints:
        if not (-1 <= col <= field.width and -1 <= row <= field.height):
            raise ValueError(f"{col},{row} is more than one cell outside the map")
    for (col, row), (to_col, to_row) in pairwise(waypoints):
        if (col == to_col) == (row == to_row):
            raise ValueError(f"{col},{row} to {to_col},{to_row} must go either across or down")
    inner = cells_along(waypoints)[1:-1]
    if not inner or not all(field.contains(*cell) for cell in inner):
        raise ValueError("a road must cross the map, and only its two ends may lie outside it")
    return waypoints


def _pond(field: Map, value: str) -> tuple[Cell, Cell]:
    corners = _cells(value)
    if len(corners) != 2 or not all(field.contains(*cell) for cell in corners):
        raise ValueError("a pond is two opposite corners, both on the map")
    return corners[0], corners[1]
