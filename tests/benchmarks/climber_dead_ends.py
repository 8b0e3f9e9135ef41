"""Can any order of switches, keys and rivets leave a Skyline stage unwinnable?

python -m tests.benchmarks.climber_dead_ends [STAGE...]
"""

import sys

from tests.benchmarks.measure import Targets
from tests.logic.climber.dead_ends import DeadEndSearch
from tilecade.levels.climber.shipped import NUMBERS, shipped_stage, solution
from tilecade.logic.climber.blocks import DOOR, OPEN_GATE, RIVET, SHUT_GATE


def main(numbers):
    targets = Targets()
    for stage in (shipped_stage(number, "skyline") for number in numbers):
        if set("".join(stage.rows)) & {DOOR, OPEN_GATE, SHUT_GATE, RIVET}:
            reached, stuck = DeadEndSearch(stage, solution(stage)).run()
            states = len({(each.taken, each.switched) for each in reached})
            name = f"{stage.number} {stage.title}, {len(reached):,} positions in {states} states"
            targets.check(f"{name}: dead ends", len(stuck), at_most=0)
    targets.exit()


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or NUMBERS["skyline"])
