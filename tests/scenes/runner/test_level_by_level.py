import pytest

from tilecade.levels.runner import wins
from tilecade.levels.runner.packs import Packs
from tilecade.logic.core.commands import command
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Level
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.palettes import APPLE

ROOM = Level(("....H", "P$..H", "#####"), "Room")
PIT = Level(("....H", "P$E.H", "@@@@@"), "Pit")


@pytest.fixture
def services(title):
    return title.app.game("runner").services


def play_pack(driver, services, *levels):
    services.choices.set("set", Packs(services.folder).add("Mine", levels).name)
    driver.choose("Choose a level")
    driver.press("enter", "enter")


def win(driver):
    driver.hold("l", 1.2)
    driver.hold("i", 0.4)
    driver.wait(2, 0.1)


def proved(level):
    script = Script([(0, command("hold", "right")), (20, command("hold", "up"))])
    return Level(level.rows, level.title, win=wins.proof(level, "exact", script))


def test_a_death_begins_the_level_again_by_itself_and_for_nothing(title, services):
    play_pack(title, services, PIT)
    for _ in range(2):
        first = title.top
        title.hold("l", 0.5)
        title.wait(1.4, 0.1)
        assert (title.top is not first, title.top.run.tick) == (True, 0)
    assert services.progress.best_score() is None
    assert not title.app.game("runner").saves.replays()


def test_a_makers_win_gives_par_medals_and_show_me(title, services):
    play_pack(title, services, proved(ROOM), PIT)
    # About a second, times 1.25, plus 10, rounded up to 5.
    assert "PAR\n0:15" in title.texts()
    title.press("escape")
    title.choose("Show me")
    title.wait(2, 0.2)
    assert title.top.run.report()["phase"] == "level-complete"
    title.choose("Close")
    title.choose("Resume")
    win(title)
    title.choose("Next level")
    assert title.top.run.state.level == "packs/mine/2"
    title.press("escape")
    assert "Show me" not in title.texts()
    title.choose("Leave")
    assert "3 medals" in title.texts()


def test_the_ghost_of_the_best_run_races_the_next(title, services):
    play_pack(title, services, ROOM)
    win(title)
    title.press("r", "enter")
    title.wait(0.5)
    picture = title.top.scene.picture(title.top.run.state)
    title.top.controller.add_figures(picture)
    [ghost] = [each for each in picture.figures if each.id == "ghost"]
    assert ghost.x == pytest.approx(0.5 * 23 / 5, abs=0.4)


def test_exact_times_are_kept_apart_from_the_released_ones(driver, tmp_path):
    (tmp_path / "room.txt").write_text("\n".join(ROOM.rows))
    for profile in ("exact", "strict", "modern"):
        driver.play("runner", str(tmp_path / "room.txt"), profile=profile, mode="level")
        win(driver)
        driver.choose("Leave")
    keys = driver.app.game("runner").services.progress.best_times
    assert sorted(key.partition("@")[2] for key in keys) == ["", "exact"]


def test_a_replays_row_names_its_level(title):
    title.play("runner", "classic/7")
    title.hold("l", 0.1)
    title.press("escape")
    title.choose("quit")
    title.choose("Replays")
    assert "Classic 7" in title.texts()


@pytest.mark.parametrize(
    ("profile", "mode", "look", "apple"),
    [
        ("strict", "run", "", True),
        ("strict", "level", "", False),
        ("exact", "run", "", False),
        ("strict", "run", "halls", False),
        ("exact", "level", "apple", True),
    ],
)
def test_any_rules_can_have_either_look(title, services, profile, mode, look, apple):
    services.choices.set("look", look)
    play = title.play("runner", profile=profile, mode=mode)
    assert (play.scene.picture(play.run.state).art is runner_art(APPLE)) == apple
    assert (play.scene.music(play.run.state) is None) == apple
