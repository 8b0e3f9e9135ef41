"""Maps and stages as text: a line is `KEY: VALUE`, and `#` starts a comment."""

import re
from itertools import pairwise

from msgspec.structs import replace

from tilecade.levels.text import error_at, map_lines
from tilecade.levels.towers.values import (
    CELL,
    cells_in,
    cells_text,
    one_of,
    wave_in,
    wave_text,
    whole_number,
)
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.enemies import ENEMY_TYPES, EnemyKind
from tilecade.logic.towers.maps import UNTITLED, Ground, Map, Waypoints, cells_along, ground_of
from tilecade.logic.towers.stages import Stage

THEMES = ("meadow", "autumn", "desert", "snow", "marsh", "ember")
FEATURED_ENEMIES = tuple(
    kind.key for kind in ENEMY_TYPES if kind not in (EnemyKind.NORMAL, EnemyKind.BOSS)
)
SMALLEST_SIDE, LARGEST_SIDE = 4, 64
MAX_TITLE_CHARACTERS, MAX_HINT_CHARACTERS = 40, 200
# Each key, and how many lines may have it.
MAP_LINES = {"title": 1, "size": 1, "theme": 1, "host": 1, "road": 8, "flight": 8, "pond": 100}
STAGE_LINES = {"hint": 1, "hero": 1, "gold": 1, "health": 1, "growth": 1, "new": 1, "wave": 100}
MAX_LINES = MAP_LINES | STAGE_LINES
NUMBER_RANGES = {"gold": range(10**6 + 1), "health": range(1, 10_001), "growth": range(1001)}

_SIZE = re.compile(r"([0-9]{1,6})\s*[xX×,\s]\s*([0-9]{1,6})")


def parse_map(text: str, source: str, shipped: bool = False) -> Map:
    return parse_stage(text, source, shipped).map


def parse_stage(text: str, source: str, shipped: bool = False) -> Stage:
    lines = _lines_by_key(text, source)
    if not lines["road"]:
        raise error_at(source, 1, N_("the map has no road; add a line such as road: -1,2 20,2"))
    stage = Stage(Map(UNTITLED, (), shipped=shipped))
    # The size comes before the roads, and they before the waves, wherever their lines are.
    for key in MAX_LINES:
        for number, value in lines[key]:
            try:
                if key in MAP_LINES:
                    stage = replace(stage, map=_with_line(stage.map, key, value))
                else:
                    stage = _with_stage_line(stage, key, value)
            except BadInput as error:
                raise error_at(source, number, error.message) from error
    return _with_straight_flights(stage) if stage.waves else stage


def format_stage(stage: Stage) -> str:
    """The text that `parse_stage` reads as this stage."""
    game_map = stage.map
    lines = [
        ("title", game_map.title),
        ("hint", stage.hint),
        ("size", f"{game_map.width} x {game_map.height}"),
        ("theme", game_map.theme),
        ("host", game_map.featured_enemy),
        *(("road", cells_text(*road)) for road in game_map.roads),
        *(("flight", cells_text(*flight)) for flight in game_map.flights),
        *(("pond", cells_text(*pond)) for pond in game_map.ponds),
        ("hero", cells_text(stage.hero) if stage.hero else ""),
        ("new", stage.new),
        *((key, str(getattr(stage, key))) for key in NUMBER_RANGES),
        *(("wave", wave_text(wave)) for wave in stage.waves),
    ]
    return "".join(f"{key}: {value}\n" for key, value in lines if value)


def _with_straight_flights(stage: Stage) -> Stage:
    """A road with no flight of its own gets a straight one. Round a loop, flyers keep to it."""
    roads, flights = stage.map.roads, stage.map.flights
    rest = (road if road[0] == road[-1] else (road[0], road[-1]) for road in roads[len(flights) :])
    return replace(stage, map=replace(stage.map, flights=(*flights, *rest)))


def _with_stage_line(stage: Stage, key: str, value: str) -> Stage:
    match key:
        case "hint":
            if len(value) > MAX_HINT_CHARACTERS:
                raise BadInput(
                    N_("a hint has at most {limit} characters", limit=MAX_HINT_CHARACTERS)
                )
            return replace(stage, hint=value)
        case "hero":
            cells = cells_in(value)
            if len(cells) != 1 or ground_of(stage.map).get(cells[0], Ground.POND) is Ground.POND:
                raise BadInput(N_("the hero needs one cell of the map that is not a pond"))
            return replace(stage, hero=cells[0])
        case "new":
            return replace(stage, new=one_of([kind.key for kind in EnemyKind], value))
        case "wave":
            return replace(stage, waves=(*stage.waves, wave_in(value, len(stage.map.roads))))
    return replace(stage, **{key: whole_number(value, NUMBER_RANGES[key])})


def _lines_by_key(text: str, source: str) -> dict[str, list[tuple[int, str]]]:
    lines: dict[str, list[tuple[int, str]]] = {key: [] for key in MAX_LINES}
    for number, line in enumerate(map(str.strip, map_lines(text, source)), 1):
        if not line or line[0] in "#;":
            continue
        key, colon, value = line.partition(":")
        key = key.strip().lower()
        if not colon and not CELL.search(line) and not any(lines.values()):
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
        value = value if key in ("title", "hint") else value.partition("#")[0]
        lines[key].append((number, value.strip()))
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
            return replace(game_map, theme=one_of(THEMES, value))
        case "host":
            return replace(game_map, featured_enemy=one_of(FEATURED_ENEMIES, value))
        case "road":
            return replace(game_map, roads=(*game_map.roads, _road(game_map, value)))
        case "flight":
            return replace(game_map, flights=(*game_map.flights, _flight(game_map, value)))
    return replace(game_map, ponds=(*game_map.ponds, _pond(game_map, value)))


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


def _waypoints(game_map: Map, value: str) -> Waypoints:
    waypoints = tuple(cells_in(value))
    if len(waypoints) < 2:
        raise BadInput(N_("a road needs two waypoints or more"))
    for col, row in waypoints:
        if not (-1 <= col <= game_map.width and -1 <= row <= game_map.height):
            raise BadInput(
                N_("{col},{row} is more than one cell outside the map", col=col, row=row)
            )
    return waypoints


def _flight(game_map: Map, value: str) -> Waypoints:
    if len(game_map.flights) == len(game_map.roads):
        raise BadInput(N_("there are more flights than roads; each flight belongs to one road"))
    waypoints = _waypoints(game_map, value)
    if any(start == end for start, end in pairwise(waypoints)):
        raise BadInput(N_("a flight has the same waypoint twice in a row"))
    return waypoints


def _road(game_map: Map, value: str) -> Waypoints:
    waypoints = _waypoints(game_map, value)
    for start, end in pairwise(waypoints):
        if (start[0] == end[0]) == (start[1] == end[1]):
            cause = N_("{start} to {end} must go either across or down")
            raise BadInput(cause.with_params(start=cells_text(start), end=cells_text(end)))
    inner = cells_along(waypoints)[1:-1]
    if not inner or not all(game_map.contains(*cell) for cell in inner):
        raise BadInput(N_("a road must cross the map, and only its two ends may lie outside it"))
    return waypoints


def _pond(game_map: Map, value: str) -> tuple[Cell, Cell]:
    corners = cells_in(value)
    if len(corners) != 2 or not all(game_map.contains(*cell) for cell in corners):
        raise BadInput(N_("a pond is two opposite corners, both on the map"))
    return corners[0], corners[1]
