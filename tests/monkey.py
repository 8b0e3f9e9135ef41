"""Random keys, clicks, resizes and focus changes. For a long run in a real window:

python -m tests.monkey MINUTES [SEED]
"""

import os
import random
import re
import shutil
import sys
import time
from collections import Counter
from pathlib import Path

from panda3d.core import GraphicsWindow, WindowProperties

from tests.driver import Driver
from tilecade.game.bench import temporary_home
from tilecade.game.catalog import GAMES
from tilecade.game.window import open_window
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.widgets import Control, Field

ROOT = Path(__file__).parents[1]
SIZES = ((640, 360), (400, 700), (1280, 540), (241, 241), (1, 1), (20, 700), (700, 20))
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789-=,.[]",
    *("tab", "backspace", "lshift", "lcontrol", "f1", "f2"),
    *(f"mouse_{which}" for which in ("left", "left", "right", "wheel_up", "wheel_down")),
    *PAD_LABELS,
    *MENU_BUTTONS,
]
# Random keys seldom finish a run. These are short ones for a bot to finish: a level and options.
SHORT_RUNS = {
    "runner": [("classic/1", {}), ("heists/1", {})],
    "towers": [("", {"lives": "1", "gold": "0"}), ("campaign/1", {"lives": "1", "wave": "9"})],
    "climber": [("5", {}), ("skyline/1", {}), ("skyline/5", {})],
    "dice": [("", {"wins": "1"}), ("", {"mode": "party", "wins": "1"})],
    "sandbox": [("", {"mode": "adventure"})],
}
# Screens that lie too deep to be found by chance, as the controls that lead there from a title.
ROUTES = [
    ("towers", "editor", "save-as", "create-pack", "leave", "your-levels", "export"),
    ("towers", "your-levels", "play"),
    ("towers", "editor", "waves"),
    ("climber", "editor", "menu", "toolbox"),
    ("climber", "editor", "details"),
    ("runner", "editor", "prove"),
    ("runner", "rules"),
    ("dice", "set-up-a-game"),
    ("sandbox", "new-world", "packs"),
    ("sandbox", "new-world", "name"),
    ("sandbox", "worlds", "packs "),
]
MOST_TICKS = 6000
# Base classes, and screens that need an add-on or a failing disk. Each has its own tests.
OUT_OF_REACH = {"RunScreen", "TitleScreen", "AddOnTitle", "SaveFailed"}


class Monkey:
    def __init__(self, driver, after_step=lambda: None):
        self._after_step = after_step
        self.driver, self.seen, self._clicked = driver, set(), Counter()
        driver.base.finalizeExit = lambda: None  # it may press Quit

    def run(self, game, seed, steps, clicks=0.2, from_the_end=False, route=()):
        """`clicks` is the share of steps that click a control, which lead deeper into menus."""
        driver, rng = self.driver, random.Random(seed)
        while len(driver.app.screens) > 1:
            driver.app.screens.pop()
        driver.app.buttons.release_all()
        driver.wait()
        driver.app.game(game).show_title()
        if from_the_end:
            level, options = rng.choice(SHORT_RUNS[game])
            self._finish(driver.play(game, level, **options))
        for name in route:
            self._choose(name)
        for step in range(steps):
            self._look()
            act = self._click if rng.random() < clicks else self._step
            act(rng)
            driver.app.frame(rng.choice((1 / 60, 0.05, 0.2)))
            self._after_step()
            if step % 10 == 0:
                driver.base.task_mgr.step()
            if len(driver.app.screens) == 1 and rng.random() < 0.3:
                driver.app.game(game).show_title()

    def _look(self):
        shown = self.driver.top, self.driver.app.canvas.text_input.keyboard
        self.seen |= {type(each).__name__ for each in shown if each}

    def _choose(self, name):
        """Earlier rounds may have left the control out of reach, which is no fault."""
        driver = self.driver
        driver.wait()
        controls = [each for each in driver.widgets() if isinstance(each, Control)]
        named = [each for each in controls if each.key.startswith(name)]
        control = min(named, key=lambda each: len(each.key), default=None)
        if isinstance(control, Field):
            driver.top.focus = control.key
            driver.press("face_a")  # which brings up the keyboard on the screen
        elif control:
            driver.app.canvas._activate(control, 1)
        elif name == "menu":
            driver.press("start")
        self._look()

    def _finish(self, play):
        """The bot's commands are sent as the player's, so that the result counts."""
        bot, run = play.game.entry.new_bot(), play.run
        if play.game.entry.has_worlds:
            return
        while not (run.over or play._stage.celebrated) and run.tick < MOST_TICKS:
            for command in bot(run.state):
                play.context.send(command)
            play._handle_events(play.session.step(), ticks=1)
        for _ in range(60):
            if self.driver.top is play:
                self.driver.wait(0.5, frame=0.5)

    def _click(self, rng):
        """It favours the controls that it has clicked least."""
        driver = self.driver
        driver.wait(0)
        keys = [each.key for each in driver.widgets() if isinstance(each, Control)]
        keys = [key for key in keys if key in driver.app.canvas._regions]
        if keys:
            names = [(type(driver.top), key.rstrip("0123456789")) for key in keys]
            weights = [1 / (1 + self._clicked[name]) ** 2 for name in names]
            [(key, name)] = rng.choices(list(zip(keys, names, strict=True)), weights)
            self._clicked[name] += 1
            driver.click(key, rng.random())

    def _step(self, rng):
        driver, roll = self.driver, rng.random()
        if roll < 0.2:
            driver.pointer = tuple(rng.uniform(0, side) for side in driver.base.win.size)
        elif roll < 0.21:
            driver.app.lose_focus()
        elif roll < 0.23 and isinstance(driver.base.win, GraphicsWindow):
            driver.base.win.request_properties(WindowProperties(size=rng.choice(SIZES)))
        elif roll < 0.33:
            driver.down(rng.choice(KEYS))
        elif roll < 0.4:
            driver.app.buttons.release_all()
        else:
            driver.press(rng.choice(KEYS))


def kinds_of_screen():
    """Read from the source, because some are imported only when they are opened."""
    paths = [*ROOT.glob("scenes/**/*.py"), *ROOT.glob("game/screens/*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    classes, kinds = re.findall(r"^class (\w+)\((\w+)", source, re.MULTILINE), {"Screen"}
    while more := {name for name, base in classes if base in kinds} - kinds:
        kinds |= more
    return kinds - {"Screen"}


def main(minutes, seed=0):
    with temporary_home():
        # The importer begins in the home folder, and finds levels there.
        os.environ["HOME"] = home = os.environ["TILECADE_HOME"]
        for level in sorted(ROOT.glob("levels/*/*/*.txt"))[::40]:
            shutil.copy(level, home)
        (packs := Path(home, "sandbox", "packs")).mkdir(parents=True)
        (packs / "empty.toml").touch()
        monkey, games = Monkey(Driver(open_window((640, 360), fullscreen=False))), list(GAMES)
        end, seed = time.monotonic() + 60 * float(minutes), int(seed)
        monkey.driver.play("sandbox", "First").leave()
        for game, *route in ROUTES:
            monkey.run(game, seed, 10, route=route)
        while time.monotonic() < end:
            print("seed", seed, flush=True)
            game, clicks = games[seed % len(games)], (0.2, 0.8)[seed % 2]
            monkey.run(game, seed, 100, clicks, from_the_end=seed % 3 == 0)
            seed += 1
        monkey.driver.close()
    print("No exception in:", ", ".join(sorted(monkey.seen)))
    if missed := kinds_of_screen() - monkey.seen - OUT_OF_REACH:
        sys.exit(f"Never reached: {', '.join(sorted(missed))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
