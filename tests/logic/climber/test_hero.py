"""Heights are in tiles, and the hero is one tile tall."""

import pytest

from tests.logic.climber.harness import play
from tilecade.logic.climber.state import Motion

FLAT = ("..........", "..........", "P.........", "0000000000")
LADDER = (".....", "00000", "..H..", "..H..", "P.H..", "00000")


def test_the_hero_walks_four_tiles_a_second():
    run = play(*FLAT)
    run.hold("right", 60)
    assert (run.x, run.y) == (4, 2)
    assert run.count("step") > 0


def test_a_jump_is_1_4_high_and_half_a_second_long_and_can_be_steered():
    run = play(*FLAT)
    run.hold("jump", 15)
    assert (run.x, run.y) == (0, 0.6)
    run.press("hold", "jump", "right")
    assert run.until("land") == 15
    assert (run.x, run.y) == (1, 2)
    run.wait(20)
    assert run.count("jump") == 1


def test_a_fall_gathers_speed_up_to_14_tiles_a_second_and_does_no_harm():
    run = play("P..", "0..", *["..."] * 20, "000")
    run.press("hold", "right")
    drops = []
    while not run.count("land"):
        before = run.hero.y
        run.wait(1)
        drops.append(run.hero.y - before)
    assert drops[:-1] == sorted(drops[:-1])
    assert max(drops) == 9000 * 14 / 60
    assert (run.y, run.state.lives) == (21, 3)


def test_the_bottom_edge_kills():
    run = play("P..", "0..")
    run.press("hold", "right")
    run.until("die")
    assert run.all("die")[0]["cause"] == "fall"


def test_case_one_a_step_of_0_4_is_walked_up():
    run = play(".....", "P....", "44000")
    run.hold("right", 45)
    assert (run.x, run.y) == (3, 1)
    assert not run.count("land")


def test_case_one_a_step_of_0_5_is_a_wall():
    run = play(".....", "P....", "55000")
    run.hold("right", 45)
    assert (run.x, run.y) == (1.25, 1.5)


@pytest.mark.parametrize("ticks", range(0, 75, 4))
def test_case_one_downhill_the_hero_stays_on_the_ground_and_can_jump(ticks):
    run = play(".......", ".......", "P......", "0148...", "....269")
    run.press("hold", "right")
    for _ in range(ticks):
        run.wait(1)
        assert run.hero.motion is Motion.GROUND
    before = run.y
    run.hold("right jump", 15)
    assert before - run.y == pytest.approx(1.4)


def test_case_two_a_head_below_the_underside_bumps_and_falls():
    run = play("...", "555", "...", ".P.", "000")
    run.press("hold", "jump")
    run.until("bump")
    assert run.y == 1.9
    run.until("land")
    assert run.y == 3
    assert not run.count("pull-up")


def test_case_two_the_steps_of_a_ceiling_do_not_stop_a_jump_or_pull_it_through():
    for start in range(15):
        run = play("......", "456789", "......", "P.....", "000000")
        run.hold("right", start)
        run.hold("right jump", 40)
        assert run.x == pytest.approx((start + 40) / 15)
        assert (run.count("bump"), run.count("pull-up"), run.y) == (1, 0, 3)


def test_case_three_a_short_jump_is_pulled_up_slowly():
    run = play(".....", "...99", ".....", ".P...", "555..")
    run.press("hold", "right", "jump")
    run.until("pull-up")
    run.press("hold")
    caught_at = run.y
    run.wait(10)
    assert 0 < caught_at - run.y < 0.5
    assert run.hero.motion is Motion.PULLING_UP
    run.wait(50)
    assert (run.y, run.hero.motion) == (0.9, Motion.GROUND)


def test_a_girder_that_the_head_does_not_reach_cannot_be_pulled_up_on_to():
    run = play(".....", "...66", ".....", ".P...", "55555")
    run.hold("right jump", 60)
    assert (run.count("pull-up"), run.y) == (0, 3.5)


def test_a_tall_wall_cannot_be_scaled():
    run = play("...", "..#", "..#", "..#", ".P#", "000")
    run.hold("right jump", 60)
    assert (run.count("pull-up"), run.y) == (0, 4)


@pytest.mark.parametrize(("ticks", "ends_at"), [(100, 0), (40, 4)])
def test_case_three_leaving_a_ladder_near_its_top_pulls_up_and_lower_down_falls(ticks, ends_at):
    run = play(*LADDER)
    run.hold("right", 30)
    run.hold("up", ticks)
    run.hold("right", 60)
    assert run.y == ends_at
    assert run.count("pull-up") == (ends_at == 0)


def test_a_ladder_is_caught_on_the_run_and_leads_through_the_girder_both_ways():
    run = play(*LADDER)
    run.hold("right up", 60)
    assert (run.x, run.hero.motion) == (2, Motion.LADDER)
    run.hold("up", 100)
    assert (run.x, run.y, run.hero.motion) == (2, 0, Motion.GROUND)
    run.hold("down", 130)
    assert (run.x, run.y, run.hero.motion) == (2, 4, Motion.GROUND)


def test_a_roll_from_one_key_to_the_next_does_not_drop_the_hero_off_a_ladder():
    run = play(*LADDER)
    run.hold("right up", 60)
    run.hold("right", 3)
    run.hold("", 10)
    assert run.hero.motion is Motion.LADDER


def test_a_hanging_ladder_needs_a_jump_and_drops_the_hero_at_its_end():
    run = play("...", "000", ".H.", "...", ".P.", "000")
    run.hold("up", 30)
    assert run.y == 4
    run.hold("up jump", 40)
    assert run.hero.motion is Motion.LADDER
    run.hold("down", 90)
    assert (run.y, run.hero.motion) == (4, Motion.GROUND)


def test_a_broken_ladder_leads_nowhere():
    run = play("...", "000", "...", ".H.", "PH.", "000")
    run.hold("right up", 200)
    assert run.hero.motion is Motion.LADDER
    assert run.y > 2.5


@pytest.mark.parametrize(("late", "jumps"), [(0, 1), (5, 1), (7, 0)])
def test_a_jump_works_for_a_tenth_of_a_second_after_the_edge(late, jumps):
    run = play("....", "....", "P...", "0...", *["...."] * 4)
    run.press("hold", "right")
    while run.hero.motion is Motion.GROUND:
        run.wait(1)
    run.wait(late)
    run.hold("jump", 3)
    assert run.count("jump") == jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, 2), (6, 2), (8, 1)])
def test_a_jump_pressed_a_tenth_of_a_second_before_landing_is_kept(early, jumps):
    run = play(*FLAT)
    run.hold("jump", 1)
    run.hold("", 29 - early)
    run.hold("jump", 12)
    assert run.count("jump") == jumps


def test_a_pickup_never_knocks_the_hero_off_a_ladder():
    run = play(".T.", ".H.", "PH.", "000")
    run.press("hold", "right", "up")
    run.until("pickup")
    run.hold("", 20)
    assert (run.state.hammers, run.hero.motion) == (1, Motion.LADDER)
