"""Deepworks' memory over a long journey, and the cost of idle parts."""

import resource
from contextlib import closing

from tests.benchmarks.measure import Targets, cpu_seconds
from tests.logic.sandbox.scenario import Scenario
from tilecade.game.bench import temporary_home
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.home import game_folder
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.logic.sandbox.state import CHUNK, TICK_RATE
from tilecade.logic.sandbox.terrain import ground_row

# Tiles a tick. Walking it would take four hours of play, and load the same chunks.
STRIDE = 4


def journey(distances):
    """The most chunks loaded and memory used by each distance, digging in every chunk."""
    setup = Setup("Journey", {"mode": "creative"})
    with (
        closing(ENTRY.load_world(setup, game_folder(ENTRY.id))) as world,
        closing(HistoryFile()) as history,
    ):
        scenario, most_chunks = (
            Scenario(run=Run(ENTRY.rules_factory, setup, 0, world, history=history)),
            0,
        )
        for col in range(0, max(distances) + 1, STRIDE):
            ground = ground_row(0, col)
            scenario.go_to(col, ground - 1)
            scenario.wait(1)
            if col % CHUNK == 0:
                scenario.do("dig", col, ground + 3)
            if scenario.run.tick % (10 * TICK_RATE) == 0:
                world.save(scenario.run.snapshot())
            scenario.events.clear()
            most_chunks = max(most_chunks, len(scenario.state.chunks))
            if col in distances:
                yield most_chunks, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def slowdown(rows, corner):
    """A whole tick with these parts at rest, over one with inert posts in their places."""
    inert = ["!" * len(row) for row in rows]
    scenarios = [Scenario(*drawing, corner=corner) for drawing in (rows, inert)]
    for scenario in scenarios:
        scenario.go_to(0, 76)
        scenario.world.build(scenario.world.registry.blocks.number("bricks"), (0, 77))
        scenario.leave_and_return()
        scenario.wait(200)
    times = [
        [cpu_seconds(lambda scenario=scenario: scenario.wait(100), 1) for scenario in scenarios]
        for _ in range(15)
    ]
    with_parts, without = map(sum, zip(*times, strict=True))
    return with_parts / without


def main():
    targets = Targets()
    with temporary_home():
        (chunks, memory), (later_chunks, later_memory) = journey((10_000, 100_000))
        targets.check("Chunks, 100,000 tiles over 10,000", later_chunks / chunks, at_most=1.1)
        targets.check("Memory, 100,000 tiles over 10,000", later_memory / memory, at_most=1.1)
        # Powered wires, lamps, gates, motors, shafts, valves and pipes, all around the player.
        factory = [("N--*-S-Moo|V||++" * 8)[:125]] * 80
        targets.check("A tick with 10,000 idle parts", slowdown(factory, (-62, 34)), at_most=1.1)
        line = slowdown(["-" * 10_000], (-20, 60))
        print(f"The same as one straight wire, which holds 313 chunks awake: {line:.2f}")
    targets.exit()


if __name__ == "__main__":
    main()
