"""Keys by their place on the keyboard, whatever its layout, and the mouse's buttons."""

import sys
from collections.abc import Callable
from functools import partial
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow

from tilecade.logic.core.messages import N_, Np_
from tilecade.scenes.i18n import translated

_MOUSE = {
    "mouse1": "mouse_left",
    "mouse2": "mouse_middle",
    "mouse3": "mouse_right",
    "wheel_up": "mouse_wheel_up",
    "wheel_down": "mouse_wheel_down",
}
_LABELS = {
    # Symbols that are too small to read by themselves.
    ",": Np_("key", "Comma"),
    ".": Np_("key", "Full stop"),
    "-": Np_("key", "Minus"),
    # Keys with a name in place of a symbol.
    "escape": Np_("key", "Esc"),
    "space": Np_("key", "Space"),
    "enter": Np_("key", "Enter"),
    "tab": Np_("key", "Tab"),
    "backspace": Np_("key", "Backspace"),
    "delete": Np_("key", "Delete"),
    "insert": Np_("key", "Insert"),
    "home": Np_("key", "Home"),
    "end": Np_("key", "End"),
    "page_up": Np_("key", "Page up"),
    "page_down": Np_("key", "Page down"),
    "arrow_up": Np_("key", "Up"),
    "arrow_down": Np_("key", "Down"),
    "arrow_left": Np_("key", "Left"),
    "arrow_right": Np_("key", "Right"),
    "shift": Np_("key", "Shift"),
    "lshift": Np_("key", "Shift"),
    "rshift": Np_("key", "Right Shift"),
    "control": Np_("key", "Ctrl"),
    "lcontrol": Np_("key", "Ctrl"),
    "rcontrol": Np_("key", "Right Ctrl"),
    "alt": Np_("key", "Alt"),
    "lalt": Np_("key", "Alt"),
    "ralt": Np_("key", "Right Alt"),
    "lmeta": Np_("key", "Meta"),
    "rmeta": Np_("key", "Right Meta"),
    "menu": Np_("key", "Menu"),
    "caps_lock": Np_("key", "Caps lock"),
    "num_lock": Np_("key", "Num lock"),
    "scroll_lock": Np_("key", "Scroll lock"),
    "print_screen": Np_("key", "Print screen"),
    "pause": Np_("key", "Pause"),
}

if sys.platform == "darwin":
    _LABELS |= dict.fromkeys(("control", "lmeta"), N_("Cmd"))
    _LABELS |= dict.fromkeys(("alt", "lalt"), N_("Option"))


class Keyboard(DirectObject):
    def __init__(self, base: ShowBase, on_button: Callable[[str, bool], None]) -> None:
        super().__init__()
        self._base = base
        self._on_button = on_button
        for path in base.dataRoot.find_all_matches("**/+ButtonThrower"):
            thrower = cast(ButtonThrower, path.node())
            if thrower.time_flag:
                continue  # ShowBase has a second thrower, which adds the time to each event
            thrower.set_raw_button_down_event("key-down")
            thrower.set_raw_button_up_event("key-up")
            thrower.set_button_down_event("any-down")
            thrower.set_button_up_event("any-up")
        for suffix, down in (("down", True), ("up", False)):
            self.accept(f"key-{suffix}", partial(self._key, down))
            self.accept(f"any-{suffix}", partial(self._mouse, down))
        self._labels: dict[str, list[str]] = {}

    def label(self, key: str) -> str:
        """What is printed on the key in that place, translated if it is a word."""
        if key not in self._labels:
            by_letter = key.startswith("control+")
            self._labels[key] = [self._look_up(part, by_letter) for part in key.split("+")]
        return "+".join(map(translated, self._labels[key]))

    def chord(self, modifier: str, key: str) -> str:
        """With Control a key goes by its letter, as in other programs, if that is a Latin one."""
        if modifier == "control" and len(key) == 1 and isinstance(self._base.win, GraphicsWindow):
            mapped = self._base.win.get_keyboard_map().get_mapped_button(key)
            key = mapped.ascii_equivalent or key
        return f"{modifier}+{key}"

    def pointer(self) -> tuple[float, float] | None:
        """In window pixels from the top left."""
        watcher = self._base.mouseWatcherNode
        if watcher is None or not watcher.has_mouse():
            return None
        width, height = self._base.win.size
        return (watcher.get_mouse_x() + 1) / 2 * width, (1 - watcher.get_mouse_y()) / 2 * height

    def _key(self, down: bool, name: str) -> None:
        self._on_button(name, down)

    def _mouse(self, down: bool, name: str) -> None:
        if name in _MOUSE:
            self._on_button(_MOUSE[name], down)

    def _look_up(self, key: str, by_letter: bool) -> str:
        if len(key) == 1 and not by_letter and isinstance(self._base.win, GraphicsWindow):
            layout = self._base.win.get_keyboard_map()
            mapped = layout.get_mapped_button(key)
            printed = layout.get_mapped_button_label(key) or mapped.ascii_equivalent or key
            return _LABELS.get(printed) or printed.upper()
        # Letters, function keys and rare keys are shown under Panda3D's own name.
        return _LABELS.get(key) or key.replace("_", " ").capitalize()
