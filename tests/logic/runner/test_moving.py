import pytest
from pytest import approx

from tests.logic.runner.board import play


def test_the_player_runs_0_14_tiles_a_tick():
    run = play("P........$", "##########")
    run.hold("right", 10)
    assert run.player == (1.4, 0)


def test_the_player_climbs_0_14_tiles_a_tick():
    run = play(".H$", ".H.", "PH.", "###")
    run.hold("right", 4)
    run.hold("up", 10)
    assert run.player == (1, 0.6)


def test_the_player_moves_0_161_tiles_a_tick_on_a_bar():
    run = play("P-------$", "#........", "#########")
    run.hold("right", 4)
    start = run.player[0]
    run.hold("right", 10)
    assert run.player == (approx(start + 1.61), 0)


def test_a_start_in_mid_air_falls_from_the_first_tick_with_no_steering_or_harm():
    run = play("P..", "...", "...", "..$", "###")
    run.hold("right", 1)
    assert run.player == (0, 0.14)
    run.hold("right", 21)
    assert run.player == (0, 3)
    assert run.report()["lives"] == 5


def test_there_is_no_jump():
    run = play("...", "P.$", "###")
    run.hold("up", 10)
    assert run.player == (0, 1)


@pytest.mark.parametrize("way", ["left", "right", "down"])
def test_outside_the_map_is_solid(way):
    run = play("$@@", "@P@") if way == "down" else play("$@@", "@@@", "..P")
    run.hold(way, 30)
    assert run.player == {"left": (0, 2), "right": (2, 2), "down": (1, 1)}[way]


def test_holding_two_directions_turns_the_corner():
    run = play("....$", "..H##", "P.H..", "#####")
    run.hold("up right", 30)
    assert run.player[1] == 0
    assert run.player[0] > 2.5


def test_a_fall_catches_a_bar_and_down_lets_go():
    run = play("P..", "-..", "...", "..$", "###")
    run.wait(20)
    assert run.player == (0, 1)
    run.hold("down", 1)
    run.wait(20)
    assert run.player == (0, 3)
    assert run.ticks_of("fall") == [20]


def test_a_fall_stops_on_top_of_a_ladder():
    run = play("P..", "...", "H..", "H.$", "###")
    run.wait(30)
    assert run.player == (0, 1)


def test_a_false_floor_bears_the_player_for_one_tick_and_a_guard_for_none():
    run = play("P@E", "T@T", ".@.", "$@.", "###")
    run.wait(1)
    assert run.player == (0, 0)
    assert run.guards[0][1] > 0
    run.wait(1)
    assert run.player == (0, 0.14)


def test_a_false_floor_cannot_be_run_across():
    run = play("P...$", "##T##", ".....", "#####")
    run.hold("right", 30)
    assert run.player[1] == 2


def test_a_false_floor_is_a_wall_from_the_side_and_from_below():
    run = play("T.$", "HPT", "###")
    run.hold("right", 10)
    assert run.player == (1, 1)
    run.hold("left", 8)
    run.hold("up", 10)
    assert run.player == (0, 1)


@pytest.mark.parametrize(
    ("rows", "way", "sound"),
    [
        (("P......$", "########"), "right", "step"),
        (("P-----.$", "#.......", "########"), "right", "bar"),
        (("P.$", "H..", "H..", "H..", "H..", "H..", "###"), "down", "climb"),
    ],
)
def test_moving_makes_its_sound_at_intervals(rows, way, sound):
    run = play(*rows)
    run.hold(way, 30)
    assert 3 <= len(run.ticks_of(sound)) <= 5
