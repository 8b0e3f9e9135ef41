from itertools import pairwise
from statistics import mean

from pytest import approx

from tests.logic.runner.board import play
from tilecade.logic.runner.blocks import GOLD, LADDER


def with_carrier(*rows):
    run = play(*rows)
    board = run.state.board
    board.guards[0].has_gold = True
    board.guards[0].gold_cooldown.start(10_000)
    board.gold_left += 1
    return run


def test_gold_scores_250_and_holding_one_never_limits_collecting():
    run = play("P$$$.$", "######")
    run.hold("right", 22)
    assert (run.report()["score"], run.report()["gold_left"]) == (750, 1)
    assert run.state.board.player.has_gold


def test_a_guard_takes_gold_at_5_percent_and_drops_it_at_2_but_never_within_30_ticks():
    run = play("P@E@", "####")
    run.state.board.grid.put(2, 0, GOLD)
    run.state.board.gold_left = 1
    run.wait(40_000)
    changes = [(tick, event.kind) for tick, event in run.events if event.kind.startswith("gold-")]
    waits = {"gold-stolen": [], "gold-dropped": []}
    for (before, _), (after, kind) in pairwise(changes):
        waits[kind].append(after - before)
    # The first chance comes 30 ticks later, and a chance of p takes 1/p tries on average.
    assert mean(waits["gold-stolen"]) - 29 == approx(1 / 0.05, rel=0.15)
    assert mean(waits["gold-dropped"]) - 29 == approx(1 / 0.02, rel=0.15)
    assert min(waits["gold-stolen"]) == min(waits["gold-dropped"]) == 30


def test_gold_is_not_dropped_on_a_ladder():
    run = with_carrier("P@E@", "####")
    run.state.board.guards[0].gold_cooldown.start(0)
    run.state.board.grid.put(2, 0, LADDER)
    run.wait(1000)
    assert run.state.board.guards[0].has_gold


def test_carried_gold_keeps_the_exit_shut():
    run = with_carrier("e...", "P@E@", "####")
    run.wait(10)
    assert run.ticks_of("escape") == []


def test_a_trapped_carrier_leaves_its_gold_above_the_hole():
    run = with_carrier("e...", "P..E", "####")
    run.press("dig-right")
    run.until("trap")
    assert (run.rows()[1], run.report()["gold_left"]) == (".$..", 1)


def test_a_level_still_ends_when_a_trapped_guards_gold_has_nowhere_to_lie():
    run = with_carrier("e...", "P..E", "####")
    run.press("dig-right")
    while run.guards[0][1] < 1.6:
        run.wait(1)
    run.state.board.grid.put(1, 1, LADDER)
    run.until("escape", most=10)
    assert run.report()["gold_left"] == 0


def test_a_carrier_killed_without_being_trapped_returns_with_its_gold():
    run = with_carrier("e.......", "P.......", "########", "@@@@@@@@", "......E.")
    run.press("dig-right")
    run.wait(200)
    guard = run.state.board.guards[0]
    guard.x, guard.y, guard.target = 9000, 18000, (1, 2)
    run.until("respawn", most=40)
    assert (guard.has_gold, run.report()["gold_left"]) == (True, 1)


def test_touching_a_carrier_takes_its_gold_and_spares_the_player_for_a_moment():
    run = with_carrier("$@..", "@@..", "P..E", "####")
    robbed = run.until("gold")
    assert run.report()["score"] == 250
    assert run.until("die") - robbed >= 15


def test_the_player_drops_its_gold_at_death():
    run = play("P$..$", "#####")
    run.hold("right", 14)
    run.press("give-up")
    assert run.rows()[0] == "..$.$"
