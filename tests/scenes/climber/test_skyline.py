"""Skyline from the title to the ending."""

import pytest

from tests.pseudo import unmarked
from tilecade.game.catalog import GAMES
from tilecade.levels.climber.shipped import NUMBERS
from tilecade.logic.climber.rules import die
from tilecade.logic.core.rules import Setup
from tilecade.scenes.climber.figures import board_figures
from tilecade.scenes.climber.part_figures import add_parts
from tilecade.scenes.climber.scenery import stage_picture
from tilecade.scenes.stages.clear import StageClear
from tilecade.scenes.stages.map_screen import MapScreen

CLIMBER = GAMES["climber"]


def win(driver, play):
    state = play.run.state
    driver.press("s")
    if state.stage.fight == "none":
        state.board.hero.x, state.board.hero.y = state.board.captive.x, state.board.captive.y
    else:
        state.board.ape.hits = 3
    driver.wait(2.8, frame=0.1)


@pytest.mark.usefixtures("pseudo_language")
def test_the_map_leads_through_the_opening_to_a_medal_and_the_next_stage(driver):
    driver.choose("climber")
    assert not driver.control("second-loop").enabled
    driver.choose("skyline")
    assert isinstance(driver.top, MapScreen)
    assert unmarked(driver) == set()
    driver.press("enter")
    play = driver.top
    driver.wait(1, frame=0.5)
    driver.press("enter")
    assert (play.run.tick, unmarked(driver)) == (0, set())
    win(driver, play)
    driver.wait(2, frame=0.1)
    assert isinstance(driver.top, StageClear)
    assert unmarked(driver) == set()
    assert play.game.saves.ghosts.load("skyline/1") is not None
    driver.choose("next")
    assert driver.top.run.setup == Setup("skyline/2")


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize("number", [5, 20])
def test_a_fight_ends_in_a_scene_and_then_the_results(driver, number):
    play = driver.play("climber", f"skyline/{number}")
    win(driver, play)
    captions = set()
    for _ in range(17):
        if driver.top is play:
            captions.add(driver.texts())
            assert unmarked(driver) == set()
            play.controller.advance(play.run.state, 1)
            driver.wait()
    driver.wait(2, frame=0.1)
    assert len(captions) >= 3
    assert isinstance(driver.top, StageClear)


@pytest.mark.parametrize("level", ["3", "skyline/2"])
def test_after_a_mishap_the_clock_waits_for_a_key(driver, level):
    play = driver.play("climber", level)
    driver.press("s")
    die(play.run.state, "barrel")
    driver.wait(6, frame=0.1)
    tick = play.run.tick
    driver.wait(1, frame=0.1)
    assert (play.run.state.phase, play.run.tick) == ("playing", tick)
    assert "when you are ready" in driver.texts()
    driver.press("space")
    driver.wait(0.2, frame=0.1)
    assert play.run.tick > tick


def test_retry_is_instant_and_free(driver):
    driver.play("climber", "skyline/2")
    driver.hold("d", 0.3)
    driver.press("r")
    assert (driver.top.run.tick, driver.top.run.state.deaths) == (0, 0)


def test_the_status_bar_names_the_retry_key(driver):
    driver.play("climber", "skyline/14")
    driver.hold("d", 0.1)
    assert "R to retry" in driver.texts()


@pytest.mark.parametrize(("seconds", "shown"), [(44, "0:45"), (46, "1:07"), (68, None)])
def test_the_status_bar_gives_the_time_to_beat_for_the_best_medal_left(driver, seconds, shown):
    """Gold is 45 s here, and silver half as long again."""
    driver.play("climber", "skyline/2").run.state.board.tick = 60 * seconds
    assert {"0:45", "1:07"} & set(driver.texts().split()) == {shown} - {None}


def test_finishing_arcade_opens_the_second_loop(driver):
    driver.choose("climber")
    play = driver.play("climber", "5")
    win(driver, play)
    play.leave()
    driver.wait()
    driver.choose("second-loop")
    assert driver.top.run.state.stage.series == "loop"


def test_the_view_follows_the_hero_up_a_tall_stage(driver):
    play = driver.play("climber", "skyline/9")
    state = play.run.state
    assert play.scene.picture(state).shot.y == 47 - 9
    state.board.hero.y = state.board.captive.y
    assert play.scene.picture(state).shot.y == 8


@pytest.mark.parametrize("number", NUMBERS["skyline"])
def test_everything_in_a_stage_has_a_look(number):
    state = CLIMBER.start(Setup(f"skyline/{number}")).state
    picture = stage_picture(state.stage.rows, state.stage.sky, (0, 0), 0)
    picture.figures += board_figures(state, 0, False)
    add_parts(picture, state, 0)
    for each in (*picture.figures, *picture.swarms):
        assert each.pose in picture.art.figure(each.name).poses, each.name
