"""Wave 30 at triple speed beside an empty window, and the campaign's busiest wave beside it.

python -m tests.benchmarks.towers_frames
"""

from statistics import median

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
from tilecade.game.storage.settings import SettingsFile
from tilecade.scenes.core.picture import View
from tilecade.scenes.ui.screen import Screen

BUDGETS = {View.CARDS: 5, View.MESHES: 8}
FRAMES = 400


def frame_ms(base, view, mode=""):
    app = App(base, SettingsFile(None, view))
    app.screens.push(Screen())
    play = play_busiest(app, "towers", mode)
    play.scene.player_input.speed = 3
    times = frame_times(base, lambda: app.frame(FRAME_SECONDS), WARM_UP_FRAMES + FRAMES)
    assert play.run.state.enemies
    app.close()
    return median(times[WARM_UP_FRAMES:])


def main():
    targets = Targets()
    with temporary_home():
        base = open_bench_window()
        for view, budget in BUDGETS.items():
            empty = empty_times(base, FRAMES // 4)
            frame = frame_ms(base, view)
            stage = frame_ms(base, view, "campaign")
            empty = median(empty + empty_times(base, FRAMES // 4))
            print(f"{view}: {frame:.1f} ms a frame, and {empty:.1f} ms empty")
            targets.check(f"{view} frame ÷ empty window", frame / empty, at_most=budget)
            targets.check(f"{view} last stage ÷ wave 30", stage / frame, at_most=1)
    targets.exit()


if __name__ == "__main__":
    main()
