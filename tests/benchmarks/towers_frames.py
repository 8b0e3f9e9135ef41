"""Wave 30 at triple speed beside an empty window, and the campaign's busiest wave beside it.

python -m tests.benchmarks.towers_frames
"""

from statistics import median

import numpy as np

from tests.benchmarks.measure import Targets
from tilecade.game.app import App
from tilecade.game.bench import (
    FRAME_SECONDS,
    WARM_UP_FRAMES,
    empty_times,
    frame_times,
    open_bench_window,
    play_busiest,
    temporary_home,
)
from tilecade.game.catalog.towers import ENTRY
from tilecade.game.storage.settings import SettingsFile
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.picture import View
from tilecade.scenes.ui.screen import Screen

BUDGETS = {View.CARDS: 5, View.MESHES: 8}
FRAMES = 400
LAST_STAGE = Setup("campaign/15", {"difficulty": "veteran"})


def busiest_tick():
    """The start of the stretch, as long as the one measured, with the most enemies on the road."""
    run, bot, crowds = ENTRY.start(LAST_STAGE), ENTRY.new_bot(), []
    while not run.over:
        for each in bot(run.state):
            run.rules.apply(run.state, each)
        run.rules.step(run.state)
        crowds.append(len(run.state.enemies))
    ticks = (WARM_UP_FRAMES + FRAMES) * 3 // 2
    return int(np.convolve(crowds, np.ones(ticks), "valid").argmax())


def frame_ms(base, view, scene=None):
    app = App(base, SettingsFile(None, view))
    app.screens.push(Screen())
    play = play_busiest(app, "towers", scene)
    play.scene.player_input.speed = 3
    times = frame_times(base, lambda: app.frame(FRAME_SECONDS), WARM_UP_FRAMES + FRAMES)
    assert play.run.state.enemies
    app.close()
    return median(times[WARM_UP_FRAMES:])


def main():
    targets, last_stage = Targets(), (LAST_STAGE, busiest_tick())
    with temporary_home():
        base = open_bench_window()
        for view, budget in BUDGETS.items():
            empty = empty_times(base, FRAMES // 4)
            frame = frame_ms(base, view)
            stage = frame_ms(base, view, last_stage)
            empty = median(empty + empty_times(base, FRAMES // 4))
            print(f"{view}: {frame:.1f} ms a frame, and {empty:.1f} ms empty")
            targets.check(f"{view} frame ÷ empty window", frame / empty, at_most=budget)
            targets.check(f"{view} last stage ÷ wave 30", stage / frame, at_most=1)
    targets.exit()


if __name__ == "__main__":
    main()
