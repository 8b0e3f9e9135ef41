"""Which buttons are down, and their repeating."""

from collections.abc import Callable

FIRST_REPEAT_SECONDS = 0.35
REPEAT_SECONDS = 0.08

_MODIFIERS = {
    "alt": ("lalt", "ralt"),
    "control": ("lcontrol", "rcontrol"),
    "shift": ("lshift", "rshift"),
}


class Buttons:
    """The system's own repeats are dropped, so that keys and pads repeat alike."""

    def __init__(self, press: Callable[[str, bool], None], release: Callable[[str], None]) -> None:
        self._press, self._release = press, release
        self._down: list[str] = []
        self._repeating: str | None = None
        self._until_repeat = 0.0

    @property
    def modifier(self) -> str | None:
        held = (name for name, keys in _MODIFIERS.items() if any(key in self._down for key in keys))
        return next(held, None)

    def change(self, button: str, down: bool) -> None:
        if down and button not in self._down:
            self._down.append(button)
            self._repeating = None if button.startswith("mouse_") else button
            self._until_repeat = FIRST_REPEAT_SECONDS
            self._press(button, False)
        elif not down and button in self._down:
            self._down.remove(button)
            self._release(button)

    def update(self, seconds: float) -> None:
        if self._repeating in self._down:
            # One slow frame must not turn a tap into a repeat.
            self._until_repeat -= min(seconds, REPEAT_SECONDS)
            if self._until_repeat <= 0:
                self._until_repeat = REPEAT_SECONDS
                self._press(self._repeating, True)

    def stop_repeating(self) -> None:
        self._repeating = None

    def tap(self, button: str) -> None:
        self.change(button, True)
        self.change(button, False)

    def release_all(self) -> None:
        """A key that is down when the window loses the focus never reports its release."""
        for button in list(self._down):
            self.change(button, False)
