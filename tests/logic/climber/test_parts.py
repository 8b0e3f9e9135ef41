"""Each part, on a map small enough to see."""

import pytest

from tests.logic.climber.harness import play
from tilecade.logic.core.entities import TILE

SKY = "........"


def test_a_lift_carries_its_rider_along_the_track_and_back():
    run = play(".P.......", ".L------.", ".........")
    run.wait(48 + 120)  # a rest, and six tiles at three a second
    assert (run.x, run.y) == (7, 0)
    run.wait(48 + 120)
    assert (run.x, run.y) == (1, 0)


def test_a_lift_leaves_its_rider_under_a_ceiling():
    run = play("..|..", ".#|..", "..|..", ".P|..", "..L..", "00000")
    highest = 9
    for _ in range(140):
        run.wait(1)
        highest = min(highest, run.y)
    assert highest == pytest.approx(2, abs=0.06)
    assert run.y == 4


def test_a_belt_carries_the_hero_and_a_switch_reverses_it():
    run = play(".P..S.....", ">>>>>>>>>>")
    run.wait(30)
    assert run.x == pytest.approx(1.8)
    run.until("switch")
    turned_at = run.x
    run.wait(30)
    assert run.x == pytest.approx(turned_at - 0.8)


def test_a_rusty_girder_drops_whoever_stays_and_comes_back():
    run = play(".P..", "0~00", "....", "....", "0000")
    run.wait(38)
    assert run.y == 0
    run.wait(60)
    assert (run.y, run.board.gone) == (3, ((1, 1),))
    run.wait(100)
    assert run.board.gone == ()


def test_a_run_crosses_rusty_girders_safely():
    run = play("P.......", "0~~~~~~0")
    run.hold("right", 200)
    assert (run.count("collapse"), run.y, run.count("die")) == (6, 0, 0)


def highest_point(run, ticks):
    heights = []
    for _ in range(ticks):
        run.wait(1)
        heights.append(run.y)
    return min(heights)


def test_a_spring_throws_the_hero_five_and_a_half_tiles():
    assert highest_point(play(*[SKY] * 7, "..P.....", "00^00000"), 60) == pytest.approx(
        1.5, abs=0.05
    )


def test_a_fan_holds_the_hero_up_unless_a_girder_is_between():
    run = play(*[SKY] * 8, "..P.....", "00U00000")
    run.wait(200)
    assert run.y == pytest.approx(9 - 6, abs=0.6)
    sheltered = play(SKY, "..P.....", "00000000", SKY, "00U00000")
    assert highest_point(sheltered, 30) == 1


def test_a_hook_is_caught_in_a_jump_swings_and_is_left_with_down():
    run = play("...|....", "...|....", "...|....", "...J....", "...P....", "00000000")
    run.hold("jump", 51)
    assert run.count("hook") == 1
    assert run.x == pytest.approx(3 + 3 * 0.68, abs=0.05)
    run.hold("down", 40)
    assert (run.board.hook, run.y) == (None, 4)


def test_a_gust_moves_the_hero_but_not_on_a_ladder():
    run = play("..........", "}P........", "0000000000")
    run.until("gust")
    assert run.x == 1
    run.wait(180)
    assert run.x == pytest.approx(1 + 2.2 * 2.4, abs=0.05)
    held = play(".H........", "}H........", ".P........", "0000000000")
    held.hold("jump up", 30)
    held.hold("", 400)
    assert held.x == 1


def test_a_switch_opens_the_red_gate_and_shuts_the_blue():
    run = play("...B..b.", "...B..b.", "PS.B..b.", "00000000")
    run.hold("right", 150)
    assert (run.count("switch"), run.x) == (1, 5.25)


def test_a_timed_gate_waits_for_the_hero_to_get_clear():
    run = play("PS.B....", "00000000", switch_ticks=60)
    run.hold("right", 45)
    run.hold("", 120)
    assert (run.board.switched, run.board.gone) == (False, ((3, 0),))
    run.hold("right", 20)
    assert run.board.gone == ()


def test_one_key_is_carried_at_a_time_and_opens_one_door():
    run = play("....D.D.", "PKK.D.D.", "00000000")
    run.hold("right", 150)
    assert (run.count("key"), run.count("unlock"), run.x) == (1, 1, 5.25)
    run.hold("left", 50)
    run.hold("right", 150)
    assert (run.count("unlock"), run.x) == (2, 7.25)


def test_a_floor_falls_only_when_both_its_rivets_are_out():
    run = play("P.......", "0R0000R0", SKY, SKY, "00000000")
    run.hold("right", 45)
    run.hold("", 200)
    assert (run.count("rivet"), run.y) == (1, 0)
    run.hold("right", 45)
    run.hold("left", 30)
    run.hold("", 100)
    assert (run.count("floor-fall"), run.y) == (1, 3)


def test_fire_climbs_a_ladder_to_the_hero_but_never_crosses_a_gap():
    run = play("P.......", "00000000", ".....H..", ".O...H..", "00000000")
    run.until("die")
    assert run.all("die")[0]["cause"] == "fire"
    safe = play("P......O", "000.0000")
    safe.wait(1200)
    assert (safe.count("ignite"), safe.count("die")) == (1, 0)


def test_a_chute_keeps_its_beat_and_a_bin_takes_the_barrels():
    run = play("].....V.P", "000000000", barrel_ticks=120)
    run.wait(600)
    assert (run.count("chute"), run.count("die")) == (5, 0)
    assert len(run.board.barrels) <= 1


def test_a_mishap_returns_to_the_checkpoint_with_what_was_held_there():
    run = play("P$C$....", "000000..", free_retries=True)
    run.press("hold", "right")
    run.until("die")
    run.hold("", 56)
    report = run.rules.report(run.state)
    assert (run.x, report["tools"], report["deaths"], report["lives"]) == (2, ["spanner"], 1, 3)
    run.press("restart")
    run.wait(56)
    assert (run.x, run.rules.report(run.state)["tools"]) == (0, [])


def test_with_free_retries_the_bonus_runs_out_and_play_goes_on():
    run = play("P...", "0000", free_retries=True)
    run.wait(110 * 60)
    assert (run.board.bonus, run.count("die")) == (0, 0)


def test_only_a_hammer_hurts_the_ape_in_the_hammer_fight():
    rows = ("..............", "..............", "..A...TP....a.", "00000000000000")
    run = play(*rows, fight="hammer")
    run.hold("left", 15)
    run.press("hammer")
    run.until("ape-hit")
    assert not run.hero.hammer
    run.hold("", 120)
    assert (run.board.ape.x, run.board.hammers) == (12 * TILE, [(6, 2)])


def test_a_jump_is_too_low_for_a_stomp_and_a_spring_is_not():
    low = play(*[SKY] * 7, ".P..A..a", "00000000", fight="stomp")
    low.hold("right", 10)
    low.hold("right jump", 50)
    assert (low.count("ape-hit"), low.count("die")) == (0, 1)
    high = play(*[SKY] * 7, "P...A..a", "0^000000", fight="stomp")
    high.hold("right", 62)
    assert (high.count("ape-hit"), high.count("die")) == (1, 0)


@pytest.mark.parametrize(("wait", "hits"), [(0, 1), (330, 0)])
def test_a_load_hurts_the_ape_only_while_it_is_underneath(wait, hits):
    run = play("....W....", *["........."] * 3, "PS..A...a", "000000000", fight="loads")
    run.wait(wait)
    run.hold("right", 10)
    run.hold("", 40)
    assert (run.count("load-land"), run.count("ape-hit")) == (1, hits)
