"""Plain drawing beside release 1's, lit beside plain, and a crowd of figures.

python -m tests.benchmarks.frames RELEASE_FOLDER [FRAMES [ROUNDS]]
"""

import json
import random
import subprocess
import sys
from functools import partial
from itertools import product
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
NOISE = 1.05  # two runs of the same code differ by about this much
CROWD = 10_000
PYTHON_SHARE = 0.6  # of release 1's slowest scene
# The mode whose scene is nearest to the one that release 1 has, where it is not the busiest.
AS_RELEASED = {"climber": "arcade", "dice": "classic"}
# Lit is judged by its Python, with nothing drawn. In software its frames take a second each, and
# what that does to the processor's caches would outweigh the difference.
LIT_FRAMES, LIT_ROUNDS = 600, 9


def probe(*arguments):
    command = [sys.executable, "-P", PROBE, *map(str, arguments)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def costs_of(sides, rounds):
    """Each side's medians. They take turns, so that all see the same load on the machine."""
    turns = [{name: probe(*side) for name, side in sides.items()} for _ in range(rounds)]
    costs = {
        name: {key: median(each[name][key] for each in turns) for key in turns[0][name]}
        for name in sides
    }
    for name, cost in costs.items():
        print(*name, *(f"{key} {value:.2f}" for key, value in cost.items()), flush=True)
    return costs


def plain_beside_release(targets, release, frames, rounds):
    sides = {}
    for game, view in product(GAMES, View):
        sides["release", game, "", view] = release, "plain", game, "", view, frames
        for mode in ("", *GAMES[game].busiest_by_mode):
            sides["plain", game, mode, view] = HERE, "plain", game, mode, view, frames
    costs = costs_of(sides, rounds)
    slowest = max(cost["python_ms"] for name, cost in costs.items() if name[0] == "release")
    for (side, game, mode, view), cost in costs.items():
        if side == "plain":
            name, released = f"{game} {mode} {view}", costs["release", game, "", view]
            share = cost["python_ms"] / slowest
            targets.check(f"{name}: python_ms ÷ release's slowest", share, at_most=PYTHON_SHARE)
            what, ratio = f"{name}: a frame ÷ release's", cost["median_ms"] / released["median_ms"]
            if mode == AS_RELEASED.get(game, ""):
                targets.check(what, ratio, at_most=NOISE)
            else:
                print(f"{what}, which is of another scene: {ratio:.2f}")


def lit_beside_plain(targets, game):
    sides = {
        (quality, game): (HERE, quality, game, "", View.MESHES, LIT_FRAMES, "undrawn")
        for quality in ("plain", "lit")
    }
    plain, lit = costs_of(sides, LIT_ROUNDS).values()
    for key, limit in (("python_ms", 1.25), ("draw_calls", 2)):
        targets.check(f"{game}: {key}, lit ÷ plain", lit[key] / plain[key], at_most=limit)


def crowd():
    look = FigureLook(lambda *_: blank(8, 8, WHITE), lambda *_: box(1, 1, 1, WHITE), {"": 4})
    meshes, luck = mesh_cache_of(Art(8, {}, {"dot": look})), random.Random(0).random
    figures = [Figure("dot", luck(), luck(), frame=number % 4) for number in range(CROWD)]
    for view in View:
        prepare = partial(figure_vertices, [figures], meshes, (0, 0), view is View.MESHES)
        print(f"{CROWD:,} figures in {view}: {cpu_seconds(prepare, repeats=20) * 1000:.1f} ms")


def main(release, frames=240, rounds=3):
    targets = Targets()
    crowd()
    plain_beside_release(targets, Path(release).resolve(), frames, int(rounds))
    for game in GAMES:
        lit_beside_plain(targets, game)
    targets.exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
