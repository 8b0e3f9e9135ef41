"""Launch time and memory against a bare ShowBase, and growth over many changes. Needs a display."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from tests.benchmarks.measure import Targets

REPORT = """
def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) * 4096 / 2**20
"""
BARE = """
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size 1280 720")
from direct.showbase.ShowBase import ShowBase
ShowBase().task_mgr.step()
print(megabytes(), flush=True)
"""
LAUNCHER = """
import game.cli
from game.launch import open_app
app = open_app(None, (1280, 720))
app.frame(0)
app.base.task_mgr.step()
print(megabytes(), flush=True)
"""
TOUR = """
import gc
from panda3d.core import WindowProperties
from game.window import open_window
from tests.driver import Driver
from tests.game.test_endurance import census

driver = Driver(open_window((1280, 720), False))
games = list(driver.app.cabinets)

def changes(count):
    for number in range(count):
        play = driver.play(games[number % len(games)])
        driver.press("tab")
        size = ((800, 600), (1280, 720))[number % 2]
        driver.base.win.request_properties(WindowProperties(size=size))
        for _ in range(4):
            driver.wait(0.2, frame=0.2)
            driver.base.task_mgr.step()
        play.leave()
    driver.wait(5, frame=0.5)
    counts = census(driver.base)
    driver.base.task_mgr.step()
    driver.base.task_mgr.step()
    textures = driver.base.win.get_gsg().get_prepared_objects().get_num_prepared_textures()
    return megabytes(), {**counts, "textures": textures}

(before, counted), (after, recounted) = changes(30), changes(200)
del counted["vertex bytes"]  # it varies with the moment that the launcher's preview has reached
print(before, after, sum(recounted[key] > counted[key] for key in counted), flush=True)
"""


def launch(code, **environment):
    """Seconds to the first line printed, and that line's numbers."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TILECADE_HOME": home, "ALSOFT_DRIVERS": "null"} | environment
        start = time.perf_counter()
        command = [sys.executable, "-c", REPORT + code]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, **pipes) as process:
            numbers = [float(word) for word in process.stdout.readline().split()]
            return time.perf_counter() - start, numbers


if __name__ == "__main__":
    targets = Targets()
    pairs = [(launch(BARE), launch(LAUNCHER)) for _ in range(5)]
    ratio = statistics.median(ours[0] / bare[0] for bare, ours in pairs)
    targets.check("launch ÷ a bare ShowBase, with an empty data folder", ratio, at_most=3)
    _, (before, after, grown) = launch(TOUR)
    targets.check(
        "MB over a bare ShowBase, after every game", before - pairs[0][0][1][0], at_most=150
    )
    targets.check("% more memory after 200 changes", 100 * (after / before - 1), at_most=5)
    targets.check("kinds of thing that grew in number", grown, at_most=0)
    targets.exit()
