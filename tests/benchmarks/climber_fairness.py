"""Can every stage be won whatever the ape does? The solver tries each at several seeds.

python -m tests.benchmarks.climber_fairness [SEEDS]
"""

import sys

from tests.benchmarks.measure import Targets
from tilecade.levels.climber.shipped import STAGE_NUMBERS, shipped_stage
from tilecade.logic.climber.solver import solve

SEEDS = 5


def main(seeds):
    targets = Targets()
    for number in STAGE_NUMBERS:
        won = sum(solve(shipped_stage(number), seed) is not None for seed in range(1, seeds + 1))
        targets.check(f"stage {number}, share of {seeds} seeds won", won / seeds, at_least=1)
    targets.exit()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else SEEDS)
