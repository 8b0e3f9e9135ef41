"""Deepworks' memory over a long journey, the cost of idle and of busy parts, and a lake."""

import resource
from contextlib import closing

from tests.benchmarks.measure import Targets, cpu_seconds
from tests.logic.sandbox.scenario import LEGEND, Scenario
from tilecade.game.bench import temporary_home
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.home import game_folder
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.mobs import raids
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.player.blueprints import Blueprint, construct
from tilecade.logic.sandbox.state import CHUNK, FULL_WATER, TICK_RATE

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


# Five machines that turn ore into cogs: three unloaders, a furnace and an assembler.
LINE = (
    "N-------------.",
    "..F.....Y......",
    "cU..U.....U..C.",
    ".NM>>>>>>>>>>#.",
)
STOCK = {
    "c": "chest iron-ore*990",
    "F": "arc-furnace coal*198",
    "Y": "assembler choice=cog iron-bar*99",
}
ARENA = ("#" + "." * 81 + "#",) * 3 + ("#" * 83,)


def play(run, ticks):
    """As the game does: it lets go of each tick's events, where a scenario keeps them."""
    for _ in range(ticks):
        run.step()


def factory_in_a_raid():
    """A whole tick with 500 machines at work and 40 raiders afoot, over one with neither."""
    busy = Scenario(*(row * 10 for _ in range(10) for row in LINE), corner=(-62, 33), **STOCK)
    idle = Scenario()
    for scenario in (busy, idle):
        construct(scenario.world, scenario.run.store, Blueprint(list(ARENA), LEGEND, (-41, 74)))
        scenario.go_to(0, 76)
        scenario.wait(300)
    times, made = [], busy.state.statistics["make"]
    for _ in range(10):
        # They march in from both sides, and the nearest reach the player before the next lot.
        busy.state.mobs = [mob for mob in busy.state.mobs if mob.kind != "raider"]
        raids.announce(busy.world, 0)
        busy.state.raid.waiting = []
        for col in (*range(-26, -6), *range(7, 27)):
            add_mob(busy.world, "raider", (col, 76))
        times.append(
            [cpu_seconds(lambda each=each: play(each.run, 90), 1) for each in (busy, idle)]
        )
        assert raids.raiders_left(busy.world.registry, busy.state) == 40
    # In 900 ticks each assembler does 20 jobs, and each furnace at least 20.
    assert busy.state.statistics["make"] - made >= 100 * 40
    working, resting = map(sum, zip(*times, strict=True))
    print(f"A busy tick took {working / 0.9:.2f} ms, with {len(busy.state.drops)} things on belts")
    return working / resting


def lake_seconds():
    """Seconds of play until a 61×20 lake has run out through a 7-tile hole into a cave."""
    lake, cave = ["#" + "~" * 61 + "#"] * 20, ["#" + "." * 61 + "#"] * 21
    floor = "#" * 28 + "." * 7 + "#" * 28
    scenario = Scenario(*lake, floor, *cave, "#" * 63, corner=(2, 12))
    scenario.go_to(*scenario.cell(-1, 24))
    scenario.do("hover")
    slowest = 0
    while scenario.water_in(63, 21) and scenario.state.tick < 600 * TICK_RATE:
        slowest = max(slowest, cpu_seconds(lambda: scenario.wait(1), 1))
    drained = scenario.state.tick / TICK_RATE
    while scenario.state.dirty_cells:
        scenario.wait(1)
    assert scenario.water_in(63, 43) == 61 * 20 * FULL_WATER
    print(f"Its slowest tick took {slowest * 1000:.1f} ms")
    return drained, scenario.state.tick / TICK_RATE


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
        targets.check("A tick with a factory in a raid", factory_in_a_raid(), at_most=5)
        drained, settled = lake_seconds()
        targets.check("Seconds for a lake to drain", drained, at_most=60)
        targets.check("Seconds until all of it is at rest", settled, at_most=60)
    targets.exit()


if __name__ == "__main__":
    main()
