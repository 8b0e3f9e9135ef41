"""A draft as a picture: false floors and the exit shown, a grid and the cursor."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import BLOCKS, FALSE_FLOOR, PLAYER_LETTER
from tilecade.logic.runner.exits import exit_cells
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.state import Profile
from tilecade.models.core.colours import BLACK, WHITE, faded, rgb
from tilecade.models.runner.tiles import FRONT
from tilecade.scenes.core.picture import Figure, Layer, Line, Margins, Mark, Picture, Ring, View
from tilecade.scenes.runner.board import still_picture
from tilecade.scenes.runner.editor.brushes import ERASER, FALSE_FLOOR_MARK, PALETTE, Brush
from tilecade.scenes.runner.scenery import undecorated_scenery
from tilecade.scenes.ui import theme

# For the toolbars. This leaves a 16:9 window room for a classic level in whole pixels.
MARGINS = Margins(left=40, top=24, right=40, bottom=16)

_TRANSLUCENT = faded(WHITE, 0.55)
_GRID = faded(WHITE, 0.08)
_WAYPOINT = rgb("#FF6B6B")
_ONE_TILE = np.ones((1, 1), np.uint8)


def draft_picture(
    rows: Rows,
    profile: Profile,
    cursor: Cell,
    brush: Brush,
    time: float,
    view: View,
) -> Picture:
    scenery = undecorated_scenery(len(rows[0]), len(rows), PALETTE)
    picture = still_picture(rows, "modern", scenery, time, view, MARGINS)
    hidden_ladders, marks = _overlays(rows, profile)
    picture.layers.append(hidden_ladders)
    col, row = cursor
    corners = [
        (col + x / 2, row + y / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    ]
    picture.marks = [*marks, Line(corners, BLACK, 0.16), Line(corners, theme.GOLD, 0.08)]
    if brush.look and rows[row][col] == ERASER.letter:
        if brush.look in picture.art.figures:
            picture.figures.append(Figure(brush.look, col, row, pose=brush.pose, tint=_TRANSLUCENT))
        else:
            names = "", brush.look
            picture.layers.append(
                Layer(names, _ONE_TILE, names, col, row, translucent=True, tint=_TRANSLUCENT)
            )
    return picture


def waypoint_marks(rows: Rows, waypoints: Sequence[Cell]) -> list[Mark]:
    """A line from the runner through each in turn."""
    if not waypoints:
        return []
    path = [*find(rows, PLAYER_LETTER), *waypoints]
    rings = [Ring(*cell, 0.3, _WAYPOINT, 0.1, faded(BLACK, 0.4)) for cell in waypoints]
    return [Line(path, faded(_WAYPOINT, 0.6), 0.07), *rings]


def fault_marks(cells: Sequence[Cell], time: float) -> list[Mark]:
    return [Ring(*cell, 0.72 + 0.08 * sin(time * 6), theme.BAD, 0.14) for cell in cells]


@lru_cache(maxsize=1)
def _overlays(rows: Rows, profile: Profile) -> tuple[Layer, list[Mark]]:
    hidden = np.zeros((len(rows), len(rows[0])), np.uint8)
    for col, row in exit_cells(rows, find(rows, PLAYER_LETTER)[0], profile):
        hidden[row, col] = 1
    right, bottom = len(rows[0]) - 0.5, len(rows) - 0.5
    grid = [[(col - 0.5, -0.5), (col - 0.5, bottom)] for col in range(len(rows[0]) + 1)]
    grid += [[(-0.5, row - 0.5), (right, row - 0.5)] for row in range(len(rows) + 1)]
    marks: list[Mark] = [Line(ends, _GRID, 0.05, -0.05, on_ground=True) for ends in grid]
    for col, row in find(rows, BLOCKS[FALSE_FLOOR].letter):
        points = [(col + x, row + y) for x, y in FALSE_FLOOR_MARK]
        marks += [Line(points, BLACK, 0.2, FRONT), Line(points, WHITE, 0.1, FRONT)]
    return Layer(
        "hidden", hidden, ("", "escape-ladder"), translucent=True, tint=_TRANSLUCENT
    ), marks
