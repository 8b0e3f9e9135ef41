"""The cursor, and the strokes that it makes on a draft."""

from dataclasses import dataclass
from typing import Literal

from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import area_cells, box_cells, line_cells, painted
from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.level import Rows
from tilecade.scenes.runner.editor.brushes import BRUSHES, ERASER, WAYPOINT, Brush

Tool = Literal["pen", "box", "fill"]


@dataclass(frozen=True)
class _Stroke:
    # The key or mouse button that is held for it.
    button: str
    letter: str
    tool: Tool
    start: Cell
    rows_before: Rows


class Painter:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.brush = BRUSHES[0]
        self.tool: Tool = "pen"
        rows = draft.level.rows
        self._cursor = len(rows[0]) // 2, len(rows) // 2
        self._stroke: _Stroke | None = None

    @property
    def cursor(self) -> Cell:
        """Undoing or resizing may have left it outside."""
        return self.nearest(self._cursor)

    @property
    def letter_under_cursor(self) -> str:
        col, row = self.cursor
        return self._draft.level.rows[row][col]

    @property
    def drawing(self) -> bool:
        return self._stroke is not None

    def nearest(self, cell: Cell) -> Cell:
        rows = self._draft.level.rows
        return max(0, min(cell[0], len(rows[0]) - 1)), max(0, min(cell[1], len(rows) - 1))

    def move_to(self, cell: Cell) -> None:
        last, self._cursor = self.cursor, self.nearest(cell)
        if self._stroke and self._stroke.tool != "fill" and self._cursor != last:
            self._paint(self._stroke, last)

    def begin(self, button: str, brush: Brush, tool: Tool) -> None:
        self.end()
        if brush is WAYPOINT or (brush is ERASER and self.cursor in self._draft.waypoints):
            self._draft.toggle_waypoint(self.cursor)
            return
        # There is one runner, so every tool just carries it.
        tool = "pen" if brush.letter == PLAYER_LETTER else tool
        self._stroke = _Stroke(button, brush.letter, tool, self.cursor, self._draft.level.rows)
        self._paint(self._stroke, self.cursor)

    def end(self, button: str | None = None) -> None:
        if self._stroke and button in (None, self._stroke.button):
            self._stroke = None
            self._draft.finish_step()

    def next_brush(self, step: int) -> None:
        self.brush = BRUSHES[(BRUSHES.index(self.brush) + step) % len(BRUSHES)]

    def pick_brush(self) -> None:
        self.brush = next(each for each in BRUSHES if each.letter == self.letter_under_cursor)

    def _paint(self, stroke: _Stroke, last: Cell) -> None:
        rows = stroke.rows_before
        if stroke.tool == "fill":
            cells = area_cells(rows, self.cursor)
        elif stroke.tool == "box":
            cells = box_cells(stroke.start, self.cursor)
        else:
            # A fast pointer skips cells between frames.
            cells = line_cells(last, self.cursor)
            if stroke.letter != PLAYER_LETTER:
                rows = self._draft.level.rows
        self._draft.change(rows=painted(rows, cells, stroke.letter))
