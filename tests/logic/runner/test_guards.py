import json
import random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.inputs import random_command
from tests.logic.runner.board import play
from tilecade.logic.core.grid import Grid
from tilecade.logic.runner.blocks import LEVEL_LETTERS, SOLID, STOPS_FALL, STOPS_WALK
from tilecade.logic.runner.guard_index import GuardIndex
from tilecade.logic.runner.pursuit import choose_direction
from tilecade.logic.runner.rules import GRAMMAR
from tilecade.logic.runner.state import Motion, Phase

MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "stay": (0, 0)}


def trap_one(rows=("$@......", "@@......", "P..E....", "########", "........", "@@@@@@@@")):
    run = play(*rows)
    run.press("dig-right")
    return run, run.until("trap")


@pytest.mark.parametrize(
    ("count", "fraction"), [(1, 2 / 3), (2, 1 / 2), (3, 4 / 9), (4, 5 / 12), (5, 2 / 5), (7, 2 / 5)]
)
def test_more_guards_run_and_fall_more_slowly(count, fraction):
    running = play("$P.....E" + "..E" * (count - 1), "#" * (5 + 3 * count))
    falling = play("$P@E" + "E" * (count - 1), "###" + "." * count, "###" + "." * count)
    running.wait(30)
    falling.wait(5)
    assert running.guards[0][0] == approx(7 - 30 * 0.14 * fraction, abs=1e-3)
    assert falling.guards[0][1] == approx(5 * 0.14 * fraction, abs=1e-3)


def test_guards_make_every_measured_move(shared_data):
    levels = json.loads((shared_data / "guard-moves.json").read_text())
    for level in levels:
        for case in level["cases"]:
            grid = Grid.from_rows(level["rows"], LEVEL_LETTERS, SOLID)
            (col, row), (across, down) = case["guard"], MOVES[case["move"]]
            chosen = choose_direction(grid, (col, row), tuple(case["player"]), False)
            assert (chosen or "stay") == case["move"], case

            run = _placed(level["rows"], case)
            run.wait(1)
            x, y = run.guards[0]
            walled = down <= 0 and STOPS_WALK[grid.at(col + across, row + down)]
            moved = (x > col) - (x < col), (y > row) - (y < row)
            assert moved == ((0, 0) if walled else (across, down)), case


def _placed(rows, case):
    """Level text cannot start someone on a ladder, so the tile is put back under them."""
    cells = [list(row) for row in rows]
    for (col, row), letter in ((case["guard"], "E"), (case["player"], "P")):
        cells[row][col] = letter
    run = play(*map("".join, cells))
    for col, row in (case["guard"], case["player"]):
        run.state.board.grid.put(col, row, LEVEL_LETTERS[rows[row][col]])
    run.state.board.gold_left = 1
    return run


@pytest.mark.parametrize(
    ("rows", "guard", "player", "move"),
    [
        (["..#..", "#####"], (4, 0), (0, 0), "left"),  # walls are ignored on one row
        ([".....", "H###H", "H...H", "#####"], (3, 2), (0, 0), "right"),  # the nearer ladder
        ([".....", "H###H", "H...H", "#####"], (2, 2), (4, 0), "left"),  # a tie goes left
        ([".....", "##H##", "..H..", "#####"], (2, 0), (0, 2), "down"),
        ([".....", "#####", ".....", "#####"], (2, 2), (0, 0), "stay"),
        (["....", "####"], (0, 0), (3, 0), "right"),
        (["....", "####"], (2, 0), (2, 0), "stay"),
        (["..-..", "##.##", "#####"], (4, 0), (0, 0), "left"),  # a bar bridges a gap
        # A gap or a false floor ends the straight run, so it takes the ladder behind it.
        (["H....", "H##.#", "H....", "#####"], (1, 0), (4, 2), "left"),
        (["H.....", "H###T#", "H.....", "######"], (1, 0), (5, 0), "left"),
        ([".....", "##H##", "..H..", "#####"], (2, 2), (4, 0), "up"),
        (["..-..", ".....", "#####"], (2, 0), (0, 1), "down"),  # it lets go of a bar
        ([".....", "####.", ".....", "#####"], (1, 0), (0, 2), "right"),  # off the edge
        ([".....", "H###H", "H#..H", "#####"], (2, 2), (0, 0), "right"),  # a wall hides a ladder
        # The far ladder reaches the player's row, and the near one stops short.
        ([".....", "####H", "....H", "H###H", "H...H", "#####"], (1, 4), (0, 0), "right"),
        # Ending above the player beats ending below, however far.
        (["H#..", "H#..", "H#..", "H###", "H#..", "H.H.", "##H#", "..H."], (1, 5), (3, 2), "left"),
    ],
)
def test_how_a_guard_chooses(rows, guard, player, move):
    grid = Grid.from_rows(rows, LEVEL_LETTERS, SOLID)
    assert (choose_direction(grid, guard, player, False) or "stay") == move


@given(st.integers(0, 2**32))
@settings(max_examples=6)
def test_the_index_of_guards_agrees_with_asking_each_of_them(seed):
    rng, indexed = random.Random(seed), GuardIndex.occupant
    cells = rng.choices(".#HE", (40, 30, 10, 20), k=80)
    cells[rng.randrange(80)] = "P"
    run = play(*("".join(cells[start : start + 10]) for start in range(0, 80, 10)), "$" * 10)

    def compared(guard_index, cell, besides):
        living = [each for each in run.state.board.guards if each.motion is not Motion.DEAD]
        there = [
            each for each in living if each is not besides and cell in (each.cell, each.target)
        ]
        assert indexed(guard_index, cell, besides) is next(iter(there), None)
        return next(iter(there), None)

    with patch.object(GuardIndex, "occupant", compared):
        for _ in range(20):
            run.press(rng.choice(("dig-left", "dig-right")))
            run.wait(15)


def test_a_guards_touch_kills():
    run = play("$P..E", "#####")
    run.until("die")
    assert run.report()["lives"] == 4


def test_a_guard_sticks_in_a_hole_that_has_nothing_below_and_scores_75():
    run, _ = trap_one()
    assert (run.guards, run.report()["score"]) == ([(1, 3)], 75)


def test_a_trapped_guard_lies_still_for_90_ticks_and_is_clear_at_150():
    run, _ = trap_one()
    run.wait(90)
    assert run.guards == [(1, 3)]
    run.wait(59)
    assert run.state.board.guards[0].motion is Motion.TRAPPED
    assert run.ticks_of("die") == []
    run.wait(1)
    assert run.guards == [(0, 2)]
    assert run.state.board.guards[0].motion is not Motion.TRAPPED


def test_the_player_runs_over_a_trapped_guard():
    run, _ = trap_one()
    run.hold("right", 30)
    assert (run.player, run.ticks_of("die")) == ((4.2, 2), [])


def test_landing_on_a_free_guards_head_does_not_kill():
    run = play("@P@$", "@.@@", "@.@@", "@E@@", "@@@@")
    run.wait(100)
    assert (run.player, run.ticks_of("die")) == ((1, 2), [])


def test_the_player_rides_a_falling_guard_and_can_dig_from_its_head():
    run = play("P.$", "E##", ".##", ".##", ".##", "@@@")
    assert run.press("dig-right")[0].kind == "dig"
    run.wait(60)
    assert (run.player, run.guards, run.ticks_of("die")) == ((0, 3), [(0, 4)], [])


def test_a_closing_hole_kills_for_75_more_and_the_guard_returns_on_row_1_after_20_ticks():
    run = play("$@..........", "@@@@@@@@@@.@", "P..........E", "############", "@@@@@@@@@@@@")
    run.press("dig-right")
    killed = run.until("kill")
    assert (killed, run.report()["score"]) == (210, 150)
    assert run.until("respawn") == killed + 20
    assert run.guards == [(10, 1)]


def test_a_guard_never_respawns_in_a_wall():
    run = play("$@..........", "############", "@@@@@.@@@@@@", "P..........E", "############")
    run.state.board.grid.put(5, 3, LEVEL_LETTERS["-"])
    run.press("dig-right")
    run.until("respawn")
    assert run.guards == [(5, 2)]


def test_guards_block_one_another():
    run = play("$P@...E.E", "#########")
    run.wait(200)
    assert run.guards == [(3, 0), (4, 0)]


def test_a_guard_on_another_falls_when_that_one_walks_away():
    run = play("$@@@@@E@", "P@....E@", "########")
    run.wait(120)
    assert sorted(run.guards) == [(2, 1), (3, 1)]


def test_a_hidden_ladder_neither_blocks_a_guard_nor_holds_it_up():
    run = play("$@..E", "@@..e", "P.e.e", "#####")
    run.until("die", most=90)
    assert run.guards[0][1] == 2


def test_a_guard_may_climb_to_the_top_row():
    run = play("$P@H.", "###H#", "...HE", "#####")
    run.wait(200)
    assert run.guards == [(3, 0)]


@pytest.mark.parametrize(("profile", "columns"), [("strict", [6, 8, 10, 12, 14]), ("modern", None)])
def test_strict_play_keeps_the_last_five_guards_of_a_full_size_level(profile, columns):
    rows = ["." * 28] * 14 + ["$P@.E.E.E.E.E.E".ljust(28, "."), "#" * 28]
    guards = play(*rows, profile=profile).guards
    assert [x for x, _ in guards] == (columns or [4, 6, 8, 10, 12, 14])


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_on_any_level_nobody_living_is_in_a_wall_and_all_gold_is_accounted_for(seed):
    rng = random.Random(seed)
    cells = rng.choices(".#@H-T$eE", (40, 30, 3, 10, 5, 3, 5, 2, 5), k=80)
    cells[rng.randrange(80)] = "P"
    run = play(*("".join(cells[start : start + 10]) for start in range(0, 80, 10)), seed=seed)
    for _ in range(100):
        command = random_command(GRAMMAR, rng)
        if command.name in ("hold", "dig-left", "dig-right"):
            run.apply(command)
        run.wait(6)
        board = run.state.board
        guards = [guard for guard in board.guards if guard.motion is not Motion.DEAD]
        if run.state.phase is Phase.PLAYING:
            assert not any(
                STOPS_FALL[board.grid.at(*each.cell)] for each in (board.player, *guards)
            )
            assert len({guard.cell for guard in guards}) == len(guards)
        carried = sum(guard.has_gold for guard in board.guards)
        assert board.gold_left == "".join(run.rows()).count("$") + carried
