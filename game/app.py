"""The application: it joins input, screens, sound and storage, and drives them from one task."""

from functools import partial

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import GraphicsWindow

from tilecade.game.catalog.installed import entry_of
from tilecade.game.crash import show_error
from tilecade.game.display import WindowDisplay
from tilecade.game.frame_limit import IN_MENUS, IN_PLAY, FrameLimit
from tilecade.game.input.buttons import Buttons
from tilecade.game.input.keyboard import Keyboard
from tilecade.game.input.letters import Letters
from tilecade.game.input.pads import Pads
from tilecade.game.input.router import Router
from tilecade.game.loaded import LoadedGame
from tilecade.game.screens.demo import BotDemo
from tilecade.game.screens.run_screen import RunScreen
from tilecade.game.services.menus import GameMenus
from tilecade.game.services.progress import GameProgress
from tilecade.game.services.runs import GameRuns
from tilecade.game.shortcuts import SAVE_PHOTO, Shortcuts
from tilecade.game.signals import stop_requests
from tilecade.game.storage.home import game_folder
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import cover_menu_bar
from tilecade.models.core.sounds import SoundBank
from tilecade.scenes.core.bindings import Bindings, Devices
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.backdrop import Backdrop
from tilecade.scenes.menus.confirm import save_then
from tilecade.scenes.menus.toasts import Toasts
from tilecade.scenes.mixer import GameAudio, Mixer
from tilecade.scenes.ui.canvas import Canvas
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.seats import Device, Seats
from tilecade.scenes.ui.stack import ScreenStack

# Between Panda3D's input (−50) and its drawing (50).
_TASK_ORDER = 10
# Waiting before input is read adds no delay to it.
_BEFORE_THE_FRAME = -60


class App(DirectObject):
    def __init__(self, base: ShowBase, stored: SettingsFile) -> None:
        super().__init__()
        self.base, self._stored = base, stored
        self.settings, self.writer = stored.settings, stored.writer
        self.toasts = Toasts(stored.notices)
        self.mixer = Mixer(base.sfxManagerList[0], self.settings)
        self._sound = GameAudio(self.mixer, SoundBank({})).play
        self.buttons = Buttons(self._press, self._release)
        self.keyboard = Keyboard(base, self.buttons.change)
        self.pads = Pads(base, self.buttons.change, self._pad_plugged)
        self.devices = Devices(self.keyboard.label)
        self.bindings = Bindings(self.settings, self.devices)
        self.canvas = Canvas(
            base.pixel2d, self.keyboard.pointer, self._sound, self.toasts.show, self.buttons.tap
        )
        self._letters = Letters(base, self.canvas.text_input)
        self.display = WindowDisplay(base, self.canvas, stored, self._sound)
        self.screens = ScreenStack(self._screen_changing)
        shortcuts = Shortcuts(base, self.display, self.toasts, self._sound)
        self._router = Router(
            self.screens, self.display, self.bindings, shortcuts, self._sound, self.toasts.show
        )
        self.accept(SAVE_PHOTO, shortcuts.save_photo)
        self._backdrop = Backdrop(base.win)
        self._games: dict[str, LoadedGame] = {}
        self._in_front = False
        self._stop_requests: list[int] = []
        self._frame_limit = FrameLimit()

    def game(self, game_id: str) -> LoadedGame:
        """Its scenes and art are imported when it is first asked for."""
        if game_id not in self._games:
            self._games[game_id] = self._load(game_id)
        return self._games[game_id]

    def run(self) -> None:
        self.accept("window-event", self._window_changed)
        self.base.exitFunc = self.close
        self.base.task_mgr.add(self._limit_task, "limit", sort=_BEFORE_THE_FRAME)
        self.base.task_mgr.add(self._frame_task, "tilecade", sort=_TASK_ORDER)
        if isinstance(self.base.win, GraphicsWindow):
            # The window then stays open, to ask if a save fails.
            self.base.win.set_close_request_event("close-request")
            self.accept("close-request", self._close_requested)
        with stop_requests() as self._stop_requests:
            try:
                self.base.run()
            except KeyboardInterrupt:
                self._save_unasked()
                raise
            finally:
                self.close()

    def frame(self, seconds: float) -> None:
        self.display.update(seconds)
        self.pads.poll()
        self.buttons.update(seconds)
        visible = self.screens.update(seconds)
        area, lowest, top = self.canvas.area, visible[0], visible[-1]
        self._backdrop.update(seconds, area, lowest.needs_backdrop)
        # Of the screens under an overlay, only the lowest shows: dialogs do not pile up.
        beneath = [] if lowest is top or top.hides_hud else lowest.widgets(area)
        toasts = self.toasts.widgets(top.toast_area(area), seconds)
        self.canvas.show_labels([] if top.hides_hud else lowest.labels())
        self.canvas.show(top, beneath, top.widgets(area), toasts)
        self.mixer.update(seconds)
        self._stored.save_if_changed(seconds)

    def lose_focus(self) -> None:
        self.buttons.release_all()
        self.screens[-1].lose_focus()

    def quit(self) -> None:
        save_then(self.screens, self.save, self.base.userExit)

    def save(self) -> str:
        """Save everything, and return why that failed, if it did."""
        self._stored.save()
        failures = [screen.save() for screen in self.screens]
        return next(filter(None, failures), "") or self.writer.flush()

    def close(self) -> None:
        if not self.screens:
            return
        self.display.remember_size()
        self.screens.pop_through(self.screens[0])
        self._stored.save()
        self.writer.wait()
        self.mixer.close()
        self.canvas.close()
        self._backdrop.close()
        self.pads.close()
        for listener in (self, self.keyboard, self._letters):
            listener.ignore_all()

    def _load(self, game_id: str) -> LoadedGame:
        entry = entry_of(game_id)
        frontend = entry.frontend()
        saves = SaveStore(game_folder(game_id), self.writer, self.toasts.show, entry.slot_of)
        audio = GameAudio(self.mixer, frontend.sounds)
        game = LoadedGame(entry, frontend, saves, self.display, audio)
        game.services = Services(
            info=frontend.info,
            settings=self.settings,
            bindings=Bindings(self.settings, self.devices, game_id, frontend.info.actions),
            choices=Choices(self.settings, game_id),
            seats=Seats(),
            folder=saves.folder,
            screens=self.screens,
            toast=self.toasts.show,
            audio=audio,
            display=self.display,
            progress=GameProgress(saves, entry),
            runs=GameRuns(game, self.game),
            menus=GameMenus(game),
            demo=partial(BotDemo, game),
        )
        return game

    def _limit_task(self, task: Task) -> int:
        playing = self.screens and isinstance(self.screens[-1], RunScreen)
        self._frame_limit.wait(IN_PLAY if playing else IN_MENUS)
        return task.cont

    def _frame_task(self, task: Task) -> int:
        if self._stop_requests:
            self._save_unasked()
            self.base.userExit()
        self.frame(self.base.clock.dt)
        return task.cont

    def _close_requested(self) -> None:
        """After Alt+F4, Alt's press may arrive later in this frame, and its release never."""
        self.base.task_mgr.add(lambda task: self.buttons.release_all(), "let-go", sort=_TASK_ORDER)
        self.quit()

    def _save_unasked(self) -> None:
        """A signal leaves no time for a question, so a failure can only be reported."""
        if cause := self.save():
            show_error(f"the latest play could not be saved: {cause}")

    def _screen_changing(self) -> None:
        self.canvas.text_input.stop()
        self.canvas.forget_controls()
        self.toasts.expire_soon()
        self.buttons.stop_repeating()

    def _press(self, button: str, repeat: bool, device: Device) -> None:
        modifier = None if button in PAD_LABELS else self.buttons.modifier
        chord = modifier and self.keyboard.chord(modifier, button)
        self._router.press(button, chord, repeat, device)

    def _release(self, button: str, device: Device) -> None:
        self._router.release(button, device)

    def _pad_plugged(self, pad: Device, plugged_in: bool) -> None:
        self.toasts.show(_("Gamepad connected") if plugged_in else _("Gamepad disconnected"))
        if not plugged_in:
            for game in self._games.values():
                game.services.seats.leave(pad)
            self.lose_focus()

    def _window_changed(self, window: GraphicsWindow) -> None:
        properties = window.get_properties()
        in_front = properties.get_foreground() and not properties.get_minimized()
        if self._in_front and not in_front and self.screens:
            self.lose_focus()
        # With no window manager a window is never in front, and its pads must still work.
        if in_front != self._in_front or properties.get_minimized():
            self.pads.in_background = not in_front
            cover_menu_bar(self.base, in_front)
        self._in_front = in_front
