"""Opens the menus and editors, by pressing each button on each screen that it finds."""

import re
from collections import Counter

from tilecade.game.catalog import GAMES
from tilecade.game.screens.play import Play
from tilecade.scenes.dice.setup import SetupScreen
from tilecade.scenes.editor.dialogs import Details
from tilecade.scenes.editor.screen import Editor
from tilecade.scenes.menus.help import HowToPlay
from tilecade.scenes.menus.rebinding import Rebinding
from tilecade.scenes.runner.menus.rules_dialog import RulesDialog
from tilecade.scenes.sandbox.menus.worlds import NewWorld
from tilecade.scenes.stages.map_screen import MapScreen
from tilecade.scenes.ui.widgets import Button

# Of buttons whose keys differ only by a number, such as a list's rows, this many are tried.
ALIKE = 2
# Screens whose words change with a page or a choice.
READ_THROUGH = (Details, HowToPlay, MapScreen, NewWorld, Rebinding, RulesDialog, SetupScreen)
MOST_CHOICES = 8
# These would change what the tour is looking at, or lead out of its own folders.
LEFT_ALONE = re.compile("language|fullscreen|quality|larger?-text|^up$|^take$")


class Tour:
    """It remembers what it has pressed, so what the games share is explored once."""

    def __init__(self, driver):
        self._driver, self._tried = driver, Counter()
        driver.base.finalizeExit = lambda: None

    def explore(self, start):
        """Press everything that is new, on the screen that `start` opens and beyond it."""
        self._follow(start, [])
        self._explore(start, [])

    def go_home(self):
        while len(self._driver.app.screens) > 1:
            self._driver.app.screens.pop()

    def _explore(self, start, path):
        driver, kind, keys = self._driver, self._kind(), self._keys()
        for step in self._steps():
            alike = kind, None, _unnumbered(step)
            if self._tried[alike] >= ALIKE or self._tried[kind, step] or step in GAMES:
                continue
            if self._kind() != kind or step not in self._steps():
                self._follow(start, path)
            if self._kind() != kind or step not in self._steps():
                continue
            self._tried.update([alike, (kind, step)])
            *beneath, screen = driver.app.screens
            self._read_through(step)
            self._take(step)
            if driver.top not in beneath and (self._kind() != kind or self._keys() != keys):
                self._explore(start, [*path, step])
            if screen in driver.app.screens and driver.top is not screen:
                while driver.top is not screen:
                    driver.app.screens.pop()
                driver.wait(0)

    def _kind(self):
        """Screens of one class differ by game."""
        screens = list(self._driver.app.screens)
        return type(screens[-1]), type(screens[1 % len(screens)])

    def _buttons(self):
        controls = self._driver.app.canvas._controls
        return {key: each for key, each in controls.items() if isinstance(each, Button)}

    def _keys(self):
        return set(map(_unnumbered, self._buttons()))

    def _steps(self):
        if isinstance(self._driver.top, Play):
            return ["escape"]  # play itself is in visits.py
        keys = [key for key, each in self._buttons().items() if each.enabled]
        keys += ["escape"] * isinstance(self._driver.top, Editor)
        # Those that leave come last, which saves finding the way back.
        keys.sort(key=lambda key: key in ("back", "cancel", "close", "done", "resume"))
        return [key for key in keys if not LEFT_ALONE.search(key)]

    def _read_through(self, step):
        """Show each page or choice, and come back round to the first."""
        if (
            isinstance(self._driver.top, READ_THROUGH)
            and (first := self._buttons()[step]).on_adjust
        ):
            for _ in range(MOST_CHOICES):
                self._take(step)
                if self._buttons()[step].value == first.value:
                    break

    def _take(self, step):
        if step == "escape":
            self._driver.press(step)
        elif button := self._buttons().get(step):
            self._driver.top.focus = step
            self._driver.app.canvas._activate(button, 1)
            self._driver.wait(0.2, frame=0.2)

    def _follow(self, start, path):
        self.go_home()
        start()
        self._driver.wait(0)
        for step in path:
            self._take(step)


def _unnumbered(key):
    return re.sub(r"\d+", "", key)
