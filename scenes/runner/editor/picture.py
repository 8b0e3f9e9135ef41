"""A draft as a picture: false floors and the exit shown, and a grid."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec import structs

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import BLOCKS, FALSE_FLOOR, PLAYER_LETTER
from tilecade.logic.runner.exits import exit_cells
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.state import Profile
from tilecade.models.core.colours import BLACK, WHITE, faded, rgb, shaded
from tilecade.models.runner.tiles import FRONT
from tilecade.scenes.core.lighting import DAY
from tilecade.scenes.core.picture import Figure, Layer, Line, Margins, Mark, Picture, Ring, View
from tilecade.scenes.editor.adapter import ERASER, Brush
from tilecade.scenes.editor.marks import TRANSLUCENT, grid_marks
from tilecade.scenes.runner.board import still_picture
from tilecade.scenes.runner.editor.brushes import FALSE_FLOOR_MARK, LOOKS, PALETTE
from tilecade.scenes.runner.scenery import undecorated_scenery

# For the toolbars. This leaves a 16:9 window room for a classic level in whole pixels.
MARGINS = Margins(left=40, top=24, right=40, bottom=16)

_WAYPOINT = rgb("#FF6B6B")
# Bright and even, since a draft has no torches.
_WORK_LIGHT = DAY._replace(fill=1)
# Lit, the wall's stones would hide the grid.
_WALL_TINT = shaded(WHITE, 0.65)
_ONE_TILE = np.ones((1, 1), np.uint8)


def draft_picture(
    rows: Rows,
    profile: Profile,
    cursor: Cell,
    brush: Brush | None,
    time: float,
    view: View,
) -> Picture:
    scenery = undecorated_scenery(len(rows[0]), len(rows), PALETTE)
    picture = still_picture(rows, "modern", scenery, time, view, MARGINS)
    picture.lighting = _WORK_LIGHT
    picture.surface = structs.replace(scenery.wall(), tint=_WALL_TINT)
    hidden_ladders, marks = _overlays(rows, profile)
    picture.layers.append(hidden_ladders)
    col, row = cursor
    picture.marks = [*grid_marks(len(rows[0]), len(rows)), *marks]
    if brush and brush.letter in LOOKS and rows[row][col] == ERASER.letter:
        look, pose = LOOKS[brush.letter]
        if look in picture.art.figures:
            picture.figures.append(Figure(look, col, row, pose=pose, tint=TRANSLUCENT))
        else:
            names = "", look
            picture.layers.append(
                Layer(names, _ONE_TILE, names, col, row, translucent=True, tint=TRANSLUCENT)
            )
    return picture


def waypoint_marks(rows: Rows, waypoints: Sequence[Cell]) -> list[Mark]:
    """A line from the runner through each in turn."""
    if not waypoints:
        return []
    path = [*find(rows, PLAYER_LETTER), *waypoints]
    rings = [Ring(*cell, 0.3, _WAYPOINT, 0.1, faded(BLACK, 0.4)) for cell in waypoints]
    return [Line(path, faded(_WAYPOINT, 0.6), 0.07), *rings]


@lru_cache(maxsize=1)
def _overlays(rows: Rows, profile: Profile) -> tuple[Layer, list[Mark]]:
    hidden = np.zeros((len(rows), len(rows[0])), np.uint8)
    for col, row in exit_cells(rows, find(rows, PLAYER_LETTER)[0], profile):
        hidden[row, col] = 1
    marks: list[Mark] = []
    for col, row in find(rows, BLOCKS[FALSE_FLOOR].letter):
        points = [(col + x, row + y) for x, y in FALSE_FLOOR_MARK]
        marks += [Line(points, BLACK, 0.2, FRONT), Line(points, WHITE, 0.1, FRONT)]
    return Layer("hidden", hidden, ("", "escape-ladder"), translucent=True, tint=TRANSLUCENT), marks
