"""Which buttons are down on each device, and their repeating."""

import sys
from collections.abc import Callable

from tilecade.scenes.ui.seats import KEYBOARD, Device

FIRST_REPEAT_SECONDS = 0.35
REPEAT_SECONDS = 0.08
# macOS reports the least movement on a trackpad as a whole click of the wheel.
MAC_WHEEL_SECONDS = 0.12

_MODIFIERS = {
    "alt": ("lalt", "ralt"),
    "control": ("lcontrol", "rcontrol"),
    "shift": ("lshift", "rshift"),
}
_MAC_MODIFIERS = _MODIFIERS | {"control": ("lcontrol", "rcontrol", "lmeta", "rmeta")}


class Buttons:
    """The system's own repeats are dropped, so that keys and pads repeat alike."""

    def __init__(
        self,
        press: Callable[[str, bool, Device], None],
        release: Callable[[str, Device], None],
        system: str = sys.platform,
    ) -> None:
        self._press, self._release = press, release
        self._modifiers = _MAC_MODIFIERS if system == "darwin" else _MODIFIERS
        self._wheel_seconds = MAC_WHEEL_SECONDS if system == "darwin" else 0
        self._until_wheel = 0.0
        self._down: list[tuple[str, Device]] = []
        # Each device's last button, while it is down, and the seconds until it repeats.
        self._repeating: dict[Device, tuple[str, float]] = {}

    @property
    def modifier(self) -> str | None:
        down = {button for button, _device in self._down}
        return next((name for name, keys in self._modifiers.items() if down & set(keys)), None)

    def change(self, button: str, down: bool, device: Device = KEYBOARD) -> None:
        if down and button.startswith("mouse_wheel"):
            if self._until_wheel > 0:
                return
            self._until_wheel = self._wheel_seconds
        if down and (button, device) not in self._down:
            self._down.append((button, device))
            self._repeating[device] = button, FIRST_REPEAT_SECONDS
            self._press(button, False, device)
        elif not down and (button, device) in self._down:
            self._down.remove((button, device))
            self._release(button, device)

    def update(self, seconds: float) -> None:
        self._until_wheel -= seconds
        for device in list(self._repeating):
            # One device's repeat may change the screen, which stops the others'.
            button, wait = self._repeating.pop(device, ("", 0))
            if (button, device) in self._down and not button.startswith("mouse_"):
                # One slow frame must not turn a tap into a repeat.
                wait -= min(seconds, REPEAT_SECONDS)
                self._repeating[device] = button, wait if wait > 0 else REPEAT_SECONDS
                if wait <= 0:
                    self._press(button, True, device)

    def stop_repeating(self) -> None:
        self._repeating.clear()

    def tap(self, button: str) -> None:
        self.change(button, True)
        self.change(button, False)

    def release_all(self) -> None:
        """A key that is down when the window loses the focus never reports its release."""
        for button, device in list(self._down):
            self.change(button, False, device)
