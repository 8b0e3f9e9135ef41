from typing import get_args

import pytest

from tests.pseudo import unmarked
from tilecade.game.screens.results import Results
from tilecade.levels.climber.native import parse_stage
from tilecade.logic.climber.rules import LOW_BONUS, die
from tilecade.logic.climber.state import Cause
from tilecade.logic.core.errors import BadInput
from tilecade.scenes.i18n import translated

pytestmark = pytest.mark.usefixtures("pseudo_language")


def step(play, ticks):
    for _ in range(ticks):
        play.run.step()


def reach_the_goal(play):
    board = play.run.state.board
    board.hero.x, board.hero.y = board.captive.x, board.captive.y


def unmarked_during(driver, seconds):
    """What is unmarked in each second of a cutscene."""
    play, found = driver.top, set()
    for _ in range(seconds):
        play.controller.advance(play.run.state, 1)
        driver.wait()
        found |= unmarked(driver)
    return found


def test_the_intro_and_the_ending_are_marked(driver):
    driver.play("climber")
    assert unmarked_during(driver, 6) == set()
    reach_the_goal(driver.play("climber", "5"))
    driver.wait(0.7, frame=0.1)
    assert unmarked_during(driver, 10) == set()
    driver.wait(1, frame=0.5)
    assert isinstance(driver.top, Results)
    assert unmarked(driver, [driver.app.settings.player_name]) == set()


@pytest.mark.parametrize("stage", "12345")
def test_a_stage_with_its_banners_status_bar_and_refusals_is_marked(driver, stage):
    play = driver.play("climber", stage)
    state = play.run.state
    state.lives = 1
    driver.press("enter", "lshift", "r")
    assert driver.app.toasts.showing
    assert unmarked(driver) == set()
    state.hammers, state.board.bonus = 1, LOW_BONUS
    reach_the_goal(play)
    driver.wait(0.1, frame=0.1)
    assert state.phase == "stage-clear"
    assert unmarked(driver) == set()


def test_every_death_and_every_count_of_lives_is_marked(driver):
    for index, cause in enumerate(get_args(Cause)):
        play = driver.play("climber", "2")
        play.run.state.lives = 1 + index % 3
        die(play.run.state, cause)
        step(play, 50)
        driver.wait()
        assert unmarked(driver) == set()


def test_the_title_is_marked_with_and_without_a_best_time(driver):
    driver.choose("climber")
    assert unmarked(driver) == set()
    driver.choose("play")
    play = driver.top
    driver.press("enter")
    reach_the_goal(play)
    driver.wait(0.1)
    play.leave()
    driver.wait()
    assert "0:00" in driver.control("start-at").tooltip
    assert unmarked(driver) == set()


def test_a_users_own_title_is_not_translated(driver, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("; title: First Shift\nP....G\n000000\n")
    driver.play("climber", str(path))
    driver.wait(0.1)
    assert unmarked(driver) == {"First Shift"}


def test_a_mistake_in_a_stage_file_is_marked():
    with pytest.raises(BadInput) as error:
        parse_stage("P..G\n000.", "mine.txt")
    assert "girder" in error.value.message
    assert "girder" not in translated(error.value.message)
