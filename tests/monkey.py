"""Random keys, clicks, resizes and focus changes. For a long run in a real window:

python -m tests.monkey MINUTES [SEED]
"""

import random
import sys
import time

from panda3d.core import GraphicsWindow, WindowProperties

from tests.driver import Driver
from tilecade.game.bench import temporary_home
from tilecade.game.catalog import GAMES
from tilecade.game.window import open_window
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.widgets import Control

SIZES = ((640, 360), (400, 700), (1280, 540), (241, 241), (1000, 750))
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789-=,.[]",
    *("tab", "backspace", "lshift", "lcontrol", "f1", "f2"),
    *(f"mouse_{which}" for which in ("left", "left", "right", "wheel_up", "wheel_down")),
    *PAD_LABELS,
    *MENU_BUTTONS,
]


def monkey_step(driver, rng):
    app, roll = driver.app, rng.random()
    controls = [each.key for each in driver.widgets() if isinstance(each, Control)]
    if roll < 0.2 and controls:
        driver.wait(0)
        if (name := rng.choice(controls)) in app.canvas._regions:
            driver.click(name, rng.random())
    elif roll < 0.35:
        driver.pointer = tuple(rng.uniform(0, side) for side in driver.base.win.size)
    elif roll < 0.355:
        app.lose_focus()
    elif roll < 0.36 and isinstance(driver.base.win, GraphicsWindow):
        driver.base.win.request_properties(WindowProperties(size=rng.choice(SIZES)))
    elif roll < 0.45:
        driver.down(rng.choice(KEYS))
    elif roll < 0.5:
        app.buttons.release_all()
    else:
        driver.press(rng.choice(KEYS))
    app.frame(rng.choice((1 / 60, 0.05, 0.2)))


def run_monkey(driver, game, seed, steps, after_step=lambda: None):
    """Returns the names of the kinds of screen that it saw."""
    rng, seen = random.Random(seed), set()
    driver.base.finalizeExit = lambda: None  # it may press Quit
    while len(driver.app.screens) > 1:
        driver.app.screens.pop()
    driver.app.buttons.release_all()
    driver.wait()
    driver.choose(game)
    for step in range(steps):
        monkey_step(driver, rng)
        after_step()
        seen.add(type(driver.top).__name__)
        if step % 10 == 0:
            driver.base.task_mgr.step()
        if len(driver.app.screens) == 1 and rng.random() < 0.3:
            driver.app.buttons.release_all()
            driver.choose(game)
    return seen


def main(minutes, seed=0):
    with temporary_home():
        driver, seen = Driver(open_window((640, 360), fullscreen=False)), set()
        games = list(GAMES)
        end, seed = time.monotonic() + 60 * float(minutes), int(seed)
        while time.monotonic() < end:
            print("seed", seed, flush=True)
            seen |= run_monkey(driver, games[seed % len(games)], seed, 500)
            seed += 1
        driver.close()
    print("No exception in:", ", ".join(sorted(seen)))


if __name__ == "__main__":
    main(*sys.argv[1:])
