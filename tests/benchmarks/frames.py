"""Plain drawing beside an earlier release's, lit beside plain, and a crowd of figures.

python -m tests.benchmarks.frames RELEASE_FOLDER [FRAMES]
"""

import json
import random
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import Targets, cpu_seconds
from tilecade.game.catalog import GAMES
from tilecade.models.core.colours import WHITE
from tilecade.models.core.looks import Art, FigureLook
from tilecade.models.core.pixels import blank
from tilecade.models.core.solids import box
from tilecade.scenes.core.picture import Figure, View
from tilecade.scenes.views.figures import figure_vertices
from tilecade.scenes.views.mesh_cache import mesh_cache_of

HERE = Path(__file__).parents[2]
PROBE = Path(__file__).with_name("frame_probe.py")
ROUNDS = 3
NOISE = 1.05  # two runs of the same code differ by about this much
CROWD = 10_000


def probe(folder, quality, game, view, frames):
    command = [sys.executable, "-P", PROBE, folder, quality, game, view, str(frames)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def compare(targets, release, game, view, frames):
    sides = {"release": (release, "plain"), "plain": (HERE, "plain")}
    if view is View.MESHES:
        sides["lit"] = HERE, "lit"
    # In turns, so that all see the same load on the machine.
    rounds = [
        {name: probe(*side, game, view, frames) for name, side in sides.items()}
        for _ in range(ROUNDS)
    ]
    costs = {
        name: {key: median(each[name][key] for each in rounds) for key in rounds[0][name]}
        for name in sides
    }
    for name, cost in costs.items():
        print(game, view, name, *(f"{key} {value:.2f}" for key, value in cost.items()))
    for side, other, key, limit in (
        ("plain", "release", "median_ms", NOISE),
        ("plain", "release", "python_ms", NOISE),
        ("lit", "plain", "python_ms", 1.25),
        ("lit", "plain", "draw_calls", 2),
    ):
        if side in costs:
            ratio = costs[side][key] / costs[other][key]
            targets.check(f"  {key}, {side} / {other}", ratio, at_most=limit)


def crowd():
    look = FigureLook(lambda *_: blank(8, 8, WHITE), lambda *_: box(1, 1, 1, WHITE), {"": 4})
    meshes, luck = mesh_cache_of(Art(8, {}, {"dot": look})), random.Random(0).random
    figures = [Figure("dot", luck(), luck(), frame=number % 4) for number in range(CROWD)]
    for view in View:
        prepare = partial(figure_vertices, [figures], meshes, (0, 0), view is View.MESHES)
        print(f"{CROWD:,} figures in {view}: {cpu_seconds(prepare, repeats=20) * 1000:.1f} ms")


def main(release, frames=240):
    targets = Targets()
    crowd()
    for game in GAMES:
        for view in View:
            compare(targets, Path(release).resolve(), game, view, frames)
    targets.exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
