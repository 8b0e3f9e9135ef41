"""Layers, pistons, water and the creative tools."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logic.sandbox.scenario import Scenario
from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.machines.mechanisms import piston
from tilecade.logic.sandbox.player.blueprints import Blueprint, capture
from tilecade.logic.sandbox.player.creative import clipboard_command
from tilecade.logic.sandbox.state import DAY_TICKS, FULL_WATER, NIGHTFALL, TICK_RATE
from tilecade.logic.sandbox.world.bodies import blocked, hitbox_of


def buried(scenario):
    bodies = scenario.state.player, *scenario.state.mobs
    return [each for each in bodies if blocked(scenario.world, hitbox_of(each), each.x, each.y)]


def picture(scenario, width, height):
    cells = [scenario.cell(x, y) for y in range(height) for x in range(width)]
    return capture(scenario.world, cells)


def test_a_wire_shares_cells_with_a_ladder_and_a_wall_across_a_chunk_border():
    scenario = Scenario("N.H#.*", "..@...", "......", "######", corner=(29, 8), adventure=True)
    for x in range(1, 5):
        assert scenario.do("place", "wire", *scenario.cell(x, 0)) is None
    assert scenario.do("place", "switch", *scenario.cell(1, 0)) == "There is no room for it there"
    scenario.leave_and_return()
    scenario.at("dig", 3, 0)
    scenario.do("place", "planks", *scenario.cell(4, 0))
    assert [scenario.name(x, 0) for x in (2, 3, 4)] == ["ladder", "air", "planks"]
    assert all(scenario.live(x, 0) for x in range(1, 6))
    scenario.at("strip", 2, 0)
    assert (scenario.name(2, 0), scenario.live(4, 0), scenario.live(5, 0)) == ("ladder", 0, 0)


def test_an_old_world_s_wires_join_those_in_the_layer_and_place_is_as_it_was():
    scenario = Scenario("N-#-*", "..@..", "#####")
    assert scenario.do("place", "wire", *scenario.cell(2, 0)) == "There is no room for it there"
    assert scenario.do("lay", "wire", *scenario.cell(1, 0)) == "There is no room for it there"
    scenario.do("lay", "wire", *scenario.cell(2, 0))
    scenario.wait(2)
    assert scenario.live(4, 0)


def test_a_back_wall_blocks_nothing_and_comes_back_to_the_bag():
    scenario = Scenario("@.", "##", creative=False)
    scenario.give(plank_wall=1, torch=1)
    for item in ("plank-wall", "torch"):
        assert scenario.do("place", item, *scenario.cell(1, 0)) is None
    scenario.at("strip", 1, 0)
    scenario.wait(10)
    assert (scenario.name(1, 0), scenario.run.report()["bag"]) == ("torch", {"plank-wall": 1})


def test_a_platform_is_jumped_up_through_stood_on_and_dropped_through():
    scenario = Scenario("p", "@", "#", creative=False)
    rows = []
    for held in (["jump"], [], ["down"]):
        scenario.do("hold", *held)
        scenario.wait(14)
        scenario.do("hold")
        scenario.wait(20)
        rows.append(scenario.state.player.row - scenario.corner[1])
    assert rows == [-1, -1, 1]


def test_a_rope_unrolls_as_far_as_there_is_rope():
    scenario = Scenario("@.", "#.", "..", "..", "..", creative=False)
    scenario.give(rope=3)
    scenario.do("place", "rope", *scenario.cell(1, 1))
    assert [scenario.name(1, y) for y in range(5)] == ["air", "rope", "rope", "rope", "air"]


def test_a_piston_does_not_lift_the_player_into_a_ceiling():
    for ceiling, lifted in ((1, 0), (0, 1)):
        scenario = Scenario(
            *["#", "#" if ceiling else ".", ".", "@", "#", "ISN"], I="piston up", N="not-gate left"
        )
        scenario.flip(1, 5)
        scenario.wait(20)
        assert scenario.state.player.cell == scenario.cell(0, 3 - lifted)


@settings(max_examples=25)
@given(
    st.sampled_from(["right", "down", "left", "up"]),
    st.lists(st.sampled_from("....#H"), min_size=49, max_size=49),
    st.lists(st.tuples(st.integers(0, 6 * TILE), st.integers(0, 6 * TILE)), min_size=8, max_size=8),
)
def test_no_push_buries_a_body(facing, cells, places):
    cells[24] = "I"
    scenario = Scenario(*("".join(cells[y * 7 :][:7]) for y in range(7)), I=f"piston {facing}")
    world, state = scenario.world, scenario.state
    for number, (x, y) in enumerate(places):
        body = state.player if number == 7 else scenario.add_mob("gloom", -3, -3)
        x, y = x + scenario.corner[0] * TILE, y + scenario.corner[1] * TILE
        if not blocked(world, hitbox_of(body), x, y):
            body.x, body.y = x, y
    world.networks.powered = lambda part: True
    piston(world, scenario.cell(3, 3), False)
    assert not buried(scenario)


def test_a_lake_runs_right_out_through_a_hole_in_seconds_and_lies_level():
    lake = ["#" + "~" * 21 + "#"] * 5
    basin = ["#" + "." * 21 + "#"] * 6
    scenario = Scenario(*lake, "#" * 10 + "..." + "#" * 10, *basin, "#" * 23, corner=(20, 24))
    scenario.wait(8 * TICK_RATE)
    water = scenario.world.window("water", *scenario.cell(1, 0), 21, 12)
    assert not scenario.state.dirty_cells
    assert (water[:7] == 0).all() and (water[7:] == FULL_WATER).all()


@settings(max_examples=10)
@given(st.lists(st.text("..~~#=", min_size=8, max_size=8), min_size=6, max_size=6))
def test_any_water_comes_to_rest_within_seconds_and_is_conserved(rows):
    scenario = Scenario(*(f"#{row}#" for row in rows), "#" * 10, corner=(27, 28))
    before = scenario.water_in(10, 7)
    scenario.wait(3 * TICK_RATE)
    assert (scenario.water_in(10, 7), scenario.state.dirty_cells) == (before, {})


def test_lava_slides_down_and_is_set_by_water():
    scenario = Scenario("#%.#", "##.#", "##.#", "####", adventure=True, **{"%": "lava"})
    scenario.wait(30)
    assert [scenario.name(1, 0), scenario.name(2, 2)] == ["air", "lava"]
    scenario.at("pour", 2, 1)
    scenario.wait(1)
    assert scenario.name(2, 2) == "obsidian"


MACHINE = ("G.eY.i", "..C..H", "~#####")
WORDS = {
    "e": "delay set=9",
    "Y": "assembler choice=cog",
    "C": "chest coal*120",
    "i": "sign brick-wall",
    "H": "ladder pipe",
}


def test_a_paste_is_the_same_as_what_was_copied_and_undo_takes_it_back():
    scenario = Scenario(*MACHINE, corner=(20, 28), **WORDS)
    scenario.do("reach", 30)
    scenario.do("write", *scenario.cell(5, 0), "Cogs")
    original = picture(scenario, 6, 3)
    scenario.do("copy", *scenario.cell(5, 2), *scenario.cell(0, 0))
    before = picture(scenario, 16, 6)
    for x, y in ((9, 2), (1, 1)):
        assert scenario.at("paste", x, y) is None
    pasted = capture(
        scenario.world, [scenario.cell(9 + x, 2 + y) for y in range(3) for x in range(6)]
    )
    assert (pasted.rows, pasted.legend, pasted.texts) == (
        original.rows,
        original.legend,
        original.texts,
    )
    assert scenario.held_in(11, 3) == {"coal": 120}
    scenario.do("undo")
    scenario.do("undo")
    assert picture(scenario, 16, 6) == before
    assert scenario.do("undo") == "There is nothing to undo"


@settings(max_examples=10)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["dig", "strip", "paste", "place door", "place rope", "lay wire"]),
            st.integers(-1, 5),
            st.integers(-2, 3),
        ),
        max_size=6,
    )
)
def test_no_edit_buries_a_body_and_undoing_them_all_restores_everything(edits):
    scenario = Scenario(*(row.replace("~", "#") for row in MACHINE), **WORDS)
    scenario.add_mob("gloom", 4, 3)
    scenario.do("reach", 30)
    scenario.do("copy", *scenario.cell(0, 0), *scenario.cell(5, 2))
    before = picture(scenario, 12, 8)
    for words, x, y in edits:
        scenario.do(*words.split(), *scenario.cell(x, y))
        assert not buried(scenario)
    while scenario.do("undo") is None:
        assert not buried(scenario)
    assert picture(scenario, 12, 8) == before


@pytest.mark.parametrize(
    ("blueprint", "reason"),
    [
        (Blueprint(["a"], {"a": "cheese"}), "no use for 'cheese'"),
        (Blueprint(["a"], {"a": "lamp wire"}), "no use for 'wire'"),
        (Blueprint(["a"], {"a": "chest coal*9999"}), "no use for 'coal*9999'"),
        (Blueprint(["a" * 65], {"a": "dirt"}), "at most 64"),
        (Blueprint([], {}), "not a blueprint"),
    ],
)
def test_a_bad_blueprint_is_refused_with_its_cause(blueprint, reason):
    [event] = Scenario().run.apply(clipboard_command(blueprint))
    assert reason in event["reason"]


def test_hovering_holds_still_and_reach_grows():
    scenario = Scenario()
    scenario.go_to(0, 40)
    scenario.do("hover")
    scenario.wait(30)
    assert scenario.state.player.cell == (0, 40)
    assert scenario.do("place", "dirt", 40, 40) == "That is out of reach"
    scenario.do("reach", 40)
    assert scenario.do("place", "dirt", 40, 40) is None


def test_the_clock_can_be_set_and_stopped():
    scenario = Scenario()
    scenario.do("time", "dusk")
    scenario.do("time", "stop")
    scenario.wait(5)
    assert scenario.state.clock % DAY_TICKS == NIGHTFALL


@pytest.mark.parametrize("words", ["hover", "reach 9", "undo", "pour 0 76", "time dawn"])
def test_the_tools_are_refused_in_survival(words):
    assert Scenario(creative=False).do(*words.split()) == "That works only in creative play"
