"""Typing into a field, by keyboard, input method or pad.

DirectEntry draws with one font, so it cannot show a name that needs the fallback.
"""

import unicodedata
from collections.abc import Callable

from tilecade.scenes.ui import hangul
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.screen_keyboard import ScreenKeyboard, jamo_at
from tilecade.scenes.ui.typed_line import TypedLine
from tilecade.scenes.ui.widgets import Field

# Panda3D reaches the system's input method only on Windows, so this key turns on our own.
HANGUL_KEY = "f2"
_ENDS_TYPING = ("enter", "escape", "tab", "face_b")


class TextInput:
    def __init__(self, navigate: Callable[[str], None]) -> None:
        self._navigate = navigate
        self.field: Field | None = None
        self.line = TypedLine("", 0)
        self.keyboard: ScreenKeyboard | None = None
        #: Whether a field that is started now needs the keyboard on the screen.
        self.using_pad = False
        #: Whether the Latin keys type Hangul.
        self.types_hangul = False
        self._has_input_method = False
        self._untouched = True

    @property
    def key(self) -> str:
        """The key of the field being typed in, if any."""
        return self.field.key if self.field else ""

    def start(self, field: Field) -> None:
        self.stop()
        self.field, self.line = field, TypedLine(field.text, field.max_length)
        self.keyboard = ScreenKeyboard(self.line, self.stop) if self.using_pad else None
        self._untouched = True

    def stop(self) -> None:
        if self.field:
            field, self.field, self.keyboard = self.field, None, None
            # Windows sends a letter beyond the first 65,536 as two halves.
            whole = self.line.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            field.on_change(whole.strip())

    def type(self, letter: str) -> None:
        """A letter from the keyboard or the input method."""
        # On Windows, the Space that starts the typing arrives here too.
        if not self.field or (letter == " " and self._untouched):
            return
        # Backspace, Enter and the like arrive here as well as in `press`.
        if unicodedata.category(letter) == "Cc":
            return
        self._untouched = False
        if self._has_input_method and not self.types_hangul:
            self.line.insert(letter)
        else:
            self.line.compose(jamo_at(letter) if self.types_hangul else letter)

    def show_candidate(self, letters: str) -> None:
        """What the input method is composing."""
        self._has_input_method = True
        self.line.candidate = letters

    def press(self, button: str, repeat: bool = False) -> None:
        """A key or a pad button. Letters come through `type`."""
        self._untouched &= repeat
        if self._input_method_takes(button):
            return
        if button in _ENDS_TYPING or (button == "mouse_left" and not self.keyboard):
            if not repeat:
                self.stop()
        elif button in PAD_LABELS:
            self._press_pad(button, repeat)
        elif button == HANGUL_KEY:
            self.types_hangul ^= not repeat
        else:
            self.line.edit(button)

    def _input_method_takes(self, button: str) -> bool:
        """Enter picks a Japanese or Chinese word, but in Korean it also ends the line."""
        last = self.line.candidate[-1:]
        korean = hangul.is_jamo(last) or hangul.is_syllable(last)
        return bool(last) and not (korean and button in _ENDS_TYPING)

    def _press_pad(self, button: str, repeat: bool) -> None:
        if self.keyboard is None:
            self.keyboard = ScreenKeyboard(self.line, self.stop)
        elif not self.keyboard.press(button, repeat):
            action = MENU_BUTTONS.get(button)
            if action and not (repeat and action == "accept"):
                self._navigate(action)
