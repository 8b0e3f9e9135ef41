from collections import Counter
from itertools import chain

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.inputs import follow
from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.logic.core import codec
from tilecade.logic.core.chunks import chunk_of
from tilecade.logic.core.playback import Playback
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.generation import terrain
from tilecade.logic.sandbox.machines.parts import TIMER_TICKS
from tilecade.logic.sandbox.state import (
    BOTTOM,
    CHUNK,
    FULL_WATER,
    SEA_LEVEL,
    TICK_RATE,
    Stack,
)
from tilecade.logic.sandbox.world import bag

REGISTRY = builtin_registry(adventure=False)
# A drawing put here has the corner of four chunks inside it.
ON_A_CORNER = (-4, CHUNK - 3)

places = st.tuples(st.integers(-(10**6), 10**6), st.integers(1, 5))


def blocks_in(cols, rows, seed=0):
    chunks = (terrain.generate(REGISTRY, seed, (col, row)) for col in cols for row in rows)
    return {REGISTRY.blocks.names[block] for chunk in chunks for block in set(chunk.blocks)}


@settings(max_examples=3)
@given(visits=st.lists(places, min_size=2, max_size=3))
@example(visits=[(-1, 2), (0, 2), (-3, 3)])
def test_terrain_is_the_same_in_any_order_of_visits(visits):
    def tour(order):
        terrain.strip.cache_clear()
        scenario, found = Scenario(), {}
        for place in order:
            scenario.go_to(place[0] * CHUNK + 16, place[1] * CHUNK + 16)
            scenario.wait(8)
            found[place] = bytes(scenario.state.chunks[place].blocks)
        return found

    assert tour(visits) == tour(visits[::-1])


def test_there_are_biomes_trees_caves_water_and_ores_by_depth():
    assert len({terrain.biome_at(0, col).name for col in range(-1500, 1500, 40)}) == 4
    assert any(terrain.ground_row(0, col) > SEA_LEVEL for col in range(-500, 0))
    shallow, deep = blocks_in(range(-4, 4), (2, 3)), blocks_in(range(-4, 4), (20, 21))
    assert {"trunk", "leaves", "coal-seam", "copper-seam"} <= shallow
    assert {"air", "basalt", "gold-seam", "crystal-seam"} <= deep
    assert not {"gold-seam", "crystal-seam"} & shallow
    assert BOTTOM - SEA_LEVEL >= 1024
    assert blocks_in([0], [BOTTOM // CHUNK]) == {"bedrock"}


def test_unloaded_ground_is_not_air():
    scenario = Scenario()
    assert scenario.world.solid((5000, 10))
    assert not scenario.world.holds_water((5000, 10))


def test_a_machine_across_four_chunks_sleeps_whole_and_wakes_working():
    scenario = Scenario(
        "G.T---*...",
        "-.........",
        "-.LX......",
        "-Moo>>>>..",
        "........C.",
        "##########",
        corner=ON_A_CORNER,
    )
    spanned = {chunk_of(scenario.cell(x, y)) for x in (0, 8) for y in (0, 4)}
    assert len(spanned) == 4
    scenario.wait(TIMER_TICKS[0] * 2 + 15)
    [riding] = scenario.state.drops
    assert scenario.live(6, 0)
    timer_left = scenario.state.scheduled[scenario.cell(2, 0)] - scenario.state.tick

    assert not spanned & scenario.leave_and_return()
    assert [(drop.id, drop.col) for drop in scenario.state.drops] == [(riding.id, riding.col)]
    # The only tick that passed for it was the one on which it woke.
    assert scenario.state.scheduled[scenario.cell(2, 0)] - scenario.state.tick == timer_left - 1
    assert scenario.live(6, 0)
    scenario.wait(timer_left)
    assert not scenario.live(6, 0)
    scenario.wait(60)
    assert scenario.held_in(8, 4) == {"copper-ore": 2}


def test_a_network_stays_awake_as_far_as_it_runs_and_sleeps_as_one():
    scenario = Scenario("G.S" + "-" * 300 + "*")
    scenario.wait(2)
    scenario.leave_and_return()
    scenario.flip(2, 0)
    assert scenario.live(303, 0)
    scenario.go_to(-1000, 10)
    scenario.wait(1)
    assert len(scenario.state.chunks) == 15


def test_sand_falls_through_water_and_changes_places_with_it():
    scenario = Scenario("#:#", "#.#", "#~#", "###")
    scenario.wait(10)
    assert (scenario.name(1, 2), scenario.water(1, 2), scenario.water(1, 1)) == (
        "sand",
        0,
        FULL_WATER,
    )


def test_water_finds_its_level_and_comes_to_rest():
    scenario = Scenario("#~...#", "######")
    scenario.wait(40)
    levels = [scenario.water(x, 0) for x in range(1, 5)]
    assert sum(levels) == FULL_WATER
    assert max(levels) - min(levels) <= 3
    assert scenario.state.dirty_cells == {}


def test_a_block_cannot_be_put_in_water_that_has_nowhere_to_go():
    scenario = Scenario("###.", "#~#@", "####")
    assert "nowhere to go" in scenario.do("place", "dirt", *scenario.cell(1, 1))


cells = st.tuples(st.integers(1, 7), st.integers(1, 5))
things = st.sampled_from(["sand", "dirt", "grate", "tank", "pump", "pipe", "piston", "outlet"])
deeds = st.lists(st.tuples(st.one_of(things, st.just("dig"), st.just("leave")), cells), max_size=12)


@settings(max_examples=10)
@given(deeds=deeds)
def test_water_is_conserved_across_borders_machines_and_sleep(deeds):
    scenario = Scenario(
        "#########",
        "#~~~G..@#",
        "#~~~...##",
        "#~~~P|O.#",
        "#~~~#...#",
        "#~~~#...#",
        "#########",
        corner=ON_A_CORNER,
    )
    scenario.world.clear(scenario.cell(7, 2))
    for deed, cell in deeds:
        if deed == "leave":
            scenario.leave_and_return()
        else:
            scenario.at("dig", *cell) if deed == "dig" else scenario.do(
                "place", deed, *scenario.cell(*cell)
            )
        scenario.wait(4)
        assert scenario.water_in(9, 7) == 15 * FULL_WATER


slots = st.integers(0, 3) | st.integers(30, 32)
chores = st.one_of(
    st.tuples(st.just("move"), slots, slots),
    st.tuples(st.sampled_from(["split", "stow", "throw"]), slots),
    st.tuples(st.sampled_from(["dig", "use", "dirt", "chest", "sand"]), st.integers(1, 7)),
    st.just(("leave",)),
)


@settings(max_examples=12)
@given(chores=st.lists(chores, max_size=14))
def test_items_are_conserved_in_bags_chests_blocks_and_heaps(chores):
    rows = ["#.......#", "#.......#", "#..@C...#", "#########"]
    scenario = Scenario(*rows, corner=ON_A_CORNER, creative=False)
    scenario.give(dirt=150, sand=3, chest=1)
    scenario.at("use", 4, 2)
    for name, *args in chores:
        if name == "leave":
            scenario.leave_and_return()
        elif name in ("dig", "use"):
            scenario.at(name, args[0], 2)
        elif name in ("dirt", "chest", "sand"):
            scenario.do("place", name, *scenario.cell(args[0], 2))
        else:
            scenario.do(name, *args)
        scenario.wait(13)
        state = scenario.state
        chests = (slots for chunk in state.chunks.values() for slots in chunk.chests.values())
        stacks = [*state.player.bag, *(drop.stack for drop in state.drops), *chain(*chests)]
        built = Counter(scenario.name(x, y) for x in range(1, 8) for y in range(3))
        owned = Counter(bag.totals(stacks)) + built
        assert (owned["dirt"], owned["sand"], owned["chest"]) == (150, 3, 2)


def test_a_heap_left_behind_is_there_once_on_return():
    scenario = Scenario("....", "####", corner=ON_A_CORNER)
    scenario.world.drop(Stack("coal", 5), scenario.cell(3, 0)).from_drill = True
    for _ in range(2):
        scenario.leave_and_return()
    assert [drop.stack for drop in scenario.state.drops] == [Stack("coal", 5)]


@pytest.mark.parametrize("seed", [0, 1])
def test_the_explorer_keeps_heading_right_unhurt_in_a_bounded_world(seed):
    run, bot, seconds = ENTRY.start(Setup(), seed, keep_history=False), ENTRY.new_bot(), 40
    for _ in range(seconds * TICK_RATE):
        follow(run, [bot(run.state)])
    report = run.report()
    assert report["player"]["x"] >= 2 * seconds
    assert report["health"] == 20
    assert report["loaded_chunks"] == 15
    assert len(codec.encode(run.state)) < 100_000


def test_a_replay_can_begin_after_a_changed_chunk_was_put_away():
    run = ENTRY.start(Setup(options={"mode": "creative"}))
    scenario = Scenario(run=run, corner=(0, 0))
    scenario.do("place", "bricks", 2, 72)
    for direction, ticks in (("right", 520), ("left", 520)):
        scenario.do("hold", direction, "up")
        scenario.wait(ticks)
    playback = Playback(ENTRY.rules_factory, run.recording())
    playback.seek(run.tick - 400)
    assert chunk_of((2, 72)) not in playback.run.state.chunks
    for _ in range(399):
        playback.step()
    assert playback.run.state.digest == run.state.digest != b""


def test_the_released_showcase_has_no_annex_and_the_grand_one_has_all_of_both():
    plain, small, grand = (
        Scenario(run=ENTRY.start(Setup(options={"mode": mode}), keep_history=False))
        for mode in ("creative", "showcase", "grand-showcase")
    )
    left, right = ("blocks", -64, 48, 47, 34), ("blocks", -17, 48, 78, 34)
    assert (small.world.window(*left) == plain.world.window(*left)).all()
    assert (grand.world.window(*left) != plain.world.window(*left)).any()
    assert (grand.world.window(*right) == small.world.window(*right)).all()
    kit = "wire generator switch lamp pipe pump outlet shaft conveyor bricks"
    assert " ".join(stack.item for stack in small.state.player.bag if stack) == kit
