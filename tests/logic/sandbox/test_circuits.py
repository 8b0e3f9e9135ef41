import sys

import pytest

from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.machines.mechanisms import DRILL_TICKS
from tilecade.logic.sandbox.machines.parts import PLATE_TICKS, TIMER_TICKS
from tilecade.logic.sandbox.machines.plumbing import TANK_CAPACITY
from tilecade.logic.sandbox.nature.water import WHEEL_COAST_TICKS
from tilecade.logic.sandbox.state import FULL_WATER, Stack


def test_a_switch_lights_a_lamp_and_cutting_the_wire_puts_it_out():
    scenario = Scenario("G.-S-*", "..@...", "######")
    scenario.wait(2)
    assert (scenario.live(2, 0), scenario.live(5, 0)) == (True, False)
    scenario.at("use", 3, 0)
    assert scenario.live(5, 0)
    scenario.at("dig", 2, 0)
    assert not scenario.live(5, 0)


@pytest.mark.parametrize(("letter", "rule"), [("A", all), ("R", any)])
@pytest.mark.parametrize("inputs", [(False, False), (True, False), (False, True), (True, True)])
def test_gates_follow_their_truth_tables(letter, rule, inputs):
    scenario = Scenario("G.S-.", f"...{letter}*", "--S-.")
    for row, on in zip((0, 2), inputs, strict=True):
        if on:
            scenario.flip(2, row)
    scenario.wait(3)
    assert scenario.live(4, 1) == rule(inputs)


def test_each_gate_takes_one_tick():
    scenario = Scenario("G.SNNNN*")
    scenario.wait(8)
    scenario.flip(2, 0)
    lit = []
    for _ in range(5):
        scenario.wait(1)
        lit.append(scenario.live(7, 0))
    assert lit == [False, False, False, True, True]


def test_a_gate_fed_by_itself_oscillates():
    scenario = Scenario("-N-", "---")
    lit = []
    for _ in range(6):
        scenario.wait(1)
        lit.append(scenario.live(1, 1))
    assert lit == [True, False] * 3


def test_a_loop_of_wire_does_not_keep_itself_live():
    scenario = Scenario("G.S---*", "...-.-.", "...---.")
    scenario.flip(2, 0)
    scenario.wait(2)
    assert scenario.live(6, 0)
    scenario.flip(2, 0)
    assert not scenario.live(6, 0)


def test_a_wire_of_ten_thousand_tiles_is_lit_to_its_end():
    assert sys.getrecursionlimit() < 10_000
    scenario = Scenario("G." + "-" * 10_000 + "*")
    scenario.wait(2)
    assert scenario.live(10_002, 0)
    assert scenario.state.dirty_parts == {}


def test_a_crossing_keeps_its_two_lines_apart():
    scenario = Scenario("...*.", "G.-+*", "...-.")
    scenario.wait(2)
    assert (scenario.live(4, 1), scenario.live(3, 0), scenario.live(3, 2)) == (True, False, False)


def test_a_timer_is_on_and_off_for_equal_spans():
    scenario, lit = Scenario("G.T*"), []
    scenario.wait(1)
    for _ in range(3 * TIMER_TICKS[0]):
        scenario.wait(1)
        lit.append(scenario.live(3, 0))
    assert lit == [on for on in (True, False, True) for _ in range(TIMER_TICKS[0])]


def test_a_plate_opens_a_door_until_it_is_left():
    scenario = Scenario("G...D", "..-_.", "#####")
    scenario.wait(2)
    assert scenario.world.solid(scenario.cell(4, 1))
    scenario.go_to(*scenario.cell(3, 1))
    scenario.wait(2)
    assert not scenario.world.solid(scenario.cell(4, 1))
    scenario.park()
    scenario.wait(PLATE_TICKS + 2)
    assert scenario.world.solid(scenario.cell(4, 1))


def test_a_pump_fills_a_tank_only_through_an_open_valve():
    scenario = Scenario("..G....", ".......", "#~P|V|K", "######.")
    scenario.wait(20)
    assert scenario.water(6, 2) == 0
    scenario.flip(4, 2)
    scenario.wait(20)
    assert (scenario.water(1, 2), scenario.water(6, 2)) == (0, FULL_WATER)


def test_a_full_tank_stops_its_pump():
    scenario = Scenario("..G..", ".....", "#~P|K", "####.")
    scenario.world.add_water(scenario.cell(4, 2), TANK_CAPACITY - 1)
    scenario.wait(60)
    assert (scenario.water(1, 2), scenario.water(4, 2), scenario.on(2, 2)) == (
        FULL_WATER - 1,
        TANK_CAPACITY,
        False,
    )


def test_a_tank_drains_by_itself_once_its_valve_opens():
    scenario = Scenario(".K.", "...", ".V.", "#O#", "#.#", "###")
    scenario.world.add_water(scenario.cell(1, 0), FULL_WATER)
    scenario.wait(10)
    assert scenario.water(1, 0) == FULL_WATER
    scenario.flip(1, 2)
    scenario.wait(30)
    assert (scenario.water(1, 0), scenario.water(1, 4)) == (0, FULL_WATER)


def test_a_motor_drives_a_belt_that_fills_a_chest():
    scenario = Scenario("G.......", "..Mo>>>.", ".......C", "########")
    scenario.world.drop(Stack("coal", 3), scenario.cell(4, 0)).from_drill = True
    scenario.wait(60)
    assert scenario.held_in(7, 2) == {"coal": 3}


def test_a_piston_pushes_a_row_and_draws_back_without_it():
    scenario = Scenario("G.SIsd..")
    scenario.flip(2, 0)
    scenario.wait(3)
    assert [scenario.name(x, 0) for x in range(4, 8)] == ["ram", "stone", "dirt", "air"]
    scenario.flip(2, 0)
    scenario.wait(3)
    assert [scenario.name(x, 0) for x in range(4, 8)] == ["air", "stone", "dirt", "air"]


@pytest.mark.parametrize("row", ["sssssssss.", "sC.", "s-."])
def test_a_piston_cannot_push_nine_blocks_a_chest_or_a_part(row):
    scenario = Scenario("G.I" + row)
    scenario.wait(3)
    assert scenario.name(3, 0) == "stone"


def test_a_drill_uses_up_rock_but_never_a_lode():
    scenario = Scenario("LsX...", "..M#..", "..G#..")
    scenario.wait(3 * DRILL_TICKS + 5)
    assert (scenario.name(0, 0), scenario.name(1, 0)) == ("lode", "air")
    assert [event["name"] for event in scenario.seen("drill")] == ["stone", "lode", "lode"]


def test_the_showcase_s_pump_wheel_and_belt_deliver_until_the_switch_is_opened():
    scenario = Scenario(run=ENTRY.start(Setup("showcase")), corner=(0, 0))
    scenario.wait(300)
    assert {event["name"] for event in scenario.seen("start")} == {"pump", "water-wheel"}
    assert scenario.held_in(11, 76)["copper-ore"] >= 3
    assert scenario.at("use", -2, 75) is None
    scenario.wait(WHEEL_COAST_TICKS + 30)
    before = scenario.held_in(11, 76)
    scenario.wait(3 * DRILL_TICKS)
    assert scenario.held_in(11, 76) == before
    assert not scenario.live(5, 72)


def test_parts_at_rest_are_not_looked_at():
    scenario = Scenario("G.-S-*N*", "..Mo>>>.")
    scenario.wait(5)
    assert (scenario.state.dirty_parts, scenario.state.scheduled, scenario.state.dirty_cells) == (
        {},
        {},
        {},
    )
