"""Prints one scene's frame costs in any checkout, by the same method in all. See `frames`.

python -P frame_probe.py FOLDER QUALITY GAME VIEW FRAMES
"""

import json
import os
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory
from types import ModuleType

from panda3d.core import NodePath


def draw_calls(base, frame):
    """The geoms that Panda3D draws in a frame, in every window and buffer."""
    frame()
    base.graphics_engine.render_frame()
    count = 0
    for output in base.graphics_engine.windows:
        for region in output.active_display_regions if output.active else ():
            if culled := region.make_cull_result_graph():
                nodes = NodePath(culled).find_all_matches("**/+GeomNode")
                count += sum(each.node().get_num_geoms() for each in nodes)
    return count


def main(quality, game, view, frames):
    from tilecade.game import bench
    from tilecade.game.app import App
    from tilecade.game.storage.settings import SettingsFile
    from tilecade.scenes.core.picture import View
    from tilecade.scenes.ui.screen import Screen

    base, stored, python_times = bench.open_bench_window(), SettingsFile(None, View(view)), []
    if quality != "plain" or hasattr(stored.settings, "quality"):
        stored.settings.quality = type(stored.settings.quality)(quality)
    app = App(base, stored)
    app.screens.push(Screen())
    bench.play_busiest(app, game)

    def frame():
        began = time.thread_time()
        app.frame(bench.FRAME_SECONDS)
        python_times.append((time.thread_time() - began) * 1000)

    times = bench.frame_times(base, frame, bench.WARM_UP_FRAMES + int(frames))
    costs = {
        "median_ms": median(times[bench.WARM_UP_FRAMES :]),
        "python_ms": median(python_times[bench.WARM_UP_FRAMES :]),
        "draw_calls": draw_calls(base, frame),
    }
    app.close()
    print(json.dumps(costs))


if __name__ == "__main__":
    # The folder's layers take the place of the installed package.
    package = sys.modules["tilecade"] = ModuleType("tilecade")
    package.__path__ = [sys.argv[1]]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TILECADE_HOME"] = home
        main(*sys.argv[2:])
