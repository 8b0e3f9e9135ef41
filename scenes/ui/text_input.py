"""Typing into a field: by keyboard through a DirectEntry, or a letter at a time by pad."""

import string
from typing import cast

from direct.gui.DirectEntry import DirectEntry
from panda3d.core import NodePath, PGEntry

from tilecade.scenes.ui import styling, theme
from tilecade.scenes.ui.fonts import MIDLINES, font, plain
from tilecade.scenes.ui.painter import Painter
from tilecade.scenes.ui.widgets import Field, Text

_PAD_LETTERS = string.ascii_uppercase + string.ascii_lowercase + string.digits + " "
_SORT_ABOVE_WIDGETS = 1


class TextInput:
    def __init__(self, parent: NodePath, painter: Painter) -> None:
        self._parent, self._painter = parent, painter
        self._open: tuple[Field, DirectEntry] | None = None

    @property
    def key(self) -> str:
        """The key of the field being typed in, if any."""
        return self._open[0].key if self._open else ""

    def start(self, field: Field) -> None:
        self.stop()
        area, scale = styling.typing_area(field), self._painter.scale
        size = round(self._painter.text_pixels(Text("", area)))
        entry = DirectEntry(
            relief=None,
            initialText=plain(field.text),
            entryFont=font("body", size, smooth=True),
            text_fg=theme.TEXT,
            width=area.width * scale / size,
            overflow=True,
            scale=size,
            pos=(area.x * scale, 0, -(area.centre[1] * scale + MIDLINES["body"] * size)),
            rolloverSound=None,
            clickSound=None,
        )
        entry.reparent_to(self._parent, _SORT_ABOVE_WIDGETS)
        item = cast(PGEntry, entry.guiItem)
        item.set_max_chars(field.max_length)
        item.set_cursor_position(len(field.text))
        item.get_cursor_def().set_color(theme.GOLD, 1)
        entry["focus"] = True
        self._open = field, entry

    def stop(self) -> None:
        if self._open:
            (field, entry), self._open = self._open, None
            text = entry.get(plain=True)
            entry.destroy()
            field.on_change(plain(text).strip())

    def press(self, button: str) -> None:
        """Handle pad buttons and the keys that end typing. DirectEntry reads letters itself."""
        if not self._open:
            return
        field, entry = self._open
        text = entry.get(plain=True)
        if button in ("enter", "escape", "tab", "face_a", "face_b", "mouse_left"):
            self.stop()
        elif button == "pad_left":
            entry.enterText(text[:-1])
        elif button == "pad_right":
            entry.enterText((text + "A")[: field.max_length])
        elif button in ("pad_up", "pad_down"):
            index = _PAD_LETTERS.find(text[-1:] or " ") + (1 if button == "pad_up" else -1)
            entry.enterText(text[:-1] + _PAD_LETTERS[index % len(_PAD_LETTERS)])
