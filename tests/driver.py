"""Works the application offscreen, a frame at a time, as a player would."""

import numpy as np
from direct.gui import DirectGuiGlobals as DGG

from tests.pads import Pad
from tilecade.game.app import App
from tilecade.game.launch import with_launcher
from tilecade.game.services.runs import start_play
from tilecade.game.storage.home import home_folder
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import save_picture
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.ui.widgets import Button, Control, Text

FRAME = 1 / 60


class Driver:
    def __init__(self, base):
        self.base = base
        self.pointer = None
        self.open()

    def open(self):
        self.app = with_launcher(App(self.base, SettingsFile(home_folder())))
        self.app.canvas.pointer_pixel = lambda: self.pointer
        self.wait()

    def close(self):
        self.app.close()

    def reopen(self):
        """Quit and start again."""
        self.close()
        self.open()

    @property
    def top(self):
        return self.app.screens[-1]

    def play(self, game, level="", seed=0, bot=None, **options):
        """Start a game past its title, and return its screen."""
        start_play(self.app.game(game), PlayRequest(Setup(level, options), seed, bot=bot))
        screen = self.top
        self.wait(0)
        return screen

    def wait(self, seconds=FRAME, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.app.frame(frame)
        if not seconds:
            self.app.frame(0)

    def wait_for(self, words, seconds=20):
        """Run until these words show."""
        for _ in range(seconds * 10):
            if words in self.texts():
                return
            self.wait(0.1, frame=0.1)
        raise AssertionError(f"{words!r} never showed among {self.texts()!r}")

    def down(self, button):
        self.app.buttons.change(button, True)

    def up(self, button):
        self.app.buttons.change(button, False)

    def press(self, *buttons):
        for button in buttons:
            self.down(button)
            self.up(button)
            self.wait()

    def hold(self, button, seconds):
        self.down(button)
        self.wait(seconds)
        self.up(button)

    def plug_in_pad(self, **options):
        return Pad(self, **options)

    def widgets(self):
        return self.top.labels() + self.top.widgets(self.app.canvas.area)

    def control(self, name):
        """By its key, or by its label."""
        controls = {each.key: each for each in self.widgets() if isinstance(each, Control)}
        controls = {
            each.text: each for each in controls.values() if isinstance(each, Button)
        } | controls
        assert name in controls, f"{name!r} is not among {list(controls)}"
        return controls[name]

    def texts(self):
        """All the words on the top screen, and the toasts."""
        shown = [each.text for each in self.widgets() if isinstance(each, Text | Button)]
        return "\n".join(shown + self.app.toasts.showing)

    def choose(self, name):
        """Focus a control and press Enter."""
        self.top.focus = self.control(name).key
        self.press("enter")

    def click(self, name, across=0.5):
        """Click a control through its DirectButton."""
        rect, canvas = self.control(name).rect, self.app.canvas
        self.pointer = (rect.x + rect.width * across) * canvas.scale, rect.centre[1] * canvas.scale
        region, _ = canvas._regions[self.control(name).key]
        for event in (DGG.B1PRESS, DGG.B1RELEASE, DGG.B1CLICK):
            self.base.messenger.send(event + region.guiId, [None])
        self.wait()

    def point_at(self, x, y):
        """Move the pointer to a place in the world."""
        self.pointer = self.top.controller.renderer.camera.to_screen(x, y)
        self.wait()

    def click_at(self, x, y):
        self.point_at(x, y)
        self.press("mouse_left")

    def picture(self):
        """The window as [row, column, RGB]."""
        self.base.graphics_engine.render_frame()
        texture = self.base.win.get_screenshot()
        pixels = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(texture.get_y_size(), texture.get_x_size(), 3)[::-1]

    def save_picture(self, path):
        self.base.graphics_engine.render_frame()
        save_picture(self.base, path)
