"""Who gets a button: a text field first, then the top screen, its menu, and last the shortcuts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tilecade.game.display import WindowDisplay
from tilecade.game.shortcuts import Shortcuts
from tilecade.logic.core.directions import Direction
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.services import Toast
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.menu_buttons import LEFT_KEY_BUTTONS, MENU_BUTTONS
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.seats import KEYBOARD, LEFT_KEYS, Device, Seats
from tilecade.scenes.ui.stack import ScreenStack


class Router:
    def __init__(
        self,
        screens: ScreenStack,
        display: WindowDisplay,
        bindings: Bindings,
        shortcuts: Shortcuts,
        sound: Callable[[str], None],
        toast: Toast,
    ) -> None:
        self._screens, self._display, self._canvas = screens, display, display.canvas
        self._bindings, self._devices = bindings, bindings.devices
        self._shortcuts, self._sound, self._toast = shortcuts, sound, toast

    def press(self, button: str, chord: str | None, repeat: bool, device: Device) -> None:
        """`chord` is the button with the modifier that is held, as in `control+z`."""
        self._devices.using_pad = self._canvas.text_input.using_pad = button in PAD_LABELS
        if button.startswith("mouse_"):
            self._display.cursor.show()
        top = self._screens[-1]
        if chord in ("alt+enter", "alt+tab"):
            if button == "enter" and not repeat:
                self._display.switch_fullscreen()
        elif self._canvas.text_input.key and button not in ("f11", "f12"):
            self._canvas.text_input.press(button, repeat)
        elif button in LEFT_KEY_BUTTONS and top.seats and LEFT_KEYS in top.seats.pads:
            action = LEFT_KEY_BUTTONS[button]
            if not repeat or action in tuple(Direction):
                with self._acting(LEFT_KEYS):
                    self._canvas.navigate(action, LEFT_KEYS)
        elif top.seats is None or self._admits(top.seats, button, repeat, device):
            with self._acting(device):
                if not (chord and self._offer(top, chord, repeat)):
                    self._offer(top, button, repeat)

    def release(self, button: str, device: Device) -> None:
        with self._acting(device):
            for screen in self._screens:
                screen.release(button)

    @contextmanager
    def _acting(self, device: Device) -> Iterator[None]:
        """Outside a press it is the keyboard, since clicks on buttons do not come this way."""
        self._devices.acting = device
        try:
            yield
        finally:
            self._devices.acting = KEYBOARD

    def _admits(self, seats: Seats, button: str, repeat: bool, device: Device) -> bool:
        """The mouse and the buttons common to all games are anybody's. A pad must join first."""
        if not seats.offered or button.startswith("mouse_") or self._bindings.actions_of(button):
            return True
        if device == KEYBOARD or seats.seat_of(device) is not None:
            return seats.may_act(device)
        # A stick that is brushed takes no seat.
        if not repeat and not button.startswith(("pad_", "aim_")):
            self._join(seats, device)
        return False

    def _join(self, seats: Seats, pad: Device) -> None:
        if (seat := seats.join(pad)) is None:
            self._sound("refused")
            self._toast(_("Every seat is taken."))
        else:
            self._sound("click")
            self._toast(_("Gamepad {pad} joins as player {seat}.", pad=pad, seat=seat + 1))

    def _offer(self, top: Screen, button: str, repeat: bool) -> bool:
        return (
            top.press(button, repeat)
            or self._menu_press(top, button, repeat)
            or self._shortcut_press(button, repeat)
        )

    def _menu_press(self, top: Screen, button: str, repeat: bool) -> bool:
        if self._canvas.turns_page(button):
            self._canvas.turn_page(button)
            return True
        action = MENU_BUTTONS.get(button)
        if action is None or not top.takes_menu_keys:
            return False
        if repeat and not isinstance(action, Direction):
            return False
        if action != "back":
            self._canvas.navigate(action, self._devices.acting)
        elif not top.back() and len(self._screens) > 1:
            self._sound("back")
            self._screens.pop_through(top)
        return True

    def _shortcut_press(self, button: str, repeat: bool) -> bool:
        actions = self._bindings.actions_of(button)
        for action in actions:
            if action.repeats or not repeat:
                self._shortcuts.run(action.name)
        return bool(actions)
