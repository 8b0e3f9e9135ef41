"""Deepworks' slowest frames while the explorer crosses chunk borders. Run it with a display."""

import numpy as np

from game.app import App
from game.bench import FRAME_SECONDS, WARM_UP_FRAMES, frame_times, open_bench_window, scratch_home
from game.catalog.sandbox import ENTRY
from game.storage.settings import SettingsFile
from logic.core.rules import Setup
from scenes.core.cabinet import PlayRequest
from scenes.core.picture import View
from scenes.ui.screen import Screen
from scenes.views.wardrobe import wardrobe_of
from tests.benchmarks.measure import Targets

# Three chunk borders and an autosave.
FRAMES = 900
# The same journey is made again, and each frame counts at its quickest, which leaves out the
# pauses that are the machine's and not the game's.
TRIES = 3


def journey(base, view):
    with scratch_home():
        wardrobe_of.cache_clear()
        app = App(base, SettingsFile(None, view))
        app.push(Screen())
        app.cabinets[ENTRY.id].start(PlayRequest(Setup(), 0, bot=ENTRY.new_bot()))
        times = frame_times(base, lambda: app.frame(FRAME_SECONDS), WARM_UP_FRAMES + FRAMES)
        app.close()
    return times[WARM_UP_FRAMES:]


def main():
    targets = Targets()
    with scratch_home():
        base = open_bench_window()
    for view in View:
        times = np.min([journey(base, view) for _ in range(TRIES)], axis=0)
        median, worst = np.percentile(times, (50, 99))
        targets.check(f"{view}: 99th percentile over median", worst / median, at_most=2)
    targets.exit()


if __name__ == "__main__":
    main()
