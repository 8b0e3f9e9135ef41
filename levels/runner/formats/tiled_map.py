"""Levels drawn in Tiled."""

from tilecade.levels.editing.tiled_levels import errors_by_cell, map_text
from tilecade.levels.runner.native import parse_level
from tilecade.levels.tiled.maps import TiledMap
from tilecade.logic.runner.level import Level

CLASSES = {
    "empty": ".",
    "brick": "#",
    "solid": "@",
    "ladder": "H",
    "bar": "-",
    "false-floor": "T",
    "hidden-ladder": "e",
    "gold": "$",
    "guard": "E",
    "player": "P",
}


def level_of(tiled: TiledMap, source: str) -> Level:
    text = map_text(tiled, CLASSES, ("dig-while-falling",), source)
    with errors_by_cell(source):
        return parse_level(text, source)
