import sys

import pytest

from tests.logic.sandbox.plot import Plot
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.mechanisms import DRILL_TICKS, WHEEL_COASTS
from tilecade.logic.sandbox.parts import PLATE_TICKS, TIMER_TICKS
from tilecade.logic.sandbox.plumbing import TANK_HOLDS
from tilecade.logic.sandbox.state import FULL, Stack


def test_a_switch_lights_a_lamp_and_cutting_the_wire_puts_it_out():
    plot = Plot("G.-S-*", "..@...", "######")
    plot.wait(2)
    assert (plot.live(2, 0), plot.live(5, 0)) == (True, False)
    plot.at("use", 3, 0)
    assert plot.live(5, 0)
    plot.at("dig", 2, 0)
    assert not plot.live(5, 0)


@pytest.mark.parametrize(("letter", "rule"), [("A", all), ("R", any)])
@pytest.mark.parametrize("inputs", [(False, False), (True, False), (False, True), (True, True)])
def test_gates_follow_their_truth_tables(letter, rule, inputs):
    plot = Plot("G.S-.", f"...{letter}*", "--S-.")
    for row, on in zip((0, 2), inputs, strict=True):
        if on:
            plot.flip(2, row)
    plot.wait(3)
    assert plot.live(4, 1) == rule(inputs)


def test_each_gate_takes_one_tick():
    plot = Plot("G.SNNNN*")
    plot.wait(8)
    plot.flip(2, 0)
    lit = []
    for _ in range(5):
        plot.wait(1)
        lit.append(plot.live(7, 0))
    assert lit == [False, False, False, True, True]


def test_a_gate_fed_by_itself_oscillates():
    plot = Plot("-N-", "---")
    lit = []
    for _ in range(6):
        plot.wait(1)
        lit.append(plot.live(1, 1))
    assert lit == [True, False] * 3


def test_a_loop_of_wire_does_not_keep_itself_live():
    plot = Plot("G.S---*", "...-.-.", "...---.")
    plot.flip(2, 0)
    plot.wait(2)
    assert plot.live(6, 0)
    plot.flip(2, 0)
    assert not plot.live(6, 0)


def test_a_wire_of_ten_thousand_tiles_is_lit_to_its_end():
    assert sys.getrecursionlimit() < 10_000
    plot = Plot("G." + "-" * 10_000 + "*")
    plot.wait(2)
    assert plot.live(10_002, 0)
    assert plot.state.roused == {}


def test_a_crossing_keeps_its_two_lines_apart():
    plot = Plot("...*.", "G.-+*", "...-.")
    plot.wait(2)
    assert (plot.live(4, 1), plot.live(3, 0), plot.live(3, 2)) == (True, False, False)


def test_a_timer_is_on_and_off_for_equal_spans():
    plot, lit = Plot("G.T*"), []
    plot.wait(1)
    for _ in range(3 * TIMER_TICKS[0]):
        plot.wait(1)
        lit.append(plot.live(3, 0))
    assert lit == [on for on in (True, False, True) for _ in range(TIMER_TICKS[0])]


def test_a_plate_opens_a_door_until_it_is_left():
    plot = Plot("G...D", "..-_.", "#####")
    plot.wait(2)
    assert plot.land.solid(plot.cell(4, 1))
    plot.go_to(*plot.cell(3, 1))
    plot.wait(2)
    assert not plot.land.solid(plot.cell(4, 1))
    plot.park()
    plot.wait(PLATE_TICKS + 2)
    assert plot.land.solid(plot.cell(4, 1))


def test_a_pump_fills_a_tank_only_through_an_open_valve():
    plot = Plot("..G....", ".......", "#~P|V|K", "######.")
    plot.wait(20)
    assert plot.water(6, 2) == 0
    plot.flip(4, 2)
    plot.wait(20)
    assert (plot.water(1, 2), plot.water(6, 2)) == (0, FULL)


def test_a_full_tank_stops_its_pump():
    plot = Plot("..G..", ".....", "#~P|K", "####.")
    plot.land.pour(plot.cell(4, 2), TANK_HOLDS - 1)
    plot.wait(60)
    assert (plot.water(1, 2), plot.water(4, 2), plot.on(2, 2)) == (FULL - 1, TANK_HOLDS, False)


def test_a_tank_drains_by_itself_once_its_valve_opens():
    plot = Plot(".K.", "...", ".V.", "#O#", "#.#", "###")
    plot.land.pour(plot.cell(1, 0), FULL)
    plot.wait(10)
    assert plot.water(1, 0) == FULL
    plot.flip(1, 2)
    plot.wait(30)
    assert (plot.water(1, 0), plot.water(1, 4)) == (0, FULL)


def test_a_motor_drives_a_belt_that_fills_a_chest():
    plot = Plot("G.......", "..Mo>>>.", ".......C", "########")
    plot.land.drop(Stack("coal", 3), plot.cell(4, 0)).freight = True
    plot.wait(60)
    assert plot.held_in(7, 2) == {"coal": 3}


def test_a_piston_pushes_a_row_and_draws_back_without_it():
    plot = Plot("G.SIsd..")
    plot.flip(2, 0)
    plot.wait(3)
    assert [plot.name(x, 0) for x in range(4, 8)] == ["ram", "stone", "dirt", "air"]
    plot.flip(2, 0)
    plot.wait(3)
    assert [plot.name(x, 0) for x in range(4, 8)] == ["air", "stone", "dirt", "air"]


@pytest.mark.parametrize("row", ["sssssssss.", "sC.", "s-."])
def test_a_piston_cannot_push_nine_blocks_a_chest_or_a_part(row):
    plot = Plot("G.I" + row)
    plot.wait(3)
    assert plot.name(3, 0) == "stone"


def test_a_drill_uses_up_rock_but_never_a_lode():
    plot = Plot("LsX...", "..M#..", "..G#..")
    plot.wait(3 * DRILL_TICKS + 5)
    assert (plot.name(0, 0), plot.name(1, 0)) == ("lode", "air")
    assert [event["name"] for event in plot.seen("drill")] == ["stone", "lode", "lode"]


def test_the_showcase_s_pump_wheel_and_belt_deliver_until_the_switch_is_opened():
    plot = Plot(run=ENTRY.start(Setup("showcase")), corner=(0, 0))
    plot.wait(300)
    assert {event["name"] for event in plot.seen("start")} == {"pump", "water-wheel"}
    assert plot.held_in(11, 76)["copper-ore"] >= 3
    assert plot.at("use", -2, 75) is None
    plot.wait(WHEEL_COASTS + 30)
    before = plot.held_in(11, 76)
    plot.wait(3 * DRILL_TICKS)
    assert plot.held_in(11, 76) == before
    assert not plot.live(5, 72)


def test_parts_at_rest_are_not_looked_at():
    plot = Plot("G.-S-*N*", "..Mo>>>.")
    plot.wait(5)
    assert (plot.state.roused, plot.state.alarms, plot.state.loose) == ({}, {}, {})
