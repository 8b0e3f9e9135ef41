"""The cursor, and what it does to a draft: strokes, and selecting, moving and copying."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from tilecade.levels.editing.drawing import CellBox, Transfer
from tilecade.levels.editing.level_file import L
from tilecade.logic.core.entities import Cell
from tilecade.scenes.editor.adapter import ERASER, Brush, EditorAdapter, Stroke, Tool


class _Drag(NamedTuple):
    # The key or mouse button that is held for it. A copy follows the cursor with none held.
    button: str | None
    # Called with each new place of the cursor.
    follow: Callable[[Cell], None]
    brush: Brush | None = None


class PaintTool(Generic[L]):
    def __init__(self, adapter: EditorAdapter[L]) -> None:
        self._adapter, self._draft = adapter, adapter.draft
        self.brush = adapter.brushes[0]
        self.tool: Tool = "pen"
        width, height = adapter.size(self._draft.level)
        self._cursor = width // 2, height // 2
        self._selection: CellBox | None = None
        self._clipboard: tuple[L, CellBox] | None = None
        self._drag: _Drag | None = None
        self._before = self._draft.level
        self._mirrored = self._flipped = False

    @property
    def cursor(self) -> Cell:
        """Undoing or resizing may have left it outside."""
        return self._nearest(self._cursor)

    @property
    def selection(self) -> CellBox | None:
        box = self._selection
        return box if box and self._nearest(box[2:]) == box[2:] else None

    @property
    def paints(self) -> bool:
        return self.tool in ("pen", "box", "fill")

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def holds_copy(self) -> bool:
        return self._drag is not None and self._drag.button is None

    @property
    def can_copy(self) -> bool:
        return bool(self.selection or self._clipboard)

    def move_to(self, cell: Cell) -> None:
        last, self._cursor = self.cursor, self._nearest(cell)
        if self._drag and self._cursor != last:
            self._drag.follow(self._cursor)

    def begin(self, button: str, brush: Brush, tool: Tool) -> None:
        if self.holds_copy:
            self._finish(keep=brush is not ERASER)
            return
        self.end()
        if tool != "select":
            self._paint(button, brush, "pen" if brush.pen_only else tool)
        elif (box := self.selection) and brush is ERASER:
            erase = Stroke(ERASER, "box", (box[:2], box[2:]))
            self._draft.replace(self._adapter.painted(self._draft.level, erase))
            self._draft.finish_step()
            self._selection = None
        elif box and box.contains(self.cursor):
            self._carry(button, self._draft.level, box, self.cursor)
        elif brush is not ERASER:
            self._select(button)

    def end(self, button: str | None = None) -> None:
        """With no button, whatever is under way. A copy that was never put down is dropped."""
        if self._drag and button in (None, self._drag.button):
            self._finish(keep=not self.holds_copy)

    def deselect(self) -> None:
        self.end()
        self._selection = None

    def copy(self) -> None:
        """Picks up a copy of the selection, or with none the last copy again."""
        self.end()
        if box := self.selection:
            self._clipboard = self._draft.level, box
        self.paste()

    def paste(self) -> None:
        self.end()
        if self._clipboard:
            source, box = self._clipboard
            self.tool = "select"
            middle = (box.left + box.right) // 2, (box.top + box.bottom) // 2
            self._carry(None, source, box, middle)

    def mirror(self) -> None:
        self._turn_over(mirrored=True, flipped=False)

    def flip(self) -> None:
        if self._adapter.can_flip:
            self._turn_over(mirrored=False, flipped=True)

    def undo(self) -> None:
        self.deselect()
        self._draft.undo()

    def redo(self) -> None:
        self.deselect()
        self._draft.redo()

    def use_tool(self, tool: Tool) -> None:
        self.deselect()
        self.tool = tool

    def use_brush(self, brush: Brush) -> None:
        self.use_tool(self.tool if self.paints else "pen")
        self.brush = brush

    def next_brush(self, step: int) -> None:
        brushes = self._adapter.brushes
        self.use_brush(brushes[(brushes.index(self.brush) + step) % len(brushes)])

    def pick_brush(self) -> None:
        col, row = self.cursor
        letter, brushes = self._adapter.rows(self._draft.level)[row][col], self._adapter.brushes
        self.use_brush(next((each for each in brushes if each.letter == letter), brushes[0]))

    def _nearest(self, cell: Cell) -> Cell:
        width, height = self._adapter.size(self._draft.level)
        return max(0, min(cell[0], width - 1)), max(0, min(cell[1], height - 1))

    def _turn_over(self, mirrored: bool, flipped: bool) -> None:
        """What is being carried, or the selection, or else the whole level."""
        if self._drag:
            self._mirrored ^= mirrored
            self._flipped ^= flipped
            self._drag.follow(self.cursor)
            return
        level = self._draft.level
        width, height = self._adapter.size(level)
        box = self.selection or CellBox(0, 0, width - 1, height - 1)
        transfer = Transfer(box, mirrored=mirrored, flipped=flipped)
        self._draft.replace(self._adapter.transferred(level, level, transfer))
        self._draft.finish_step()

    def _paint(self, button: str, brush: Brush, tool: Tool) -> None:
        path: list[Cell] = []

        def follow(cell: Cell) -> None:
            path.append(cell)
            stroke = Stroke(brush, tool, tuple(path))
            self._draft.replace(self._adapter.painted(self._before, stroke))

        if not self._adapter.intercept(brush, self.cursor):
            self._start(_Drag(button, follow, brush))

    def _select(self, button: str) -> None:
        start = self.cursor

        def follow(cell: Cell) -> None:
            self._selection = CellBox.between(start, cell)

        self._start(_Drag(button, follow))

    def _carry(self, button: str | None, source: L, box: CellBox, grip: Cell) -> None:
        width, height = self._adapter.size(self._draft.level)

        def follow(cell: Cell) -> None:
            across = max(-box.left, min(cell[0] - grip[0], width - 1 - box.right))
            down = max(-box.top, min(cell[1] - grip[1], height - 1 - box.bottom))
            transfer = Transfer(box, (across, down), self._mirrored, self._flipped, button is None)
            self._draft.replace(self._adapter.transferred(self._before, source, transfer))
            self._selection = transfer.target

        self._start(_Drag(button, follow))

    def _start(self, drag: _Drag) -> None:
        self._drag, self._before = drag, self._draft.level
        self._mirrored = self._flipped = False
        drag.follow(self.cursor)

    def _finish(self, keep: bool) -> None:
        if not keep:
            self._draft.replace(self._before)
            self._selection = None
        if self._drag and self._drag.brush is self.brush:
            self.brush = self._adapter.brush_after(self.brush)
        self._drag = None
        self._draft.finish_step()
