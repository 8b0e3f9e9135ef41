from tests.logic.runner.board import Played, play
from tilecade.levels.runner.shipped import shipped_level
from tilecade.levels.runner.stores import open_levels
from tilecade.logic.runner.achievements import board_score, board_title, level_time_key


def test_modern_play_changes_level_for_free_and_is_ranked_apart():
    run = Played(open_levels("classic/2"), profile="modern")
    assert board_title(board_score(run.state).board) == "Classic, modern"
    run.press("next-level")
    assert (run.state.level, run.state.layout) == ("classic/3", shipped_level("classic/3").rows)
    run.press("previous-level")
    assert (run.state.level, run.state.lives, run.state.score) == ("classic/2", 5, 0)
    assert board_title(board_score(run.state).board) == "Classic, modern, with skips"


def test_a_refused_change_of_level_changes_nothing():
    strict, alone = Played(open_levels("classic/2")), play("P$H", "###", profile="modern")
    for run in (strict, alone):
        before = run.hash()
        kinds = [
            event.kind for which in ("next", "previous") for event in run.press(f"{which}-level")
        ]
        assert (kinds, run.hash()) == (["refused", "refused"], before)


def test_a_players_level_keeps_its_best_time_when_moved_and_loses_it_when_changed():
    rows = ("P$H", "###")
    assert level_time_key("packs/mine/1", rows) == level_time_key("file/7", rows)
    assert level_time_key("packs/mine/1", rows) != level_time_key("packs/mine/1", ("P.H", "###"))
