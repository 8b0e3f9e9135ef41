"""Prints one scene's frame costs in any checkout, by the same method in all. See `frames`.

python -P frame_probe.py FOLDER QUALITY GAME MODE VIEW FRAMES [undrawn]
"""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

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


def main(folder, quality, game, mode, view, frames, undrawn=""):
    ours = Path(folder) == Path(__file__).parents[2]
    if not ours:
        sys.path.insert(0, folder)  # in release 1 the layers are top-level packages
    package = "tilecade.game" if ours else "game"
    import_module(f"{package}.cli")  # it sets up the process
    bench = import_module(f"{package}.bench")

    base = bench.open_bench_window()
    stored, python_times = bench.SettingsFile(None, bench.View(view)), []
    if ours:
        stored.settings.quality = bench.Quality(quality)
    app = bench.App(base, stored)
    (app.screens if ours else app).push(bench.Screen())
    bench.play_busiest(app, *filter(None, (game, mode)))

    def frame():
        began = time.thread_time()
        app.frame(bench.FRAME_SECONDS)
        python_times.append((time.thread_time() - began) * 1000)

    if undrawn:
        base.task_mgr.remove("igLoop")
    times = bench.frame_times(base, frame, bench.WARM_UP_FRAMES + int(frames))
    costs = {
        "median_ms": median(times[bench.WARM_UP_FRAMES :]),
        "python_ms": median(python_times[bench.WARM_UP_FRAMES :]),
        "draw_calls": draw_calls(base, frame),
    }
    app.close()
    print(json.dumps(costs))


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TILECADE_HOME"] = home
        main(*sys.argv[1:])
