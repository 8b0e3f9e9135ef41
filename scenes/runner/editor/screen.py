"""The editor's screen: keys, pad and mouse become strokes and commands."""

from collections.abc import Callable
from functools import partial

from tilecade.levels.runner.draft import Draft
from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.models.runner.music import VAULT_SONG
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.core.services import Services
from tilecade.scenes.runner.editor.bars import MARGINS, TOOL_KEYS, bars
from tilecade.scenes.runner.editor.brushes import BRUSHES, ERASER, Brush
from tilecade.scenes.runner.editor.commands import Commands
from tilecade.scenes.runner.editor.painter import Painter, Tool
from tilecade.scenes.runner.editor.picture import draft_picture
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Rect, Widget

MUSIC_VOLUME = 0.35

_MOVES = {
    button: step
    for step, buttons in {
        (0, -1): ("arrow_up", "pad_up", "i"),
        (-1, 0): ("arrow_left", "pad_left", "j"),
        (0, 1): ("arrow_down", "pad_down", "k"),
        (1, 0): ("arrow_right", "pad_right", "l"),
    }.items()
    for button in buttons
}
_PAINT = ("mouse_left", "space", "enter", "face_a")
_ERASE = ("mouse_right", "delete", "backspace", "x", "face_x")
_FILL = ("f", "face_y")
_SHIFTS = ("lshift", "rshift")


class Editor(Screen):
    needs_backdrop = False
    takes_menu_keys = False

    def __init__(self, services: Services) -> None:
        self._services = services
        self.draft = Draft(services.folder, services.toast)
        self.painter = Painter(self.draft)
        self.commands = Commands(services, self.draft)
        self.viewport = services.display.viewport()
        self._repeating, self._once = self._history_keys(), self._command_keys()
        self._shifted = False
        self._pointer: Pointer | None = None
        self._time = 0.0
        if self.draft.unsaved:
            services.toast("Your unsaved level is as you left it")

    def update(self, seconds: float, on_top: bool) -> None:
        self._time += seconds
        if on_top:
            self._follow_pointer()
        else:
            self.painter.end()
        rows, painter, view = self.draft.level.rows, self.painter, self._services.settings.view
        picture = draft_picture(rows, painter.cursor, painter.brush, self._time, view, MARGINS)
        self.viewport.draw(picture, seconds)
        self._services.audio.want_music(VAULT_SONG, MUSIC_VOLUME)

    def widgets(self, area: Rect) -> list[Widget]:
        return bars(
            area, self.draft, self.painter, self.commands, self._services.bindings.using_pad
        )

    def press(self, button: str, repeat: bool) -> bool:
        self._shifted |= button in _SHIFTS
        if button in _MOVES:
            (col, row), (across, down) = self.painter.cursor, _MOVES[button]
            self._move_to((col + across, row + down))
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
        if self.painter.letter_under_cursor == PLAYER_LETTER != brush.letter:
            self._services.toast("A level needs its runner. Move it with brush 9.")
        self.painter.begin(button, brush, tool)
        self._services.audio.play("dig" if brush is ERASER else "fill")
