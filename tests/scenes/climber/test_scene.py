import numpy as np
import pytest

from tilecade.game.screens.results import Results
from tilecade.levels.climber.shipped import intro_maps
from tilecade.logic.climber.terrain import terrain_of
from tilecade.scenes.climber.opening_banner import READING_SECONDS
from tilecade.scenes.core.picture import View
from tilecade.scenes.menus.pause import Pause


def figure(play, name):
    found = [each for each in play.scene.picture(play.run.state).figures if each.name == name]
    return found[0] if found else None


def girders(play):
    layers = play.scene.picture(play.run.state).layers
    return next(layer.tiles for layer in layers if layer.key == "girders")


def watch(play, seconds):
    """Let the scene's own time pass without drawing, and yield after every tenth of a second."""
    for _ in range(round(10 * seconds)):
        play.controller.advance(play.run.state, 0.1)
        yield


def at_the_cage(driver):
    play = driver.play("climber", "5")
    board = play.run.state.board
    board.hero.x, board.hero.y = board.captive.x + 9000, board.captive.y
    driver.wait(0.7, frame=0.1)
    assert play.run.over
    return play


def test_the_intro_climbs_and_then_shows_each_map_in_turn_while_the_clock_stands(driver):
    play = driver.play("climber")
    maps = [terrain_of(rows).grid.array() for rows in intro_maps()]
    shown, heights, poses = [], [], set()
    for _ in watch(play, 8.5):
        shown.append(next(n for n, each in enumerate(maps) if np.array_equal(each, girders(play))))
        heights.append(figure(play, "ape").y)
        poses.add(figure(play, "ape").pose)
    assert shown == sorted(shown)
    assert set(shown) == set(range(6))
    assert heights[0] - heights[-1] > 12
    assert poses == {"climbing", "leaping", "stomping", "beating"}
    driver.press("tab")
    assert play.run.tick == 0
    driver.wait(0.7, frame=0.1)
    assert play.run.tick > 0


@pytest.mark.parametrize("button", ["space", "enter", "face_a"])
def test_skipping_the_intro_does_nothing_else(driver, button):
    play = driver.play("climber")
    driver.press("r", button)
    driver.wait(0.1, frame=0.1)
    hero = play.run.state.board.hero
    assert play.run.tick > 0
    assert (play.run.state.lives, hero.motion) == (3, "ground")


def test_a_later_stage_has_no_intro_and_p_pauses(driver):
    play = driver.play("climber", "2")
    driver.press("p")
    paused_at = play.run.tick
    driver.wait(0.2, frame=0.1)
    assert isinstance(driver.top, Pause)
    driver.press("p")
    assert driver.top is play
    assert play.run.tick == paused_at + 1


@pytest.mark.parametrize("view", View)
def test_the_cage_drops_and_explodes_and_the_ape_falls_before_the_results(driver, view):
    driver.app.settings.view = view
    play = at_the_cage(driver)
    whole = np.count_nonzero(girders(play))
    places = [(figure(play, "cage"), figure(play, "ape")) for _ in watch(play, 6)]
    cages, apes = ([each.y for each in column if each] for column in zip(*places, strict=True))
    assert cages[-1] > cages[0] + 0.5
    assert len(cages) < len(apes) < len(places)
    assert apes[-1] > 17
    assert np.count_nonzero(girders(play)) < whole
    driver.wait()
    assert driver.top is play
    driver.press("space")
    assert isinstance(driver.top, Results)
    assert "Rescued!" in driver.texts()


def test_the_hammer_has_its_own_music_which_fades_as_it_runs_out(driver):
    play = driver.play("climber", "2")
    state = play.run.state
    assert play.scene.music(state) == ("work", 1)
    state.hammers = 1
    driver.press("lshift")
    assert play.scene.music(state) == ("hammer", 1)
    volumes = []
    for state.board.hero.hammer.left in (400, 180, 60, 1):
        volumes.append(play.scene.music(state).volume)
    assert volumes[0] == 1 > volumes[1] > volumes[2] > volumes[3]


def test_the_ape_is_seen_to_hold_each_barrel_and_let_it_go_where_it_appears(driver):
    play = driver.play("climber", "4")
    state, thrown = play.run.state, set()
    state.board.hero.x, state.board.hero.y = 19 * 9000, state.board.captive.y
    for _ in range(600):
        figures = play.scene.picture(state).figures
        held = [each for each in figures if each.pose == "rolling" and each.id is None]
        for event in play.run.step():
            if event.kind == "throw":
                [barrel] = held
                assert barrel.name == ("big-barrel" if event["big"] else "barrel")
                assert (barrel.x, barrel.y) == pytest.approx((event["x"], event["y"]), abs=0.2)
                thrown |= {event["side"], barrel.name}
    assert thrown == {-1, 1, "barrel", "big-barrel"}


def test_the_title_offers_the_stages_that_have_been_reached(driver):
    driver.choose("Barrel Climb")
    driver.choose("Arcade")
    play = driver.top
    driver.press("space")
    board = play.run.state.board
    board.hero.x, board.hero.y = board.captive.x, board.captive.y
    driver.wait(0.1)
    assert "Stage clear" in driver.texts()
    play.leave()
    driver.wait()
    offered = set()
    for _ in range(3):
        driver.choose("Start at")
        offered.add(driver.control("Start at").value)
    assert offered == {"1  First Shift", "2  Sky Hooks"}


def test_a_reader_of_the_opening_banner_is_safe_until_it_has_had_its_time(driver):
    play = driver.play("climber", "3")
    driver.wait(READING_SECONDS - 0.5, frame=0.1)
    assert "Birds dive" in driver.texts()
    assert play.run.tick < 20
    driver.wait(3, frame=0.1)
    assert "Birds dive" not in driver.texts()


def test_the_key_that_ends_the_wait_is_obeyed(driver):
    play = driver.play("climber", "3")
    driver.wait(1, frame=0.1)
    driver.press("space")
    driver.wait(0.1)
    assert play.run.state.board.hero.motion == "air"


def test_a_death_is_explained_and_the_second_try_has_no_banner(driver):
    play = driver.play("climber", "3")
    play.run.state.board.hero.y = 20 * 9000
    driver.wait(1, frame=0.1)
    assert "Long way down\n2 lives left" in driver.texts()
    driver.wait(1.8, frame=0.1)
    assert play.run.state.phase == "playing"
    assert "Birds dive" not in driver.texts()


@pytest.mark.parametrize("stage", "1234")
def test_between_stages_the_ape_carries_the_captive_out_of_the_top(driver, stage):
    play = driver.play("climber", stage)
    driver.press("enter")
    board = play.run.state.board
    board.hero.x, board.hero.y = board.captive.x, board.captive.y
    for _ in range(175):
        play.run.step()
    ape, captive = figure(play, "ape"), figure(play, "captive")
    assert ape.y < -5
    assert (captive.x, captive.y) == pytest.approx((ape.x, ape.y), abs=1)


@pytest.mark.parametrize("stage", "12345")
def test_the_cry_for_help_stays_on_the_stage(driver, stage):
    play = driver.play("climber", stage)
    driver.press("enter")
    cries = [cry for _ in watch(play, 4) if (cry := figure(play, "speech-bubble"))]
    assert cries
    assert all(0.5 < cry.x < 30.5 for cry in cries)
