import pytest

from tests.logic.climber.harness import play
from tilecade.logic.climber.barrels import move_barrels, throw_barrel
from tilecade.logic.climber.state import Motion
from tilecade.logic.core.entities import TILE

FLAT = ("............", "............", "............", "....P.......", "000000000000")
HILL = ("............", "............", "............", "....P.......", "001234567899")
TWO_FLOORS = ("P#......", "#0000000", "#...H...", "#...H...", "#0000000")
PERCH = ("P#.......", "##.......", "##...A...", "##.00000.", "##.......")


def meet(rows, big, held, jump_at):
    """A barrel comes from the right. True if the hero is alive and past it."""
    run = play(*rows)
    barrel = run.roll(8, 3, -1, big)
    run.hold(held, jump_at)
    run.press("hold", "jump", *held.split())
    while barrel.x > run.hero.x - TILE and not run.count("die"):
        run.wait(1)
    return not run.count("die")


@pytest.mark.parametrize("rows", [FLAT, HILL], ids=["flat", "downhill"])
@pytest.mark.parametrize("held", ["", "right"])
def test_a_big_barrel_cannot_be_jumped_at_any_timing_and_a_small_one_can(rows, held):
    assert not any(meet(rows, True, held, tick) for tick in range(70))
    safe_ticks = sum(meet(rows, False, held, tick) for tick in range(70))
    assert 12 <= safe_ticks < 30, "a fifth of a second to get it right, but not the whole jump"


@pytest.mark.parametrize(("barrels", "points"), [(1, 100), (2, 300), (3, 500)])
def test_barrels_cleared_in_one_jump_score(barrels, points):
    run = play(*FLAT)
    for number in range(barrels):
        run.roll(5, 3, -1, shift=0.4 + 0.6 * number)
    run.hold("right jump", 40)
    assert (run.state.score, run.state.lives) == (points, 3)


def test_a_barrel_on_the_floor_below_scores_nothing():
    run = play("......", "......", "..P...", "000000", "......", "222222")
    run.roll(3, 4, -1)
    run.hold("jump", 40)
    assert run.state.score == 0


def test_a_barrel_turns_at_a_wall_but_not_at_a_step():
    run = play("P#......", "##.....#", "##.....#", "##024200")
    barrel = run.roll(2, 2, 1)
    run.wait(55)
    assert barrel.facing == 1
    assert barrel.x > 5.5 * TILE
    run.wait(15)
    assert barrel.facing == -1


def test_a_barrel_turns_on_landing_and_is_removed_below_the_map():
    run = play("P#......", "##.00...", "##......", "##.00000")
    barrel = run.roll(3, 0, 1)
    run.until("thud")
    assert (barrel.facing, barrel.y / TILE) == (-1, 2.2)
    run.wait(150)
    assert run.board.barrels == []


def takes_ladder(seed, big):
    run = play(*TWO_FLOORS, seed=seed)
    barrel = run.roll(3, 0, 1, big)
    run.wait(25)
    return barrel.motion is Motion.LADDER


def test_some_small_barrels_take_a_ladder_and_no_big_one_does():
    assert 15 < sum(takes_ladder(seed, big=False) for seed in range(100)) < 45
    assert not any(takes_ladder(seed, big=True) for seed in range(100))


def test_a_barrel_turns_round_at_the_foot_of_a_ladder():
    run = play(*TWO_FLOORS, seed=next(seed for seed in range(99) if takes_ladder(seed, False)))
    barrel = run.roll(3, 0, 1)
    run.until("thud")
    assert (barrel.col, barrel.y / TILE, barrel.facing) == (4, 3.2, -1)


def test_a_ladder_is_the_way_past_a_big_barrel():
    run = play("........", "00000000", ".H......", ".H......", "PH......", "00000000")
    barrel = run.roll(7, 4, -1, big=True)
    run.hold("right up", 70)
    run.hold("", 90)
    assert run.state.lives == 3
    assert barrel.facing == 1, "it has been under the hero, to the wall"


def throws(count, **notes):
    run = play(*PERCH, barrel_ticks=60, **notes)
    events = []
    while len(events) < count:
        events += throw_barrel(run.terrain, run.board, run.state.stage)
        run.board.tick += 1
    return events, run.board.tick


def test_the_ape_throws_as_its_stage_says():
    events, ticks = throws(200, throws="both", big_percent=25)
    assert 80 < sum(event["side"] == 1 for event in events) < 120
    assert 42 < sum(event["big"] for event in events) < 58
    assert "11" not in "".join(str(int(event["big"])) for event in events)
    assert ticks / 200 == pytest.approx(60, abs=2)
    assert {(e["side"], e["big"]) for e in throws(30, throws="left")[0]} == {(-1, False)}


def test_barrels_that_are_trapped_fall_apart():
    run = play("P#......", "##......", "##..A...", "##000000", barrel_ticks=600)
    for _ in range(200 * 60):
        move_barrels(run.terrain, run.board)
        throw_barrel(run.terrain, run.board, run.state.stage)
        run.board.tick += 1
    assert 7 <= len(run.board.barrels) <= 12


def test_touching_the_ape_kills():
    run = play("......", "......", "P...A.", "000000")
    run.press("hold", "right")
    run.until("die")
    assert run.all("die")[0]["cause"] == "ape"


ROOFED = ("......", "000000", "......", "......", "..P...", "000000")


def test_a_bird_warns_and_then_drops_on_the_heros_column_through_girders():
    run = play(*ROOFED, bird_ticks=300)
    assert run.until("bird") == 300
    assert run.until("dive") == 60
    run.until("die")
    assert run.all("die")[0]["cause"] == "bird"


def test_a_bird_does_not_follow_and_comes_at_a_fixed_interval():
    run = play(*ROOFED, bird_ticks=300)
    run.until("bird")
    run.hold("right", 15)
    run.press("hold")
    assert run.until("bird") == 285
    assert [event["x"] for event in run.all("bird")] == [2, 3]
    assert (run.state.lives, len(run.board.birds)) == (3, 1)
