from tests.levels.runner import samples
from tests.levels.runner.samples import sample
from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.shipped import par_ticks
from tilecade.logic.runner.level import Level
from tilecade.scenes.runner.title import ATTRACT_AFTER_SECONDS
from tilecade.scenes.ui.widgets import Button


def services(driver):
    return driver.app.game("runner").services


def add_pack(driver, count):
    levels = [Level(("...e", "P$.e", "####"), f"Room {n}") for n in range(1, count + 1)]
    services(driver).choices.set("set", Packs(services(driver).folder).add("Mine", levels).name)


def test_level_select_shows_progress_and_starts_at_the_first_uncleared(title):
    par = par_ticks("classic/1")
    times = {"classic/1": par, "classic/2": par_ticks("classic/2") + 1, "classic/3": None}
    services(title).progress.best_times.update(times)
    title.choose("Choose a level")
    for text in ("3 of ", "5 medals", f"Best {par // 1800}:{par // 30 % 60:02}", "with assistance"):
        assert text in title.texts()
    title.press("enter", "enter")
    assert (title.top.run.state.level, title.top.run.state.profile) == ("classic/4", "modern")


def test_show_me_wins_the_level_and_records_nothing(title):
    title.choose("Choose a level")
    title.press("enter")
    title.choose("Show me")
    title.wait(0.5, 0.1)
    title.control("timeline").on_slide(1)
    title.wait(1, 0.2)
    assert title.top.run.report()["phase"] == "level-complete"
    title.choose("Close")
    assert "Show me" in title.texts()
    assert not services(title).progress.best_times


def test_clearing_a_pack_level_shows_in_the_select(title):
    add_pack(title, 1)
    title.choose("Choose a level")
    title.press("enter", "enter")
    title.hold("l", 1)
    title.hold("i", 0.5)
    title.wait(2, 0.1)
    title.press("escape")
    assert "1 of 1 cleared" in title.texts()


def test_the_arrows_run_on_from_page_to_page(title):
    add_pack(title, 17)
    title.choose("Choose a level")
    title.press(*["arrow_right"] * 5)
    assert title.top.focus == "level 16"
    assert "Room 17" in title.texts()
    title.press("arrow_left")
    assert title.top.focus == "level 5"


def test_a_pack_can_be_emptied_and_deleted(title):
    add_pack(title, 1)
    title.choose("Choose a level")
    for name in ("level 1", "remove-from-the-pack", "Remove"):
        title.choose(name)
    assert "no levels" in title.texts()
    title.choose("Manage pack")
    title.choose("Delete pack")
    title.choose("Delete")
    title.choose("Back")
    assert title.control("Levels (C)").value == "Classic"


def test_the_menu_imports_a_file_and_names_what_it_left_out(title, tmp_path):
    (tmp_path / "old").mkdir()
    no_player = tuple(row.replace("P", ".") for row in sample())
    (tmp_path / "old" / "fan.js").write_text(samples.javascript(sample(), no_player, sample()))
    services(title).choices.set("import-folder", str(tmp_path))
    for name in ("Import levels", "entry old", "entry fan.js"):
        title.choose(name)
    assert "fan: 2 levels\nLeft out fan.js, level 2: the level has no player" in title.texts()
    title.choose("See the levels")
    assert "0 of 2 cleared" in title.texts()
    title.press("escape")
    title.choose("Play")
    assert (title.top.run.state.level, title.top.run.state.profile) == ("packs/fan/1", "exact")


def test_an_idle_modern_title_becomes_the_demo_until_a_key(title):
    title.wait(ATTRACT_AFTER_SECONDS + 1, 1)
    assert not any(isinstance(each, Button) for each in title.widgets())
    screen = title.top
    title.press("enter")
    assert (title.top, title.control("Play").text) == (screen, "Play")
    title.press("v", "v")
    title.wait(ATTRACT_AFTER_SECONDS + 1, 1)
    assert "DEMO" not in title.texts()


def test_shift_n_and_p_change_level(driver):
    state = driver.play("runner", "classic/2", profile="modern").run.state
    driver.press("n")
    assert state.level == "classic/2"
    driver.down("lshift")
    driver.press("n", "n", "p")
    assert (state.level, state.board.tick) == ("classic/3", 0)


def test_being_stuck_offers_a_restart(driver, tmp_path):
    (tmp_path / "pit.txt").write_text("$..H\n#P##\n####\n")
    state = driver.play("runner", str(tmp_path / "pit.txt"), profile="modern").run.state
    driver.press("l")
    driver.wait(1.2, 0.1)
    assert "Enter restarts" in driver.texts()
    driver.press("enter")
    assert state.lives == 4
