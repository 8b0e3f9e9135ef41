"""Each game's slowest frames, through changes of view and an autosave. Run it with a display."""

import numpy as np

from game.app import App
from game.bench import (
    FRAME_SECONDS,
    WARM_UP_FRAMES,
    frame_times,
    open_bench_window,
    play_busiest,
    scratch_home,
)
from game.catalog import GAMES
from game.storage.settings import SettingsFile
from scenes.core.picture import View
from scenes.ui.screen import Screen
from tests.benchmarks.measure import Targets

SWITCHES, FRAMES_BETWEEN = 8, 120


def through_switches(base, game):
    app = App(base, SettingsFile(None, View.CARDS))
    app.push(Screen())
    play_busiest(app, game)
    frame_times(base, lambda: app.frame(FRAME_SECONDS), WARM_UP_FRAMES)
    times = []
    for _ in range(SWITCHES):
        app.switch_view()
        times += frame_times(base, lambda: app.frame(FRAME_SECONDS), FRAMES_BETWEEN)
    app.close()
    return times


def main():
    targets = Targets()
    with scratch_home():
        base = open_bench_window()
        for game in GAMES:
            median, rare, worst = np.percentile(through_switches(base, game), (50, 99, 100))
            print(f"{game}: the slowest frame took {worst:.0f} ms")
            targets.check(f"{game}: 99th percentile ÷ median", rare / median, at_most=2)
    targets.exit()


if __name__ == "__main__":
    main()
