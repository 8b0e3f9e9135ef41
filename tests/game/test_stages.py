"""Stage results, ghosts and playing one stage at a time."""

from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecade.game.ghost_race import GhostRace
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.storage.ghosts import MAX_TICKS, GhostFrame, GhostStore, decode_ghost
from tilecade.game.storage.records import Records
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.levels.climber.shipped import shipped_stage, solution
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.stages import StageResult, medals_by_time, stage_key
from tilecade.scenes.climber.scene import ClimberScene
from tilecade.scenes.core.picture import Figure
from tilecade.scenes.core.stages import Attempt, SingleStage
from tilecade.scenes.stages.clear import StageClear

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def one_at_a_time(monkeypatch):
    def single_stage(scene, state):
        number = state.stage.number
        return SingleStage(
            f"arcade/{number}",
            shipped_stage(number).title,
            Setup(str(number + 1)),
            lambda: solution(shipped_stage(number)),
            retry_action="restart",
        )

    monkeypatch.setattr(ClimberScene, "single_stage", single_stage)


def win(play):
    """The stored solution's commands, sent as a person's are."""
    bot, entry = play.game.entry.new_bot(), play.game.entry
    play._holds = False
    key = play.scene.attempt(play.run.state).key
    for _tick in range(5000):
        for command in bot(play.run.state):
            play._send(command)
        play._tick()
        if play._stage._won:
            assert key in entry.stage_keys()
            return play._stage._won[0]
    pytest.fail("the solution did not win")


def idle(play, ticks):
    for _tick in range(ticks):
        play._tick()


def ghost_in(play):
    picture = play.scene.picture(play.run.state)
    play.controller.add_figures(picture)
    return next(((each.x, each.y) for each in picture.figures if each.id == "ghost"), None)


@pytest.mark.parametrize(("ticks", "medals"), [(100, 3), (101, 2), (150, 2), (151, 1), (None, 0)])
def test_par_is_gold_and_half_as_long_again_is_silver(ticks, medals):
    assert medals_by_time(ticks, 100) == medals


@given(st.lists(st.tuples(st.integers(1, 99), st.integers(0, 3), st.text("ab"), st.booleans())))
def test_records_keep_the_best_of_each_in_any_order(attempts):
    forwards, backwards = Records(), Records()
    for records, order in ((forwards, attempts), (backwards, attempts[::-1])):
        for ticks, medals, things, assisted in order:
            records.add_result(StageResult("a", ticks, medals, tuple(things)), assisted)
    assert forwards == backwards
    fair = [each for each in attempts if not each[3]]
    assert forwards.best_times.get("a") == min((each[0] for each in fair), default=None)


def test_variants_awards_and_kept_numbers_last(driver):
    game = driver.app.game("towers")
    easy, hard = stage_key("ford", "easy"), stage_key("ford", "hard")
    game.saves.change_records(lambda all_: all_.add_result(StageResult(easy, 9, 3, ("a",)), True))
    game.saves.change_records(lambda all_: all_.add_result(StageResult(hard, 20, 1, ("b",)), False))
    game.services.progress.keep("upgrade/arrows", 2)
    driver.reopen()
    progress = driver.app.game("towers").services.progress
    assert progress.stage(easy) == (True, None, 3, 0, {"a"})
    assert progress.stage("ford") == (True, None, 3, 1, {"a", "b"})
    assert progress.totals(["ford", "pass"]) == (2, 1, 3, 2)
    assert (progress.kept("upgrade/arrows"), progress.kept("other")) == (2, 0)


def test_a_time_from_before_medals_earns_its_own_on_the_launcher(driver):
    progress = driver.app.game("runner").services.progress
    progress.best_times["classic/1"] = progress.par("classic/1")
    assert progress.stage("classic/1").medals == 3
    assert f"1 of {progress.totals().stages} cleared" in driver.texts()


@pytest.mark.parametrize(("game", "level"), [("climber", "2"), ("runner", "classic/1")])
def test_the_best_run_comes_back_as_a_ghost_in_step_through_a_rewind(driver, game, level):
    result = win(driver.play(game, level))
    assert result.medals == 3
    driver.top.session.finish("")
    driver.reopen()
    frames = driver.app.game(game).saves.ghosts.load(result.key).frames
    play = driver.play(game, level)
    idle(play, 70)
    assert ghost_in(play) == (frames[70].x / 256, frames[70].y / 256)
    play._undo(20)
    assert ghost_in(play) == (frames[50].x / 256, frames[50].y / 256)
    driver.app.settings.ghosts = False
    assert ghost_in(play) is None


def test_an_assisted_win_earns_medals_but_no_ghost(driver):
    play = driver.play("runner", "classic/1")
    play.session.summary.assisted = True
    win(play)
    assert play.services.progress.stage("classic/1")[:4] == (True, None, 3, 0)
    assert play.game.saves.ghosts.load("classic/1") is None


def test_only_a_whole_and_faster_attempt_of_bounded_length_is_kept(tmp_path):
    store = GhostStore(tmp_path, BackgroundWriter(print), print)

    def best_after(first, last):
        race = GhostRace(store)
        for tick in range(first, last + 1):
            race.record(attempt := Attempt("a", tick, Figure("hero", tick, 0)))
        race.finish(attempt, StageResult("a", last))
        return store.load("a") and store.load("a").ticks

    tries = [(0, MAX_TICKS), (0, 9), (0, 12), (3, 5), (0, 7)]
    assert [best_after(*each) for each in tries] == [None, 9, 9, 9, 7]


def test_a_ghost_of_format_1_opens():
    ghost = decode_ghost((FIXTURES / "format-1.ghost").read_bytes())
    assert (ghost.ticks, ghost.frames[1]) == (
        1,
        GhostFrame(288, 512, 0, "hero", "running", 1, True),
    )


@pytest.mark.parametrize("data", [b"junk", msgspec.msgpack.encode({"format": 2})])
def test_a_damaged_or_newer_ghost_is_reported_and_not_lost(tmp_path, data):
    notices = []
    store = GhostStore(tmp_path, BackgroundWriter(print), notices.append)
    store.path("a").write_bytes(data)
    assert store.load("a") is None
    assert len(notices) == 1
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [data]


def test_a_single_stage_retries_for_free_and_show_me_returns_to_the_attempt(driver, one_at_a_time):
    first = driver.play("climber", "2")
    idle(first, 30)
    driver.press("r")
    play = driver.top
    assert play is not first
    assert play.run.state.lives == first.run.state.lives == 3
    idle(play, 10)
    tick = play.run.tick
    driver.press("escape")
    driver.choose("show-me")
    while not isinstance(driver.top, ReplayPlayer):
        driver.wait()
    assert not driver.control("take-over").enabled
    driver.choose("close")
    assert driver.app.screens[-2] is play
    assert play.run.tick == tick
    assert not play.services.progress.stage("arcade/2").cleared


def test_a_single_stage_ends_on_its_medals_and_goes_on_to_the_next(driver, one_at_a_time):
    play = driver.play("climber", "2")
    win(play)
    idle(play, 90)
    driver.wait(1.6, frame=0.2)
    assert isinstance(driver.top, StageClear)
    assert "This is your first recorded time." in driver.texts()
    driver.press("enter")
    assert driver.top.run.state.stage.number == 3


def test_enter_after_the_last_stage_leaves_it(driver, monkeypatch):
    monkeypatch.setattr(ClimberScene, "single_stage", lambda *_: SingleStage("arcade/1", "Last"))
    play = driver.play("climber", "1")
    win(play)
    driver.wait_for("Stage clear!")
    driver.wait(2, frame=0.5)
    driver.press("enter")
    assert len(driver.app.screens) == 1
