"""The slowest frames, through changes of view, autosaves and chunk loads. It needs a display."""

from functools import partial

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
from logic.core.rules import Setup
from scenes.core.cabinet import PlayRequest
from scenes.core.picture import View
from scenes.ui.screen import Screen
from scenes.views.wardrobe import wardrobe_of
from tests.benchmarks.measure import Targets

# Twelve seconds, which hold an autosave, and in Deepworks cross chunk borders.
STRETCHES, STRETCH_FRAMES = 6, 120
# The same play is made again, and each frame counts at its quickest, which leaves out the
# pauses that are the machine's and not the game's.
TRIES = 3


def explore(app):
    app.cabinets["sandbox"].start(PlayRequest(Setup(), 0, bot=GAMES["sandbox"].new_bot()))


def times_of(base, start, view, switching):
    with scratch_home():
        wardrobe_of.cache_clear()
        app, times = App(base, SettingsFile(None, view)), []
        app.push(Screen())
        start(app)
        frame = partial(app.frame, FRAME_SECONDS)
        frame_times(base, frame, WARM_UP_FRAMES)
        for _ in range(STRETCHES):
            if switching:
                app.switch_view()
            times += frame_times(base, frame, STRETCH_FRAMES)
        app.close()
    return times


def main():
    cases = {
        f"{game}, changing view": (partial(play_busiest, game=game), View.CARDS, True)
        for game in GAMES
    }
    cases |= {f"exploring Deepworks in {view}": (explore, view, False) for view in View}
    targets = Targets()
    with scratch_home():
        base = open_bench_window()
    for name, case in cases.items():
        times = np.min([times_of(base, *case) for _ in range(TRIES)], axis=0)
        median, rare, worst = np.percentile(times, (50, 99, 100))
        what = f"{name} (slowest {worst:.0f} ms): 99th percentile ÷ median"
        targets.check(what, rare / median, at_most=2)
    targets.exit()


if __name__ == "__main__":
    main()
