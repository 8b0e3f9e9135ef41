"""The editor's screen: keys, pad and mouse become strokes and commands."""

from collections.abc import Callable
from functools import partial

from tilecade.levels.runner.draft import Draft
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.level import Level
from tilecade.models.runner.music import VAULT_SONG
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _
from tilecade.scenes.runner.editor.brushes import BRUSHES, ERASER, Brush
from tilecade.scenes.runner.editor.commands import EditorCommands
from tilecade.scenes.runner.editor.painter import Painter, Tool
from tilecade.scenes.runner.editor.picture import draft_picture, fault_marks, waypoint_marks
from tilecade.scenes.runner.editor.solver_dialog import SolverDialog
from tilecade.scenes.runner.editor.toolbars import TOOL_KEYS, toolbars
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Rect, Widget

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


class Editor(Screen):
    needs_backdrop = False
    takes_menu_keys = False

    def __init__(self, services: Services, level: Level | None, pack: str) -> None:
        self._services = services
        # Opening a level may push a question, so it waits until this screen is on the stack.
        self._to_open = (level, pack) if level else None
        self.draft = Draft(services.folder, services.toast)
        self.painter = Painter(self.draft)
        self.commands = EditorCommands(services, self.draft)
        self.viewport = services.display.viewport()
        self._repeating, self._once = self._history_keys(), self._command_keys()
        self._shifted = False
        self._pointer: Pointer | None = None
        self._time = 0.0
        if self.draft.unsaved:
            services.toast(_("Your unsaved level is as you left it"))

    def update(self, seconds: float, on_top: bool) -> None:
        self._time += seconds
        if opening := self._to_open:
            self._to_open = None
            self.commands.open(*opening)
        if on_top:
            self._follow_pointer()
        else:
            self.painter.end()
        rows, painter, view = self.draft.level.rows, self.painter, self._services.settings.view
        picture = draft_picture(
            rows, self.commands.profile, painter.cursor, painter.brush, self._time, view
        )
        picture.marks += waypoint_marks(rows, self.draft.waypoints)
        if isinstance(dialog := self._services.screens[-1], SolverDialog):
            picture.marks += fault_marks(dialog.faulty_cells, self._time)
        self.viewport.draw(picture, seconds)
        self._services.audio.want_music(VAULT_SONG, MUSIC_VOLUME)

    def widgets(self, area: Rect) -> list[Widget]:
        return toolbars(
            area, self.draft, self.painter, self.commands, self._services.bindings.using_pad
        )

    def press(self, button: str, repeat: bool) -> bool:
        self._shifted |= button in _SHIFTS
        if button in _MOVES:
            self._move_to(_MOVES[button].from_cell(self.painter.cursor))
        elif button in _PAINT + _ERASE + _FILL:
            if not repeat:
                brush = ERASER if button in _ERASE else self.painter.brush
                self._begin(button, brush, "fill" if button in _FILL else self.painter.tool)
        elif command := self._repeating.get(button) or self._once.get(button):
            if not repeat or button in self._repeating:
                self.painter.end()
                self._services.audio.play("focus")
                command()
        else:
            return False
        return True

    def release(self, button: str) -> None:
        self._shifted &= button not in _SHIFTS
        if button.startswith("mouse_") and self.painter.drawing:
            self._follow_pointer()
        self.painter.end(button)

    def hide(self) -> None:
        self.painter.end()
        self.viewport.hide()

    def close(self) -> None:
        self.painter.end()
        self.viewport.close()

    def _history_keys(self) -> dict[str, Callable[[], object]]:
        draft = self.draft
        return {
            "control+z": lambda: draft.redo() if self._shifted else draft.undo(),
            "ltrigger": draft.undo,
            **dict.fromkeys(("control+y", "rtrigger"), draft.redo),
        }

    def _command_keys(self) -> dict[str, Callable[[], object]]:
        painter, commands = self.painter, self.commands
        return {
            **{each.key: partial(setattr, painter, "brush", each) for each in BRUSHES},
            **{key: partial(setattr, painter, "tool", tool) for key, tool in TOOL_KEYS.items()},
            **dict.fromkeys(("lshoulder", "mouse_wheel_up"), partial(painter.next_brush, -1)),
            **dict.fromkeys(("rshoulder", "mouse_wheel_down"), partial(painter.next_brush, 1)),
            **dict.fromkeys(("q", "mouse_middle", "lstick"), painter.pick_brush),
            **dict.fromkeys(("escape", "start", "face_b"), commands.show_menu),
            **dict.fromkeys(("t", "e", "rstick"), commands.test),
            "p": commands.prove,
            "control+s": lambda: commands.save_as() if self._shifted else commands.save(),
            "control+o": commands.choose_level,
            "control+n": commands.new,
            "control+d": commands.show_details,
        }

    def _follow_pointer(self) -> None:
        """Only a moving pointer takes the cursor, so a resting one never fights the keys."""
        pointer, last = self.viewport.pointer(), self._pointer
        self._pointer = pointer
        if pointer and last and pointer[:2] != last[:2]:
            self._move_to(pointer.cell)

    def _move_to(self, cell: Cell) -> None:
        before = self.draft.level
        self.painter.move_to(cell)
        if self.draft.level != before:
            self._services.audio.play("step")

    def _begin(self, button: str, brush: Brush, tool: Tool) -> None:
        if button.startswith("mouse_"):
            self._pointer = pointer = self.viewport.pointer()
            if pointer is None or self.painter.nearest(pointer.cell) != pointer.cell:
                return
            self.painter.end()
            self.painter.move_to(pointer.cell)
        if self.painter.letter_under_cursor == PLAYER_LETTER != brush.letter and brush.letter:
            self._services.toast(_("A level needs its runner. Move it with brush 9."))
        self.painter.begin(button, brush, tool)
        self._services.audio.play("dig" if brush is ERASER else "fill")
