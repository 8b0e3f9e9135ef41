"""The editor's screen: keys, pad and mouse become strokes and commands."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from msgspec import structs

from tilecade.levels.editing.level_file import L
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.entities import Cell
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.editor.adapter import ERASER, Brush, EditorAdapter, Tool
from tilecade.scenes.editor.commands import EditorCommands
from tilecade.scenes.editor.dialogs import EditorMenu, Toolbox
from tilecade.scenes.editor.marks import cursor_marks
from tilecade.scenes.editor.pack_list import PackList
from tilecade.scenes.editor.paint_tool import PaintTool
from tilecade.scenes.editor.toolbars import TOOL_KEYS, Toolbars
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Widget

MUSIC_VOLUME = 0.35

_MOVES = {
    button: direction
    for direction, letter in ((UP, "i"), (LEFT, "j"), (DOWN, "k"), (RIGHT, "l"))
    for button in (f"arrow_{direction}", f"pad_{direction}", letter)
}
_PAINT = ("mouse_left", "space", "enter", "face_a")
_ERASE = ("mouse_right", "delete", "backspace", "x", "face_x")
_FILL = ("f", "face_y")
_SHIFTS = ("lshift", "rshift")


class Editor(Screen, Generic[L]):
    needs_backdrop = False
    takes_menu_keys = False

    def __init__(self, adapter: EditorAdapter[L], level: L | None = None, pack: str = "") -> None:
        self._services = services = adapter.services
        # Opening a level may push a question, so it waits until this screen is on the stack.
        self._to_open = (level, pack) if level else None
        self.adapter, self.draft = adapter, adapter.draft
        self.paint_tool = PaintTool(adapter)
        self.commands = EditorCommands(adapter)
        self._toolbars = Toolbars(adapter, self.paint_tool)
        self.viewport = services.display.viewport()
        self._repeating, self._once = self._history_keys(), self._command_keys()
        self._shifted = False
        self._pointer: Pointer | None = None
        self._time = 0.0
        if self.draft.unsaved and not level:
            services.toast(_("Your unsaved level is as you left it"))

    def update(self, seconds: float, on_top: bool) -> None:
        self._time += seconds
        if opening := self._to_open:
            self._to_open = None
            self.commands.open(*opening)
        if on_top:
            self._follow_pointer()
        else:
            self.paint_tool.end()
        paint_tool = self.paint_tool
        brush = paint_tool.brush if paint_tool.paints and not paint_tool.dragging else None
        picture = self.adapter.picture(paint_tool.cursor, brush, self._time)
        picture.marks += cursor_marks(paint_tool.cursor, paint_tool.selection)
        self.viewport.draw(picture, seconds)
        self._services.audio.want_music(self.adapter.song, MUSIC_VOLUME)

    def widgets(self, area: Rect) -> list[Widget]:
        menu = [Button("menu", _("Menu"), self._show_menu)]
        buttons = menu if area.width < area.height else self.commands.buttons()
        return self._toolbars.widgets(area, list(map(self._ending_drag, buttons)))

    def toast_area(self, area: Rect) -> Rect:
        left, top, right, bottom = self.adapter.margins
        return Rect(left, top, area.width - left - right, area.height - top - bottom)

    def press(self, button: str, repeat: bool) -> bool:
        paint_tool = self.paint_tool
        self._shifted |= button in _SHIFTS
        if button in _MOVES:
            self._move_to(_MOVES[button].from_cell(paint_tool.cursor))
        elif command := self._selection_keys().get(button):
            if not repeat:
                self._services.audio.play("focus")
                command()
        elif button in _PAINT + _ERASE + _FILL:
            if not repeat:
                brush = ERASER if button in _ERASE else paint_tool.brush
                self._begin(button, brush, "fill" if button in _FILL else paint_tool.tool)
        elif command := self._repeating.get(button) or self._once.get(button):
            if not repeat or button in self._repeating:
                paint_tool.end()
                self._services.audio.play("focus")
                command()
        else:
            return False
        return True

    def release(self, button: str) -> None:
        self._shifted &= button not in _SHIFTS
        if button.startswith("mouse_") and self.paint_tool.dragging:
            self._follow_pointer()
        self.paint_tool.end(button)

    def hide(self) -> None:
        self.paint_tool.end()
        self.viewport.hide()

    def close(self) -> None:
        self.paint_tool.end()
        self.viewport.close()

    def _selection_keys(self) -> dict[str, Callable[[], object]]:
        """Some buttons mean something else while there is a selection."""
        paint_tool = self.paint_tool
        keys: dict[str, Callable[[], object]] = {"r": paint_tool.mirror, "u": paint_tool.flip}
        if paint_tool.selection or paint_tool.holds_copy:
            keys |= {"face_y": paint_tool.copy, "lstick": paint_tool.mirror}
            keys |= dict.fromkeys(("escape", "face_b"), paint_tool.deselect)
        return keys

    def _history_keys(self) -> dict[str, Callable[[], object]]:
        paint_tool = self.paint_tool
        return {
            "control+z": lambda: paint_tool.redo() if self._shifted else paint_tool.undo(),
            "ltrigger": paint_tool.undo,
            **dict.fromkeys(("control+y", "rtrigger"), paint_tool.redo),
        }

    def _command_keys(self) -> dict[str, Callable[[], object]]:
        adapter, paint_tool, commands = self.adapter, self.paint_tool, self.commands
        return {
            **{
                each.key: partial(paint_tool.use_brush, each)
                for each in adapter.brushes
                if each.key
            },
            **{key: partial(paint_tool.use_tool, tool) for key, tool in TOOL_KEYS.items()},
            **{each.value.lower(): each.on_click for each in adapter.commands() if each.on_click},
            **dict.fromkeys(("lshoulder", "mouse_wheel_up"), partial(paint_tool.next_brush, -1)),
            **dict.fromkeys(("rshoulder", "mouse_wheel_down"), partial(paint_tool.next_brush, 1)),
            **dict.fromkeys(("q", "mouse_middle", "lstick"), paint_tool.pick_brush),
            **dict.fromkeys(("escape", "start", "face_b"), self._show_menu),
            **dict.fromkeys(("t", "e", "rstick"), adapter.test),
            **dict.fromkeys(("c", "control+c"), paint_tool.copy),
            "control+v": paint_tool.paste,
            "v": self._show_toolbox,
            "y": self._test_from_cursor,
            "control+s": lambda: commands.save_as() if self._shifted else commands.save(),
            "control+o": commands.choose_level,
            "control+n": commands.new,
            "control+d": commands.show_details,
        }

    def _ending_drag(self, button: Button) -> Button:
        def run() -> None:
            self.paint_tool.deselect()
            if button.on_click:
                button.on_click()

        return structs.replace(button, on_click=run)

    def _show_menu(self) -> None:
        test, *rest = self.commands.buttons()
        toolbox = Button("toolbox", _("Toolbox"), self._show_toolbox, value="V")
        here = Button("test-here", _("Test from the cursor"), self._test_from_cursor, value="Y")
        screens = self._services.screens
        screens.push(EditorMenu([toolbox, test, here, *rest], screens.pop))

    def _show_toolbox(self) -> None:
        screens = self._services.screens
        screens.push(Toolbox(self._toolbars.tools(), self._toolbars.brushes(), screens.pop))

    def _test_from_cursor(self) -> None:
        self.adapter.test(self.paint_tool.cursor)

    def _follow_pointer(self) -> None:
        """Only a moving pointer takes the cursor, so a resting one never fights the keys."""
        pointer, last = self.viewport.pointer(), self._pointer
        self._pointer = pointer
        if pointer and last and pointer[:2] != last[:2]:
            self._move_to(pointer.cell)

    def _move_to(self, cell: Cell) -> None:
        before = self.draft.level
        self.paint_tool.move_to(cell)
        if self.draft.level != before:
            self._services.audio.play(self.adapter.sounds.drag)

    def _begin(self, button: str, brush: Brush, tool: Tool) -> None:
        if button.startswith("mouse_"):
            self._pointer = pointer = self.viewport.pointer()
            if pointer is None:
                return
            if not self.paint_tool.holds_copy:
                self.paint_tool.end()
            self.paint_tool.move_to(pointer.cell)
        if tool == "test-here":
            self.paint_tool.use_tool("pen")
            self._test_from_cursor()
            return
        self.paint_tool.begin(button, brush, tool)
        sounds = self.adapter.sounds
        sound = sounds.erase if brush is ERASER else sounds.paint
        self._services.audio.play("click" if tool == "select" else sound)


def open_pack_list(adapter: EditorAdapter[L]) -> None:
    screens = adapter.services.screens
    screens.push(PackList(adapter, lambda level, pack: screens.push(Editor(adapter, level, pack))))
