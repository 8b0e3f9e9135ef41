"""The way from the teaching levels to the heists, and their map."""

from tests.pseudo import unmarked
from tilecade.game.catalog import GAMES
from tilecade.levels.runner.shipped import solution
from tilecade.logic.core.rules import Setup


def services(driver):
    return driver.app.game("runner").services


def win_by_its_script(driver):
    run = driver.top.run
    script = solution(run.state.level)
    while run.state.phase.in_play:
        for command in script.at(run.tick):
            driver.top.session.apply(command)
        driver.top._handle_events(driver.top.session.step())
    driver.wait(2, 0.2)


def test_the_last_teaching_level_leads_to_the_first_heist(title):
    title.play("runner", "classic/30", mode="level")
    win_by_its_script(title)
    title.choose("On to the heists")
    assert (title.top.run.state.level, title.top.run.state.profile) == ("heists/1", "exact")
    title.press("escape")
    title.choose("Leave")
    assert title.control("Levels (C)").value == "Heists"


def test_play_opens_the_map_for_one_who_has_been_taught_and_a_win_moves_on(title):
    services(title).progress.best_times.update({f"classic/{n}": None for n in range(1, 31)})
    title.choose("Choose a level")
    title.press("escape")
    assert title.control("Play").value == "On to the heists"
    title.choose("Play")
    title.press("enter")
    win_by_its_script(title)
    title.choose("Leave")
    assert title.top.chosen.key == "heists/2"
    assert services(title).progress.stage("heists/1").medals == 3


def test_the_maps_words_are_marked(pseudo_language, title):
    services(title).choices.set("set", "heists")
    title.wait()
    title.choose("play")
    assert (type(title.top).__name__, unmarked(title)) == ("MapScreen", set())


def test_a_look_at_the_map_leaves_play_on_the_first_level(title):
    title.choose("heists")
    title.press("escape")
    assert title.control("play").value == "Level 1"


def test_a_heist_does_not_take_the_continue_of_a_classic_level():
    heist, level = (Setup(name, {"mode": "level"}) for name in ("heists/1", "classic/1"))
    assert GAMES["runner"].slot_of(heist) != GAMES["runner"].slot_of(level)
