"""A draft as a picture: false floors and hidden ladders shown, a grid and the cursor."""

from functools import lru_cache

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import BLOCKS, FALSE_FLOOR, HIDDEN_LADDER_LETTER
from tilecade.logic.runner.level import Rows
from tilecade.models.core.colours import BLACK, WHITE, faded
from tilecade.models.runner.tiles import FRONT
from tilecade.scenes.core.picture import Figure, Layer, Line, Margins, Mark, Picture, View
from tilecade.scenes.runner.board import still_picture
from tilecade.scenes.runner.editor.brushes import ERASER, FALSE_FLOOR_MARK, PALETTE, Brush
from tilecade.scenes.runner.scenery import undecorated_scenery
from tilecade.scenes.ui import theme

_TRANSLUCENT = faded(WHITE, 0.55)
_GRID = faded(WHITE, 0.08)
_ONE_TILE = np.ones((1, 1), np.uint8)


def draft_picture(
    rows: Rows, cursor: Cell, brush: Brush, time: float, view: View, margins: Margins
) -> Picture:
    scenery = undecorated_scenery(len(rows[0]), len(rows), PALETTE)
    picture = still_picture(rows, "modern", scenery, time, view, margins)
    hidden_ladders, marks = _overlays(rows)
    picture.layers.append(hidden_ladders)
    col, row = cursor
    corners = [
        (col + x / 2, row + y / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    ]
    picture.marks = [*marks, Line(corners, BLACK, 0.16), Line(corners, theme.GOLD, 0.08)]
    if brush is not ERASER and rows[row][col] == ERASER.letter:
        if brush.look in picture.art.figures:
            picture.figures.append(Figure(brush.look, col, row, pose=brush.pose, tint=_TRANSLUCENT))
        else:
            names = "", brush.look
            picture.layers.append(
                Layer(names, _ONE_TILE, names, col, row, translucent=True, tint=_TRANSLUCENT)
            )
    return picture


@lru_cache(maxsize=1)
def _overlays(rows: Rows) -> tuple[Layer, list[Mark]]:
    hidden = np.array([[each == HIDDEN_LADDER_LETTER for each in row] for row in rows], np.uint8)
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
