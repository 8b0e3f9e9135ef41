"""Launch time and memory against a bare ShowBase, and growth over many changes. Needs a display."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measure import Targets
from tilecade.game.catalog import GAMES

ROOT = Path(__file__).parents[2]
LAYERS = ("logic", "levels", "models", "scenes", "game")

REPORT = """
def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) * 4096 / 2**20
"""
BARE = """
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size 1280 720")
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
base.task_mgr.step()
base.graphics_engine.flip_frame()
print(megabytes(), flush=True)
"""
LAUNCHER = """
import tilecade.game.cli
from tilecade.game.launch import open_app
app = open_app(None, (1280, 720))
app.frame(0)
app.base.task_mgr.step()
app.base.graphics_engine.flip_frame()
print(megabytes(), flush=True)
"""
DRIVER = """
import tilecade.game.cli
from panda3d.core import WindowProperties
from tilecade.game.window import open_window
from tests.driver import Driver

driver = Driver(open_window((1280, 720), False))

def frames(count):
    for _ in range(count):
        driver.wait(0.2, frame=0.2)
        driver.base.task_mgr.step()
"""
PLAYING = """
most = 0
for game in GAMES:
    driver.play(game, bot=driver.app.game(game).entry.new_bot())
    for _ in range(2):
        frames(75)
        driver.press("tab")
        most = max(most, megabytes())
    driver.app.screens.pop_through(driver.app.screens[1])
    frames(2)
print(most, flush=True)
"""
CHANGES = """
from tests.game.test_endurance import census
from tilecade.game.catalog import GAMES
games = list(GAMES)

def changes(count):
    sizes = []
    for number in range(count):
        play = driver.play(games[number % len(games)])
        driver.press("tab")
        size = ((800, 600), (1280, 720))[number % 2]
        driver.base.win.request_properties(WindowProperties(size=size))
        frames(4)
        sizes.append(megabytes())
        play.leave()
    frames(25)
    counts = census(driver.base)
    frames(2)
    # Panda3D's cache of render states may still name an atlas that has been emptied.
    textures = sum(each.x_size > 0 for each in driver.base.win.get_gsg().get_prepared_textures())
    # Over the last two of each game at each size, since one reading wanders by 10 MB.
    return sum(sizes[-20:]) / 20, {**counts, "textures": textures}

(before, counted), (after, recounted) = changes(40), changes(200)
del counted["vertex bytes"]  # it varies with the moment that the launcher's preview has reached
print(before, after, sum(recounted[key] > counted[key] for key in counted), flush=True)
"""


def new_machine(folder):
    """Our source with no bytecode, and no data folder or shader cache yet."""
    copy = partial(shutil.copytree, ignore=shutil.ignore_patterns("__pycache__"))
    for layer in LAYERS:
        copy(ROOT / layer, Path(folder, "tilecade", layer))
    copy(ROOT / "tests", Path(folder, "tests"))
    Path(folder, "tilecade", "__init__.py").touch()  # so that it hides the installed package
    return folder


def launch(code, folder):
    """Seconds to the first line printed, and that line's numbers."""
    environment = os.environ | {
        "TILECADE_HOME": f"{folder}/home",
        "XDG_CACHE_HOME": f"{folder}/cache",
        "ALSOFT_DRIVERS": "null",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    start = time.perf_counter()
    command = [sys.executable, "-c", REPORT + code]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, cwd=folder, **pipes) as process:
        numbers = [float(word) for word in process.stdout.readline().split()]
        return time.perf_counter() - start, numbers


def launch_ratios():
    """Of the very first launch, and of the next."""
    with TemporaryDirectory() as folder:
        new_machine(folder)
        first, again, _, bare = (launch(code, folder)[0] for code in (LAUNCHER,) * 2 + (BARE,) * 2)
    return first / bare, again / bare


def main():
    targets = Targets()
    first, again = map(statistics.median, zip(*(launch_ratios() for _ in range(7)), strict=True))
    targets.check("launch ÷ a bare ShowBase", again, at_most=3)
    targets.check("the same, on the very first run", first, at_most=6)
    with TemporaryDirectory() as folder:
        new_machine(folder)
        [bare] = launch(BARE, folder)[1]

        def playing(games):
            return launch(f"GAMES = {games}{DRIVER}{PLAYING}", folder)[1][0] - bare

        one = max(playing([game]) for game in GAMES)
        targets.check("MB over a bare ShowBase, in the largest game", one, at_most=150)
        targets.check("the same, after all five in turn", playing(list(GAMES)), at_most=150)
        before, after, grown = launch(DRIVER + CHANGES, folder)[1]
    targets.check("% more memory after 200 changes", 100 * (after / before - 1), at_most=5)
    targets.check("kinds of thing that grew in number", grown, at_most=0)
    targets.exit()


if __name__ == "__main__":
    main()
