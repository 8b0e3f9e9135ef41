from collections import Counter
from itertools import chain

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.inputs import follow
from tests.logic.sandbox.plot import Plot
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.packs import builtin_kinds
from tilecade.logic.core import codec
from tilecade.logic.core.playback import Playback
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox import bag, terrain
from tilecade.logic.sandbox.parts import TIMER_TICKS
from tilecade.logic.sandbox.state import BOTTOM, CHUNK, FULL, SEA, TICK_RATE, Stack, chunk_of

KINDS = builtin_kinds()
# A drawing put here has the corner of four chunks inside it.
ON_A_CORNER = (-4, CHUNK - 3)

places = st.tuples(st.integers(-(10**6), 10**6), st.integers(1, 5))


def blocks_in(cols, rows, seed=0):
    chunks = (terrain.generate(KINDS, seed, (col, row)) for col in cols for row in rows)
    return {KINDS.blocks.names[block] for chunk in chunks for block in set(chunk.blocks)}


@settings(max_examples=3)
@given(visits=st.lists(places, min_size=2, max_size=3))
@example(visits=[(-1, 2), (0, 2), (-3, 3)])
def test_terrain_is_the_same_in_any_order_of_visits(visits):
    def tour(order):
        terrain.strip.cache_clear()
        plot, found = Plot(), {}
        for place in order:
            plot.go_to(place[0] * CHUNK + 16, place[1] * CHUNK + 16)
            plot.wait(8)
            found[place] = bytes(plot.state.chunks[place].blocks)
        return found

    assert tour(visits) == tour(visits[::-1])


def test_there_are_biomes_trees_caves_water_and_ores_by_depth():
    assert len({terrain.biome_at(0, col).name for col in range(-1500, 1500, 40)}) == 4
    assert any(terrain.ground_row(0, col) > SEA for col in range(-500, 0))
    shallow, deep = blocks_in(range(-4, 4), (2, 3)), blocks_in(range(-4, 4), (20, 21))
    assert {"trunk", "leaves", "coal-seam", "copper-seam"} <= shallow
    assert {"air", "basalt", "gold-seam", "crystal-seam"} <= deep
    assert not {"gold-seam", "crystal-seam"} & shallow
    assert BOTTOM - SEA >= 1024
    assert blocks_in([0], [BOTTOM // CHUNK]) == {"bedrock"}


def test_unloaded_ground_is_not_air():
    plot = Plot()
    assert plot.land.solid((5000, 10))
    assert not plot.land.holds_water((5000, 10))


def test_a_machine_across_four_chunks_sleeps_whole_and_wakes_working():
    plot = Plot(
        "G.T---*...",
        "-.........",
        "-.LX......",
        "-Moo>>>>..",
        "........C.",
        "##########",
        corner=ON_A_CORNER,
    )
    spanned = {chunk_of(plot.cell(x, y)) for x in (0, 8) for y in (0, 4)}
    assert len(spanned) == 4
    plot.wait(TIMER_TICKS[0] * 2 + 15)
    [riding] = plot.state.drops
    assert plot.live(6, 0)
    timer_left = plot.state.alarms[plot.cell(2, 0)] - plot.state.tick

    assert not spanned & plot.leave_and_return()
    assert [(drop.id, drop.col) for drop in plot.state.drops] == [(riding.id, riding.col)]
    # The only tick that passed for it was the one on which it woke.
    assert plot.state.alarms[plot.cell(2, 0)] - plot.state.tick == timer_left - 1
    assert plot.live(6, 0)
    plot.wait(timer_left)
    assert not plot.live(6, 0)
    plot.wait(60)
    assert plot.held_in(8, 4) == {"copper-ore": 2}


def test_a_network_stays_awake_as_far_as_it_runs_and_sleeps_as_one():
    plot = Plot("G.S" + "-" * 300 + "*")
    plot.wait(2)
    plot.leave_and_return()
    plot.flip(2, 0)
    assert plot.live(303, 0)
    plot.go_to(-1000, 10)
    plot.wait(1)
    assert len(plot.state.chunks) == 15


def test_sand_falls_through_water_and_changes_places_with_it():
    plot = Plot("#:#", "#.#", "#~#", "###")
    plot.wait(10)
    assert (plot.name(1, 2), plot.water(1, 2), plot.water(1, 1)) == ("sand", 0, FULL)


def test_water_finds_its_level_and_comes_to_rest():
    plot = Plot("#~...#", "######")
    plot.wait(40)
    levels = [plot.water(x, 0) for x in range(1, 5)]
    assert sum(levels) == FULL
    assert max(levels) - min(levels) <= 3
    assert plot.state.loose == {}


def test_a_block_cannot_be_put_in_water_that_has_nowhere_to_go():
    plot = Plot("###.", "#~#@", "####")
    assert "nowhere to go" in plot.do("place", "dirt", *plot.cell(1, 1))


cells = st.tuples(st.integers(1, 7), st.integers(1, 5))
things = st.sampled_from(["sand", "dirt", "grate", "tank", "pump", "pipe", "piston", "outlet"])
deeds = st.lists(st.tuples(st.one_of(things, st.just("dig"), st.just("leave")), cells), max_size=12)


@settings(max_examples=10)
@given(deeds=deeds)
def test_water_is_conserved_across_borders_machines_and_sleep(deeds):
    plot = Plot(
        "#########",
        "#~~~G..@#",
        "#~~~...##",
        "#~~~P|O.#",
        "#~~~#...#",
        "#~~~#...#",
        "#########",
        corner=ON_A_CORNER,
    )
    plot.land.clear(plot.cell(7, 2))
    for deed, cell in deeds:
        if deed == "leave":
            plot.leave_and_return()
        else:
            plot.at("dig", *cell) if deed == "dig" else plot.do("place", deed, *plot.cell(*cell))
        plot.wait(4)
        assert plot.water_in(9, 7) == 15 * FULL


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
    plot = Plot(*rows, corner=ON_A_CORNER, creative=False)
    plot.give(dirt=150, sand=3, chest=1)
    plot.at("use", 4, 2)
    for name, *args in chores:
        if name == "leave":
            plot.leave_and_return()
        elif name in ("dig", "use"):
            plot.at(name, args[0], 2)
        elif name in ("dirt", "chest", "sand"):
            plot.do("place", name, *plot.cell(args[0], 2))
        else:
            plot.do(name, *args)
        plot.wait(13)
        state = plot.state
        chests = (slots for chunk in state.chunks.values() for slots in chunk.chests.values())
        stacks = [*state.player.bag, *(drop.stack for drop in state.drops), *chain(*chests)]
        built = Counter(plot.name(x, y) for x in range(1, 8) for y in range(3))
        owned = Counter(bag.totals(stacks)) + built
        assert (owned["dirt"], owned["sand"], owned["chest"]) == (150, 3, 2)


def test_a_heap_left_behind_is_there_once_on_return():
    plot = Plot("....", "####", corner=ON_A_CORNER)
    plot.land.drop(Stack("coal", 5), plot.cell(3, 0)).freight = True
    for _ in range(2):
        plot.leave_and_return()
    assert [drop.stack for drop in plot.state.drops] == [Stack("coal", 5)]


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
    plot = Plot(run=run, corner=(0, 0))
    plot.do("place", "bricks", 2, 72)
    for way, ticks in (("right", 520), ("left", 520)):
        plot.do("hold", way, "up")
        plot.wait(ticks)
    playback = Playback(ENTRY.rules_factory, run.recording())
    playback.seek(run.tick - 400)
    assert chunk_of((2, 72)) not in playback.run.state.chunks
    for _ in range(399):
        playback.step()
    assert playback.run.state.digest == run.state.digest != b""
