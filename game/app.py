"""The application: a stack of screens, and the one task that drives them."""

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from tilecade.game.cabinet import GameCabinet
from tilecade.game.catalog import GAMES
from tilecade.game.input.buttons import Buttons
from tilecade.game.input.cursor import Cursor
from tilecade.game.input.keyboard import Keyboard
from tilecade.game.input.pads import Pads
from tilecade.game.shortcuts import run_shortcut
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import set_fullscreen
from tilecade.models.core.sounds import SoundBank
from tilecade.scenes.core.bindings import Bindings, Devices
from tilecade.scenes.core.controls import MENU_BUTTONS, PAD_LABELS
from tilecade.scenes.core.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from tilecade.scenes.mixer import Mixer
from tilecade.scenes.ui.canvas import Canvas
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.toasts import Toasts
from tilecade.scenes.views.backdrop import Backdrop

_MENU_SOUNDS = SoundBank({})
_DIRECTIONS = ("up", "down", "left", "right")
# Between Panda3D's input (−50) and its drawing (50).
_TASK_ORDER = 10


class App(DirectObject):
    def __init__(self, base: ShowBase, stored: SettingsFile) -> None:
        super().__init__()
        self.base, self._stored = base, stored
        self.settings, self.writer = stored.settings, stored.writer
        self.toasts = Toasts(stored.notices)
        self.mixer = Mixer(base.sfxManagerList[0], self.settings)
        self.buttons = Buttons(self._press, self._release)
        self.keyboard = Keyboard(base, self.buttons.change)
        self.pads = Pads(base, self.buttons.change, self._pad_plugged)
        self.cursor = Cursor(base.win)
        self.devices = Devices(self.keyboard.label)
        self.bindings = Bindings(self.settings, self.devices)
        self.canvas = Canvas(
            base.pixel2d, self.keyboard.pointer, self.sound, self.toasts.show, self.buttons.tap
        )
        self.cabinets = {game: GameCabinet(self, entry) for game, entry in GAMES.items()}
        self.screens: list[Screen] = []
        self._backdrop = Backdrop(base.win)
        self._showing: list[Screen] = []
        self._size = (0, 0)
        self._in_front = False

    def run(self) -> None:
        self.accept("window-event", self._window_changed)
        self.base.exitFunc = self.close
        self.base.task_mgr.add(self._frame_task, "tilecade", sort=_TASK_ORDER)
        try:
            self.base.run()
        finally:
            self.close()

    def frame(self, seconds: float) -> None:
        if self._size != (size := (self.base.win.get_x_size(), self.base.win.get_y_size())):
            self._size = size
            # Panda3D does this itself only for a window, and only a frame later.
            self.base.pixel2d.set_scale(2 / max(size[0], 1), 1, 2 / max(size[1], 1))
            self.canvas.resize(max(size[0], 1), max(size[1], 1))
        self.canvas.painter.large_text = self.settings.large_text
        self.pads.poll()
        self.cursor.update(self.keyboard.pointer(), seconds, self.canvas.covers_pointer())
        self.buttons.update(seconds)
        self._update_screens(seconds)
        area, (*beneath, top) = self.canvas.area, self._showing
        self._backdrop.update(seconds, area, self._showing[0].needs_backdrop)
        # Of the screens under an overlay, only the lowest shows: dialogs do not pile up.
        lower = beneath[0].widgets(area) if beneath else []
        self.canvas.show(top, lower, top.widgets(area), self.toasts.widgets(area, seconds))
        self.mixer.update(seconds)
        self._stored.save_if_changed(seconds)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed_screen()

    def pop(self) -> None:
        self.canvas.typist.stop()
        screen = self.screens.pop()
        if screen in self._showing:
            self._showing.remove(screen)
        screen.close()
        self._changed_screen()

    def pop_through(self, screen: Screen) -> None:
        while screen in self.screens:
            self.pop()

    def sound(self, name: str) -> None:
        self.mixer.play(name, _MENU_SOUNDS)

    def switch_view(self) -> None:
        self.settings.view = self.settings.view.other
        self._stored.keep_view()
        self.sound("swing")

    @property
    def fullscreen(self) -> bool:
        window = self.base.win
        return isinstance(window, GraphicsWindow) and window.is_fullscreen()

    def switch_fullscreen(self) -> None:
        if isinstance(self.base.win, GraphicsWindow):
            self._note_window_size()
            self.settings.fullscreen = not self.fullscreen
            set_fullscreen(self.base, self.settings.fullscreen, self.settings.window_size)

    def quit(self) -> None:
        self.base.userExit()

    def close(self) -> None:
        if not self.screens:
            return
        self._note_window_size()
        self.pop_through(self.screens[0])
        self._stored.save()
        self.writer.wait()
        self.mixer.close()
        self.canvas.close()
        self._backdrop.close()
        self.pads.close()
        for listener in (self, self.keyboard):
            listener.ignore_all()

    def _frame_task(self, task: Task) -> int:
        self.frame(self.base.clock.dt)
        return task.cont

    def _update_screens(self, seconds: float) -> None:
        updated: list[Screen] = []
        # A screen may push or pop as it updates, and what then shows must be drawn too.
        while due := [screen for screen in self._visible() if screen not in updated]:
            updated.append(due[0])
            due[0].update(seconds, on_top=due[0] is self.screens[-1])
        visible = self._visible()
        for screen in (*self._showing, *updated):
            if screen not in visible and screen in self.screens:
                screen.hide()
        self._showing = visible

    def _visible(self) -> list[Screen]:
        lowest = max((n for n, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[lowest:]

    def _changed_screen(self) -> None:
        self.canvas.forget_controls()
        self.toasts.hurry()
        self.buttons.stop_repeating()

    def _press(self, button: str, repeat: bool) -> None:
        self.devices.using_pad = button in PAD_LABELS
        if button.startswith("mouse_"):
            self.cursor.wake()
        modifier, top = self.buttons.modifier, self.screens[-1]
        if modifier == "alt" and button in ("enter", "tab"):
            if button == "enter" and not repeat:
                self.switch_fullscreen()
        elif self.canvas.typist.key and button not in ("f11", "f12"):
            self.canvas.typist.press(button)
        elif not (
            (modifier and top.press(f"{modifier}+{button}", repeat))
            or top.press(button, repeat)
            or self._menu_press(top, button, repeat)
        ):
            for action in self.bindings.actions_of(button):
                if action.repeats or not repeat:
                    run_shortcut(self, action.name)

    def _menu_press(self, top: Screen, button: str, repeat: bool) -> bool:
        if self.canvas.turns_page(button):
            self.canvas.turn_page(button)
            return True
        action = MENU_BUTTONS.get(button)
        if action is None or not top.takes_menu_keys or (repeat and action not in _DIRECTIONS):
            return False
        if action != "back":
            self.canvas.navigate(action)
        elif not top.back() and len(self.screens) > 1:
            self.sound("back")
            self.pop_through(top)
        return True

    def _release(self, button: str) -> None:
        for screen in self.screens:
            screen.release(button)

    def _pad_plugged(self, plugged_in: bool) -> None:
        self.toasts.show("Gamepad connected" if plugged_in else "Gamepad disconnected")
        if not plugged_in:
            self.lose_focus()

    def lose_focus(self) -> None:
        self.buttons.release_all()
        self.screens[-1].lose_focus()

    def _window_changed(self, window: GraphicsWindow) -> None:
        properties = window.get_properties()
        in_front = properties.get_foreground() and not properties.get_minimized()
        if self._in_front and not in_front and self.screens:
            self.lose_focus()
        self._in_front = in_front

    def _note_window_size(self) -> None:
        if isinstance(self.base.win, GraphicsWindow) and not self.fullscreen and all(self._size):
            width, height = (max(SMALLEST_WINDOW, min(side, LARGEST_WINDOW)) for side in self._size)
            self.settings.window_size = width, height
