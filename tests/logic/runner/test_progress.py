import pytest

from tests.logic.runner.board import Played, play
from tilecade.levels.runner.shipped import solution
from tilecade.levels.runner.stores import open_levels
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.rules import RunnerRules


def test_a_game_has_30_ticks_a_second_and_5_lives_and_is_strict():
    run = play("P.$", "###")
    assert (RunnerRules.tick_rate, run.report()["lives"], run.state.profile) == (30, 5, "strict")


def test_a_revealed_ladder_can_be_climbed_and_row_0_wins_1500_points_and_a_life():
    run = play("..e", "..e", "P$e", "###")
    run.hold("right", 20)
    assert run.rows() == ["..H", "..H", "..H", "###"]
    run.press("hold", "up")
    run.until("levelup", most=15)
    assert (run.report()["score"], run.report()["lives"]) == (250 + 1500, 6)


def test_a_hidden_ladder_cannot_be_climbed():
    run = play(".e.$", "Pe..", "####")
    run.hold("right", 7)
    run.hold("up", 10)
    assert run.player[1] == 1


def test_row_0_does_not_win_while_gold_is_left():
    run = play("P.@$", "####")
    run.wait(10)
    assert run.ticks_of("levelup") == []


@pytest.mark.parametrize(
    ("rows", "after"),
    [
        (("....", "..H.", "P.H.", "####"), ["....", "..H.", "..H.", "####"]),  # reaches row 0
        (("....", "....", "P-H.", "####"), ["..H.", "..H.", ".-H.", "####"]),  # a ladder first
        (("....", "....", "P-..", "####"), [".H..", ".H..", ".H..", "####"]),  # else a bar
        (("...e", "....", "P.H.", "####"), ["...H", "....", "..H.", "####"]),  # never with an e
        ((".#..", "....", "PH.H", "####"), [".#.H", "...H", ".H.H", "####"]),  # a clear column
    ],
)
def test_an_exit_is_generated_only_for_a_level_that_has_none(rows, after):
    run = play(*rows)
    run.wait(1)
    assert run.rows() == after


def test_dying_lasts_45_ticks_and_restarts_the_level_with_the_score_kept():
    run = play("P$.$", "####")
    run.hold("right", 7)
    run.press("give-up")
    run.wait(45)
    assert run.report()["phase"] == "dying"
    run.wait(1)
    assert (run.player, run.rows()[0]) == ((0, 0), ".$.$")
    assert (run.report()["lives"], run.report()["score"]) == (4, 250)


def test_the_fifth_death_ends_the_game():
    run = play("$PE", "###")
    ended = run.until("gameover")
    assert len(run.ticks_of("die")) == 5
    assert (ended - run.ticks_of("die")[-1], run.over) == (45, True)


def test_winning_the_last_level_ends_the_run_in_victory_60_ticks_later():
    run = play("P$.", "###")
    run.press("hold", "right")
    won = run.until("levelup")
    assert (run.until("victory") - won, run.over) == (60, True)


def test_a_won_level_leads_to_the_next():
    run, bot = Played(open_levels("classic/1")), solution_bot(solution)
    while len(run.ticks_of("start")) < 2:
        for command in bot(run.state):
            run.apply(command)
        run.wait(1)
    assert run.report()["level"] == "classic/2"
    assert run.ticks_of("start")[1] - run.ticks_of("levelup")[0] == 61
