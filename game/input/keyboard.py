"""Keys by their place on the keyboard, whatever its layout, and the mouse's buttons."""

from collections.abc import Callable
from functools import partial
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow

_MOUSE = {
    "mouse1": "mouse_left",
    "mouse2": "mouse_middle",
    "mouse3": "mouse_right",
    "wheel_up": "mouse_wheel_up",
    "wheel_down": "mouse_wheel_down",
}
_LABELS = {
    # Too small to see by themselves.
    ",": "Comma",
    ".": "Full stop",
    "-": "Minus",
    "escape": "Esc",
    "lshift": "Shift",
    "rshift": "Right Shift",
    "lcontrol": "Ctrl",
    "rcontrol": "Right Ctrl",
    "control": "Ctrl",
    "lalt": "Alt",
    "ralt": "Right Alt",
}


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
        self._labels: dict[str, str] = {}

    def label(self, key: str) -> str:
        """What is printed on the key in that place."""
        if key not in self._labels:
            self._labels[key] = "+".join(map(self._look_up, key.split("+")))
        return self._labels[key]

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

    def _look_up(self, key: str) -> str:
        if len(key) == 1 and isinstance(self._base.win, GraphicsWindow):
            layout = self._base.win.get_keyboard_map()
            mapped = layout.get_mapped_button(key)
            printed = layout.get_mapped_button_label(key) or mapped.ascii_equivalent or key
            return _LABELS.get(printed) or printed.upper()
        return _LABELS.get(key) or key.removeprefix("arrow_").replace("_", " ").capitalize()
