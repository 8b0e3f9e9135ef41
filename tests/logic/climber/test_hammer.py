import pytest

from tests.logic.climber.harness import play
from tilecade.logic.climber.state import Bird
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.timers import Countdown


def swinging():
    run = play(*["..........."] * 3, ".....P.....", "00000000000")
    run.state.hammers = 1
    run.hero.facing = 1
    run.press("hammer")
    return run


def test_three_hammers_are_kept_and_a_fourth_is_left_where_it_is():
    run = play("......", "PTTTT.", "000000")
    run.hold("right", 90)
    assert (run.state.hammers, run.board.hammers) == (3, [(4, 1)])
    assert not run.hero.hammer


def test_a_hammer_lasts_twelve_seconds():
    run = swinging()
    assert run.state.hammers == 0
    assert run.until("hammer-end") == 720


def test_using_none_or_a_second_is_refused():
    [refusal] = play("P..", "000").press("hammer")
    assert "no hammer" in refusal["reason"]
    run = swinging()
    run.state.hammers = 1
    assert run.press("hammer")[0].kind == "refused"
    assert run.state.hammers == 1


@pytest.mark.parametrize("moment", range(16))
@pytest.mark.parametrize(
    ("col", "big", "lives", "score"),
    [(8, False, 3, 300), (2, False, 2, 0), (8, True, 2, 0)],
    ids=["smashes a barrel ahead", "a barrel from behind kills", "a big barrel kills"],
)
def test_at_any_moment_of_the_swing(moment, col, big, lives, score):
    run = swinging()
    run.wait(moment)
    run.roll(col, 3, 1 if col < 5 else -1, big)
    run.wait(60)
    assert (run.state.lives, run.state.score) == (lives, score)


def test_each_pose_hits_only_in_its_own_box():
    hits = {"ahead": set(), "above": set()}
    for moment in range(32):
        for where, (x, y) in {"ahead": (6, 3.1), "above": (5, 1.9)}.items():
            run = swinging()
            run.wait(moment)
            bird = Bird(x=x * TILE, y=round(y * TILE), spawn_tick=0, warning=Countdown(9))
            run.board.birds.append(bird)
            run.wait(1)
            hits[where] |= {moment} if run.count("smash") else set()
    assert len(hits["ahead"]) == len(hits["above"]) == 16
    assert not hits["ahead"] & hits["above"]
