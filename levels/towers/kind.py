"""Maps and stages in packs, in the editor and from Tiled."""

import re

from tilecade.levels.editing.kind import LevelKind, lines_from
from tilecade.levels.editing.level_file import level_error, one_line
from tilecade.levels.editing.tiled_levels import errors_by_cell, letter_rows, name_of, notes_of
from tilecade.levels.tiled.maps import TiledMap
from tilecade.levels.towers import road_shapes
from tilecade.levels.towers.drawing import pond_boxes
from tilecade.levels.towers.native import format_stage, parse_stage
from tilecade.levels.towers.values import cells_text
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import find
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.stages import Stage

ROAD, START, POND, HERO = "#", "S", "~", "h"
CLASSES = {"grass": ".", "road": ROAD, "start": START, "pond": POND, "hero": HERO}

_NOTES = ("title", "hint", "theme", "host", "new", "gold", "health", "growth")
_KEY_LINE = re.compile(r"^[ \t]*+(road|wave|pond)[ \t]*+:", re.MULTILINE | re.IGNORECASE)
_BLANK = """
road: -1,3 2,3
growth: 20
wave: 6 normal every 4
wave: 9 normal every 3
wave: 8 normal every 3, 4 fast every 2 at 16
wave: 10 normal every 2, 2 tank every 4 at 10
wave: 12 normal every 2, 8 fast every 1.5 at 12
"""


class TowersLevels(LevelKind[Stage]):
    id, game = "towers", "Tower Defense"
    classes = CLASSES

    def blank(self) -> Stage:
        return parse_stage(_BLANK, "")

    def parse(self, text: str, source: str, first_line: int = 1) -> Stage:
        with lines_from(source, first_line):
            return parse_stage(text, source)

    def resembles(self, text: str) -> bool:
        return _KEY_LINE.search(text) is not None

    def format(self, level: Stage) -> str:
        return format_stage(level)

    def from_tiled(self, tiled: TiledMap, source: str) -> Stage:
        """A road is a polyline, or tiles that lead on from a start."""
        rows = letter_rows(tiled, CLASSES, source)
        area = Map("", (), tiled.width, tiled.height)
        lines: list[tuple[str, object]] = [("size", f"{tiled.width} x {tiled.height}")]
        lines += notes_of(tiled, _NOTES).items()
        paved = {cell for letter in (ROAD, START, HERO) for cell in find(rows, letter)}
        paved -= {cell for cell in find(rows, HERO) if not tiled.has("road", cell)}
        for start in find(rows, START):
            cells = road_shapes.with_gates(area, road_shapes.traced(start, paved))
            lines.append(("road", cells_text(*road_shapes.corners(cells))))
        for line in tiled.objects:
            if line.points and name_of(line) in ("road", "flight"):
                corners = (_cell_at(point, area) for point in line.points)
                lines.append((name_of(line), cells_text(*corners)))
        if not any(key == "road" for key, _ in lines):
            cause = N_("it has no road; draw a polyline of class road, or road tiles from a start")
            raise level_error(source, cause)
        lines += [("pond", cells_text(*box)) for box in pond_boxes(find(rows, POND))]
        lines += [("hero", cells_text(cell)) for cell in find(rows, HERO)]
        waves = map(one_line, str(tiled.properties.get("waves", "")).splitlines())
        lines += [("wave", wave) for wave in waves if wave]
        with errors_by_cell(source):
            return parse_stage("".join(f"{key}: {value}\n" for key, value in lines), source)


def _cell_at(point: tuple[float, float], area: Map) -> Cell:
    """Anywhere past an edge is the cell just outside it."""
    return max(-1, min(round(point[0]), area.width)), max(-1, min(round(point[1]), area.height))


KIND = TowersLevels()
