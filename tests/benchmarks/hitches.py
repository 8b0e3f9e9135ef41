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
from tilecade.scenes.views.mesh_cache import clear_mesh_caches

# Twelve seconds, which hold an autosave, and in Deepworks cross chunk borders.
FRAMES = 720
FIRST_TAB, TAB_EVERY_TWO_SECONDS = [0], range(0, FRAMES, 120)


def explore(app):
    start_play(app.game("sandbox"), PlayRequest(Setup(), 0, bot=GAMES["sandbox"].new_bot()))


def times_of(base, start, view, tabs=()):
    """Each frame's milliseconds, and whether the mesh view drew it. Tab is pressed at `tabs`."""
    with temporary_home():
        clear_mesh_caches()
        app, solid = App(base, SettingsFile(None, view)), []
        app.screens.push(Screen())
        start(app)

        def frame():
            if len(solid) - WARM_UP_FRAMES in tabs:
                app.display.switch_view()
            app.frame(FRAME_SECONDS)
            solid.append(app.screens[-1].controller.renderer.swing > 0)

        times = frame_times(base, frame, WARM_UP_FRAMES + FRAMES)
        app.close()
    return np.array(times[WARM_UP_FRAMES:]), np.array(solid[WARM_UP_FRAMES:])


def main():
    busiest = {game: partial(play_busiest, game=game) for game in GAMES}
    cases = {f"{game}, first Tab": (play, View.CARDS, FIRST_TAB) for game, play in busiest.items()}
    cases |= {f"exploring Deepworks in {view}": (explore, view) for view in View}
    targets = Targets()
    with temporary_home():
        base = open_bench_window()
    for name, case in cases.items():
        median, rare, worst = np.percentile(times_of(base, *case)[0], (50, 99, 100))
        what = f"{name} (slowest {worst:.0f} ms): 99th percentile ÷ median"
        targets.check(what, rare / median, at_most=2)
    for game, play in busiest.items():
        times, solid = times_of(base, play, View.CARDS, TAB_EVERY_TWO_SECONDS)
        # One view costs up to twice the other, and a median of both is no frame's usual time.
        for drawn_alike in (solid, ~solid):
            times[drawn_alike] /= np.median(times[drawn_alike])
        print(f"{game}, Tab every 2 s: {np.percentile(times, 99):.2f} × its view's median")
    targets.exit()


if __name__ == "__main__":
    main()
