import pytest

from tests.logic.sandbox.scenario import Scenario
from tilecade.logic.sandbox.state import NIGHTFALL


def pulse(scenario, x, y, ticks=3):
    for _ in range(2):
        scenario.flip(x, y)
        scenario.wait(ticks)


def test_a_latch_remembers_which_side_was_last_signalled_and_reset_wins():
    scenario = Scenario("N-S.", "..l*", "N-S.", l="latch")
    seen = []
    for y in (0, 2, 0):
        pulse(scenario, 2, y)
        seen.append(scenario.live(3, 1))
    scenario.flip(2, 0)
    scenario.flip(2, 2)
    scenario.wait(3)
    assert [*seen, scenario.live(3, 1)] == [True, False, True, False]


@pytest.mark.parametrize("ticks", [1, 2, 40])
def test_a_delay_passes_both_edges_on_after_its_ticks(ticks):
    scenario = Scenario("NSe*", e=f"delay set={ticks}")
    scenario.wait(3)
    for expected in (True, False):
        scenario.flip(1, 0)
        scenario.wait(ticks - 1)
        assert scenario.live(3, 0) != expected
        scenario.wait(1)
        assert scenario.live(3, 0) == expected


def test_a_counter_signals_on_every_third_pulse_and_a_side_resets_it():
    scenario = Scenario("N-Sc*", "...-.", ".N-S.", c="counter set=3")
    seen = []
    for number in range(9):
        if number == 5:
            pulse(scenario, 3, 2)
        pulse(scenario, 2, 0)
        seen.append(int(scenario.live(4, 0)))
    assert seen == [0, 0, 1, 0, 0, 0, 0, 1, 0]


def test_a_relay_lets_a_signal_switch_power():
    scenario = Scenario(
        ".NS-.", "...-.", "G.-rM", ".....", r="relay", adventure=True, G="generator coal*1"
    )
    scenario.wait(30)
    assert not scenario.on(4, 2)
    scenario.flip(2, 0)
    scenario.wait(30)
    assert scenario.on(4, 2)


def test_a_light_sensor_follows_the_day():
    scenario = Scenario("l-", l="light-sensor")
    scenario.wait(2)
    by_day, scenario.state.clock = scenario.live(1, 0), NIGHTFALL
    scenario.wait(31)
    assert (by_day, scenario.live(1, 0)) == (True, False)


@pytest.mark.parametrize(
    ("choice", "noticed"), [("none", [1, 1]), ("player", [1, 0]), ("hostile", [0, 1])]
)
def test_a_body_sensor_notices_whom_it_is_set_to(choice, noticed):
    scenario = Scenario("@.b-" + "." * 9, "#" * 13, b="body-sensor")
    scenario.do("set", *scenario.cell(2, 0), choice)
    scenario.wait(7)
    seen = [scenario.live(3, 0)]
    scenario.go_to(*scenario.cell(12, 0))
    scenario.add_mob("gloom", 2, 0)
    scenario.wait(7)
    assert [*seen, scenario.live(3, 0)] == noticed


def test_a_note_block_sounds_its_pitch_once_a_pulse():
    scenario = Scenario("NSn@", "####", n="note-block")
    assert scenario.do("set", *scenario.cell(2, 0), 25) == "Give a number from 0 to 24"
    scenario.do("set", *scenario.cell(2, 0), 0)
    scenario.events.clear()
    pulse(scenario, 1, 0, 10)
    assert [event["pitch"] for event in scenario.seen("note")] == [0]


def test_a_sign_keeps_its_words_through_unloading():
    scenario = Scenario("@i", "##", i="sign")
    scenario.do("write", *scenario.cell(1, 0), "{Mind}", "the", "гэп")
    assert scenario.do("write", *scenario.cell(1, 0), "x" * 121)
    scenario.leave_and_return()
    scenario.at("use", 1, 0)
    assert scenario.seen("read")[0]["text"] == "{Mind} the гэп"
