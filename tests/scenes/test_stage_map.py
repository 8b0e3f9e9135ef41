"""The map of stages."""

from itertools import combinations, pairwise
from math import dist

import pytest

from tests.scenes.sample_maps import COUNTRIES, DOCKS, sample_map
from tilecade.logic.core.stages import StageResult
from tilecade.scenes.stages.map_screen import MapScreen
from tilecade.scenes.stages.world_map import MapStage, Region, WorldMap
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button

WORLD = sample_map()


def clear(driver, key, medals):
    result = StageResult(key, 1000, medals)
    driver.app.game("climber").saves.change_records(lambda all_: all_.add_result(result, False))


def open_map(driver, medals=(), world=WORLD):
    """Returns the list that the keys of played stages, and presses of the own row, go into."""
    for number, won in enumerate(medals, 1):
        clear(driver, f"test/{number}", won)
    played = []
    rows = [Button("upgrades", "Upgrades", lambda: played.append("upgrades"))]
    services = driver.app.game("climber").services
    services.screens.push(
        MapScreen(services, world, lambda at: played.append(at.key), lambda: rows)
    )
    driver.wait()
    return played


@pytest.mark.parametrize(("device", "accept"), [("arrow", "enter"), ("pad", "face_a")])
def test_it_opens_at_the_next_stage_and_works_without_a_mouse(driver, device, accept):
    played = open_map(driver, (3, 1))
    driver.press(accept, f"{device}_left", f"{device}_left", accept)
    driver.press(f"{device}_down", f"{device}_down", accept, f"{device}_up", f"{device}_up")
    driver.press(f"{device}_right", accept)
    assert played == ["test/3", "test/1", "upgrades", "test/2"]


def test_one_click_chooses_and_another_plays_and_the_wheel_turns_regions(driver):
    played = open_map(driver, (3, 1))
    driver.click("stage:test/1")
    assert (driver.top.chosen.key, played) == ("test/1", [])
    driver.click("stage:test/1")
    assert played == ["test/1"]
    driver.press("mouse_wheel_down")
    assert driver.top.chosen.key == "test/4"


def test_a_locked_stage_says_what_opens_it(driver):
    played = open_map(driver, (3, 1, 1))
    driver.press("arrow_right", "enter")
    assert "Win 2 more medals to open it." in driver.app.toasts.showing
    driver.press("arrow_right", "enter")
    assert "Clear Ford 4 to open this stage." in driver.texts()
    assert not played


def test_coming_back_from_a_win_moves_on_to_the_stage_that_it_opened(driver):
    played = open_map(driver)
    driver.app.screens.push(Screen())
    driver.wait()
    clear(driver, "test/1@hard", 2)
    driver.press("escape", "enter")
    assert played == ["test/2"]


@pytest.mark.parametrize("world", [WORLD, sample_map(5, [DOCKS] * 4), sample_map(10)])
def test_stages_stand_apart_and_right_visits_them_all(driver, world):
    assert min(dist(*pair) for pair in combinations(world.places.values(), 2)) > 24
    open_map(driver, world=world)
    seen = {driver.top.chosen}
    for _stage in world.stages:
        driver.top.press("arrow_right", False)
        seen.add(driver.top.chosen)
    assert seen == set(world.stages)


def test_a_side_road_opens_from_its_own_stage_and_is_walked_through_the_fork():
    fork, main = MapStage("a", "", place=(1, 1)), MapStage("b", "", place=(40, 1))
    side = MapStage("c", "", place=(1, 40), after="a")
    world = WorldMap("", [Region(*COUNTRIES[0], [fork, main, side])])
    assert world.open_stages({fork}, 0) == {fork, main, side}
    route = world.route(main, side)
    assert world.places[fork] in route
    assert max(dist(*pair) for pair in pairwise(route)) < 2
