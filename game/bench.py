"""What a frame of each game costs on this machine, beside an empty window's."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, load_prc_file_data
from tqdm import tqdm

from tilecade.game import start
from tilecade.game.app import App
from tilecade.game.catalog.installed import entry_of
from tilecade.game.screens.play import Play
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import clear_depth_each_frame, has_display, open_offscreen, open_window
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.core.settings import Quality
from tilecade.scenes.ui.screen import Screen

SIZE = (1280, 720)
FRAME_SECONDS = 1 / 60
WARM_UP_FRAMES = 60


def open_bench_window(size: tuple[int, int] = SIZE) -> ShowBase:
    """A real window if there is a display, since showing the picture is part of a frame."""
    load_prc_file_data("", "sync-video false\naudio-library-name null")
    return open_window(size, fullscreen=False) if has_display() else open_offscreen(size)


def frame_times(base: ShowBase, work: Callable[[], object], frames: int) -> list[float]:
    """In milliseconds. As in play, each frame waits for the last one's picture and shows it."""
    times = []
    for _ in range(frames):
        began = time.perf_counter()
        work()
        base.task_mgr.step()
        if not isinstance(base.win, GraphicsWindow):
            base.win.get_screenshot()  # stands in for the copy to the screen
        times.append((time.perf_counter() - began) * 1000)
    return times


def empty_times(base: ShowBase, frames: int) -> list[float]:
    """Of a window as ShowBase makes it."""
    clear_depth_each_frame(base, True)
    times = frame_times(base, lambda: None, frames)
    clear_depth_each_frame(base, False)
    return times


def measure(
    games: Sequence[str],
    frames: int,
    size: tuple[int, int] = SIZE,
    quality: str | None = None,
    every_mode: bool = False,
) -> dict[str, Any]:
    with temporary_home():
        base = open_bench_window(size)
        empty: list[float] = []
        scenes = []
        cases = [
            (game, mode, view)
            for game in games
            for mode in ("", *(entry_of(game).busiest_by_mode if every_mode else ()))
            for view in View
        ]
        for game, mode, view in tqdm(cases, unit="scene", leave=False, disable=None):
            # Measured between the scenes, so that both see the same load on the machine.
            empty += empty_times(base, frames // 4)
            stored = SettingsFile(None, view, Quality(quality or Quality.AUTO))
            names = {"game": game, "view": view} | ({"mode": mode} if mode else {})
            scenes.append(names | _scene_costs(base, game, mode, stored, frames))
        renderer = base.win.get_gsg().get_driver_renderer() or base.pipe.get_interface_name()
    return {"renderer": renderer, "empty_ms": round(float(np.median(empty)), 2), "scenes": scenes}


def play_busiest(app: App, game: str, mode: str = "") -> Play:
    """The bot plays a real session, so recording, rewind and autosave are all paid for."""
    loaded = app.game(game)
    setup, ticks = loaded.entry.busiest_by_mode[mode] if mode else loaded.entry.busiest
    bot = loaded.entry.new_bot()
    request = PlayRequest(setup, 0, bot=bot)
    session = start.begin(loaded.entry, request, loaded.saves)
    for _ in range(ticks):
        for command in bot(session.run.state):
            session.apply(command)
        session.step()
    play = Play(loaded, session, request)
    app.screens.push(play)
    return play


@contextmanager
def temporary_home() -> Iterator[None]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["TILECADE_HOME"] = folder
        yield


def _scene_costs(
    base: ShowBase, game: str, mode: str, stored: SettingsFile, frames: int
) -> dict[str, float]:
    python_times: list[float] = []

    def frame() -> None:
        began = time.thread_time()
        app.frame(FRAME_SECONDS)
        python_times.append((time.thread_time() - began) * 1000)

    with temporary_home():  # or the second view would find the world as the first left it
        app = App(base, stored)
        app.screens.push(Screen())
        play_busiest(app, game, mode)
        times = frame_times(base, frame, WARM_UP_FRAMES + frames)
        app.close()
    median, worst = np.percentile(times[WARM_UP_FRAMES:], (50, 99)).round(2)
    python = np.median(python_times[WARM_UP_FRAMES:]).round(2)
    return {"median_ms": median, "p99_ms": worst, "python_ms": python}
