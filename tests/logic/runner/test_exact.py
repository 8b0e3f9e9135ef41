"""The exact rules, as docs/runner-exact.md states them. Positions are in its units."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logic.runner.board import Played, play
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.playback import verify
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.runner.exact.guards import turns_on
from tilecade.logic.runner.exact.luck import Luck
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules
from tilecade.logic.runner.stuck import find_unreachable


def exact(*rows, **options):
    run = play(*rows, profile="exact", **options)
    run.press("hold")
    return run


def position(run):
    return run.state.exact.position(run.state.exact.player)


def test_an_attempt_stands_still_until_its_first_command():
    run = play("P...E$", "######", profile="exact")
    run.wait(50)
    assert (run.guards, run.events) == ([(4, 0)], [])
    run.press("hold")
    run.wait(1)
    assert run.guards == [(3.8, 0)]


def test_a_step_is_8_across_or_9_down():
    run = exact("P..$", "#H##", ".H..")
    run.hold("right", 5)
    assert position(run) == (40, 0)
    run.hold("down", 5)
    assert position(run) == (40, 45)
    assert run.player == (1, round(45 / 44, 4))


def test_of_two_directions_the_newer_is_obeyed():
    run = exact("..P.$", "#####")
    run.press("hold", "right")
    run.hold("left right", 2)
    assert position(run) == (64, 0)


def test_a_hole_opens_after_11_ticks_and_closes_after_197():
    run = exact("P.$", "###")
    run.press("dig-right")
    run.wait(11)
    assert run.rows()[1] == "###"
    run.wait(1)
    assert run.rows()[1] == "#.#"
    assert run.until("fill") == 197


def test_a_closing_hole_kills_the_player():
    run = exact("P.$", "###")
    run.press("dig-right")
    run.wait(12)
    run.hold("right", 4)
    assert run.until("die") == 197


@pytest.mark.parametrize("rows", [("P$", "##"), ("PH$", "###"), ("P-$", "###"), ("P.$", "#T#")])
def test_a_dig_needs_real_brick_with_nothing_on_it(rows):
    run = exact(*rows)
    run.press("dig-right")
    assert run.until("dig-failed") == 0


def test_a_trapped_guard_climbs_66_ticks_later_and_a_killed_one_wakes_in_8():
    run = exact("......$", "P...E..", "#######", respawn="5:0")
    run.press("dig-right")
    trapped = run.until("trap")
    run.wait(65)
    assert run.report()["guards"][0]["motion"] == "trapped"
    run.wait(1)
    assert run.report()["guards"][0]["motion"] != "trapped"
    assert (trapped, run.state.score) == (34, 75)

    run = exact("." * 19 + "$", "P" + "." * 16 + "E..", "#" * 20, respawn="5:0")
    run.press("dig-right")
    assert run.until("kill") == 197
    assert run.guards == [(5, 0)]
    assert (run.until("respawn"), run.state.score) == (205, 150)


def test_a_level_without_gold_is_won_on_the_top_row_and_no_exit_is_invented():
    assert exact("P..", "###").until("levelup") == 0
    rows = ("...", "P$.", "###")
    assert find_unreachable(rows, "exact").top_row
    assert not find_unreachable(rows, "strict").top_row


def test_only_a_classic_board_loses_guards():
    def guards(width):
        return len(exact("P$" + "E" * 7 + "." * (width - 9), *["#" * width] * 15).guards)

    assert (guards(28), guards(29)) == (5, 7)


@pytest.mark.parametrize(
    ("guards", "turns"), [(1, 15), (2, 30), (3, 40), (4, 50), (5, 60), (8, 96)]
)
def test_the_turns_that_are_dealt_in_30_ticks(guards, turns):
    assert sum(turns_on(tick, guards) for tick in range(30)) == turns


@pytest.mark.parametrize(("allowed", "tick"), [(True, 1), (False, 15)])
def test_a_level_can_allow_digging_while_falling(allowed, tick):
    level = Level(("P.$", ".##", "...", "...", "###"), dig_while_falling=allowed)
    run = Played(single_level(level), profile="exact")
    run.hold("", 1)
    run.press("dig-right")
    assert run.until("dig") == tick
    run.wait(11)
    assert run.rows()[1] == ("..#" if allowed else ".##")


def test_the_stuck_check_knows_of_digging_while_falling():
    # Only a hole that is dug in mid-fall opens the way from the ladder to the gold.
    rows = ("P@@@", "..@@", ".#$@", "H@@@")
    assert find_unreachable(rows, "exact").gold == [(2, 2)]
    assert find_unreachable(rows, "exact", dig_while_falling=True).gold == []


def test_exact_play_says_when_it_is_stuck():
    run = exact("P..$", "@.@@", "@@@@")
    run.hold("right", 5)
    assert run.until("stuck") == 29


def test_columns_are_dealt_without_repeats_before_a_lower_row_is_tried():
    cells = Luck(RandomStream.seeded(1), [], []).respawn_cells(28, 16)
    assert {next(cells) for _ in range(28)} == {(col, 1) for col in range(28)}
    assert 2 in {next(cells)[1] for _ in range(28)}


def test_a_carry_count_is_from_12_to_37():
    luck = Luck(RandomStream.seeded(1), [3], [])
    assert luck.carry_count() == 3
    assert {luck.carry_count() for _ in range(1000)} == set(range(12, 38))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"profile": "exact", "carry": "0"}, "counts above 0"),
        ({"profile": "exact", "respawn": "3"}, "cells, such as"),
        ({"profile": "exact", "respawn": "3:0"}, "outside the level"),
        ({"carry": "20"}, "need profile=exact"),
    ],
)
def test_bad_luck_is_refused_with_its_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        play("P.$", "###", **options)


ORDERS = ["hold left", "hold right", "hold up", "hold down", "hold", "dig-left", "dig-right"]


@settings(max_examples=40)
@given(
    letters=st.text("....###@H-T$eE", min_size=35, max_size=35),
    start=st.integers(0, 35),
    orders=st.lists(st.sampled_from(ORDERS), min_size=30, max_size=30),
)
def test_any_level_and_any_play_saves_and_replays(letters, start, orders):
    cells = f"{letters[:start]}P{letters[start:]}"
    run = exact(*(cells[row : row + 6] for row in range(0, 36, 6)))
    for order in orders:
        run.press(*order.split())
        run.wait(9)
        run.reload(codec.encode(run.state))
    assert verify(RunnerRules, run.recording())[0].hash() == run.hash()
