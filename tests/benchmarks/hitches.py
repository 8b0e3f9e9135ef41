"""The slowest frames, through changes of view, autosaves and chunk loads. It needs a display."""

from functools import partial

import numpy as np

from tests.benchmarks.measure import Targets
from tilecade.game.app import App
from tilecade.game.bench import (
    FRAME_SECONDS,
    WARM_UP_FRAMES,
    frame_times,
    open_bench_window,
    play_busiest,
    temporary_home,
)
from tilecade.game.catalog import GAMES
from tilecade.game.services.runs import start_play
from tilecade.game.storage.settings import SettingsFile
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.views.mesh_cache import mesh_cache_of

# Twelve seconds, which hold an autosave, and in Deepworks cross chunk borders.
STRETCHES, STRETCH_FRAMES = 6, 120


def explore(app):
    start_play(app.game("sandbox"), PlayRequest(Setup(), 0, bot=GAMES["sandbox"].new_bot()))


def times_of(base, start, view, switching):
    """Each frame's milliseconds, and whether the mesh view drew it."""
    with temporary_home():
        mesh_cache_of.cache_clear()
        app, times, solid = App(base, SettingsFile(None, view)), [], []
        app.screens.push(Screen())
        start(app)

        def frame():
            app.frame(FRAME_SECONDS)
            solid.append(app.screens[-1].controller.renderer.swing > 0)

        frame_times(base, frame, WARM_UP_FRAMES)
        for _ in range(STRETCHES):
            if switching:
                app.display.switch_view()
            times += frame_times(base, frame, STRETCH_FRAMES)
        app.close()
    return np.array(times), np.array(solid[WARM_UP_FRAMES:])


def main():
    cases = {
        f"{game}, changing view": (partial(play_busiest, game=game), View.CARDS, True)
        for game in GAMES
    }
    cases |= {f"exploring Deepworks in {view}": (explore, view, False) for view in View}
    targets = Targets()
    with temporary_home():
        base = open_bench_window()
    for name, case in cases.items():
        times, solid = times_of(base, *case)
        median, rare, worst = np.percentile(times, (50, 99, 100))
        print(f"{name}: slowest {worst:.0f} ms, and {rare / median:.2f} against one median")
        # One view costs up to twice the other, and a median of both is no frame's usual time.
        for drawn_alike in (solid == each for each in set(solid)):
            times[drawn_alike] /= np.median(times[drawn_alike])
        targets.check("  99th percentile ÷ its view's median", np.percentile(times, 99), at_most=2)
    targets.exit()


if __name__ == "__main__":
    main()
