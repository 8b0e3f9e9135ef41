"""Ten times the input costs about ten times as much, and input past a limit is refused quickly."""

import tempfile
import tracemalloc
from functools import partial
from pathlib import Path
from unittest.mock import patch

from tests.benchmarks.measure import Targets, cpu_seconds
from tests.cli import tilecade
from tests.levels import large_inputs
from tests.levels.large_inputs import JS_LEVEL, MB, PAST_A_LIMIT, arguments_for

MAX_GROWTH = 15  # for ten times the size


def _stage(floors):
    floor = ("." * 100 + "\n") * 4 + "0" * 100 + "\n"
    return ("." * 100 + "\n") * 3 + "P" + "." * 98 + "G\n" + "0" * 100 + "\n" + floor * floors


def _roads(turns):
    road = " ".join(f"{1 + 60 * ((n + 1) // 2 % 2)},{n // 2}" for n in range(turns))
    return "size: 64x64\n" + f"road: {road}\n" * 8


# By name: what it is given as, its text for a size, the smaller size, and the ticks to play.
GROWING = {
    "guards": ("runner", large_inputs.guards, 50, 30),
    "levels in a pack": ("runner", large_inputs.levels, 200, 0),
    "JavaScript levels": ("runner", lambda count: JS_LEVEL * count, 200, 0),
    "KGoldrunner levels": ("runner", lambda count: "// L1\n//  RN\n" * count, 200, 0),
    "a stage's floors": ("climber", _stage, 5, 60),
    "a road's turns": ("towers", _roads, 10, 60),
    "a script's lines": ("script", lambda count: "0 hold up\n" * count, 20_000, 0),
    "items in a pack": ("pack", large_inputs.items, 2000, 0),
}


def _measured(kind, text, measure, *more):
    with tempfile.TemporaryDirectory() as home, patch.dict("os.environ", TILECADE_HOME=home):
        return measure(partial(tilecade, *arguments_for(kind, text, Path(home)), *more))


def _seconds_to_play(run):
    assert run().report
    return cpu_seconds(run)


def _peak_megabytes(run):
    tracemalloc.start()
    assert run().refusal
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MB


def main():
    targets = Targets()
    for name, (kind, text, size, ticks) in GROWING.items():
        small, large = (
            _measured(kind, text(each), _seconds_to_play, "--ticks", ticks)
            for each in (size, 10 * size)
        )
        targets.check(f"Ten times the {name}, cost", large / small, at_most=MAX_GROWTH)
    for name, (kind, text, _) in PAST_A_LIMIT.items():
        targets.check(f"Refusing {name}, s", _measured(kind, text(), cpu_seconds), at_most=1)
        targets.check(f"Refusing {name}, MB", _measured(kind, text(), _peak_megabytes), at_most=200)
    targets.exit()


if __name__ == "__main__":
    main()
