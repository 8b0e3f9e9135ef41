import pytest

from tests.logic.runner.board import play


def test_a_dig_is_instant_and_diagonal():
    run = play(".P.$", "####")
    run.press("dig-left")
    run.press("dig-right")
    assert run.rows() == ["...$", ".#.#"]


@pytest.mark.parametrize(
    ("beside", "target", "reason"),
    [
        ("H", "#", "ladder"),
        ("-", "#", "bar"),
        ("#", "#", "wall"),
        ("@", "#", "wall"),
        ("T", "#", "wall"),
        ("$", "#", "gold"),
        ("E", "#", "guard"),
        (".", "@", "brick"),
        (".", "T", "brick"),
        (".", "H", "brick"),
    ],
)
def test_a_dig_that_is_not_allowed_says_why_and_changes_nothing(beside, target, reason):
    run = play(f"P{beside}$", f"#{target}#")
    before = run.hash()
    [event] = run.press("dig-right")
    assert (event.kind, run.hash()) == ("refused", before)
    assert reason in event["reason"]


def test_modern_play_digs_false_floors():
    run = play("P.$", "#T#", profile="modern")
    run.press("dig-right")
    assert run.rows()[1] == "#.#"


def test_a_hidden_ladder_does_not_stop_a_dig():
    run = play("Pe$", "###")
    run.press("dig-right")
    assert run.rows() == [".e$", "#.#"]


def test_there_is_no_digging_in_a_fall():
    run = play("P.$", ".##", "###")
    assert run.press("dig-right")[0].kind == "refused"


@pytest.mark.parametrize("hold", ["H", "-"])
def test_one_can_dig_from_a_ladder_or_a_bar(hold):
    run = play(f"P{hold}.$", "#.##", "####")
    run.hold("right", 7)
    assert run.press("dig-right")[0].kind == "dig"


def test_a_hole_closes_after_210_ticks():
    run = play("P.$", "###")
    run.wait(5)
    run.press("dig-right")
    assert run.until("fill") == 5 + 210
    assert run.rows()[1] == "###"


def test_the_player_cannot_leave_a_hole_and_dies_when_it_closes():
    run = play("P..$", "####", "@@@@")
    run.press("dig-right")
    run.hold("right", 5)
    run.wait(10)
    run.press("hold", "up", "right")
    assert run.until("die") == 210


def test_the_player_falls_through_a_hole_with_nothing_below():
    run = play("P..$", "####", "....", "@@@@")
    run.press("dig-right")
    run.hold("right", 5)
    run.wait(250)
    assert (run.player, run.ticks_of("die")) == ((1, 2), [])
