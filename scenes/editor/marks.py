"""What the editor draws over a level."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

from tilecade.levels.editing.drawing import CellBox
from tilecade.logic.core.entities import Cell
from tilecade.models.core.colours import BLACK, WHITE, Colour, faded
from tilecade.scenes.core.picture import Line, Mark, Patch, Ring
from tilecade.scenes.ui import theme

# For what is not there yet, or is hidden in play.
TRANSLUCENT = faded(WHITE, 0.55)

_GRID = faded(WHITE, 0.1)


@lru_cache(maxsize=2)
def grid_marks(width: int, height: int, colour: Colour = _GRID) -> tuple[Mark, ...]:
    lines = [[(col - 0.5, -0.5), (col - 0.5, height - 0.5)] for col in range(width + 1)]
    lines += [[(-0.5, row - 0.5), (width - 0.5, row - 0.5)] for row in range(height + 1)]
    return tuple(Line(ends, colour, 0.07, -0.05, on_ground=True) for ends in lines)


def cursor_marks(cursor: Cell, selection: CellBox | None) -> list[Mark]:
    marks: list[Mark] = []
    if selection:
        left, top, right, bottom = selection
        middle = (left + right) / 2, (top + bottom) / 2
        marks.append(Patch(*middle, right - left + 1, bottom - top + 1, faded(theme.GOOD, 0.16)))
        marks += _outline(selection, theme.GOOD)
    return marks + _outline(CellBox(*cursor, *cursor), theme.GOLD)


def fault_marks(cells: Sequence[Cell], time: float) -> list[Mark]:
    return [Ring(*cell, 0.72 + 0.08 * sin(time * 6), theme.BAD, 0.14) for cell in cells]


def _outline(box: CellBox, colour: Colour) -> list[Mark]:
    left, top, right, bottom = box.left - 0.5, box.top - 0.5, box.right + 0.5, box.bottom + 0.5
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return [Line(corners, BLACK, 0.16), Line(corners, colour, 0.08)]
