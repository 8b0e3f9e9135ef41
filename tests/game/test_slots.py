"""No run is lost or replaced without a question."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from tilecade.game import launch
from tilecade.game.catalog import GAMES
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.screens.results import Results
from tilecade.game.session import new_summary, replay_of
from tilecade.game.storage.replays import encode_replay
from tilecade.logic.core.rules import Setup
from tilecade.scenes.menus.confirm import Confirm, SaveFailed
from tilecade.scenes.menus.pause import Pause
from tilecade.scenes.menus.title import TitleScreen

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


def play_a_little(driver, game, level="", **options):
    play = driver.play(game, level, **options)
    for _ in range(5):
        play.session.step()
    return play


def leave_waiting(driver, game, level="", **options):
    play = play_a_little(driver, game, level, **options)
    play.leave()
    return play.session.summary.run


def waiting(driver, game):
    return [each.summary.run for each in driver.app.game(game).saves.slots.waiting.values()]


def fill_the_disk(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fail)


def test_modes_sets_and_practice_have_slots_of_their_own():
    apart = {
        "runner": [
            Setup("classic/7"),
            Setup("championship"),
            Setup("classic", {"profile": "modern"}),
            *map(Setup, ("packs/mine", "packs/Mine", "packs/ü", "packs/ö", "mine.txt")),
        ],
        "towers": [Setup("", {"mode": "siege"}), Setup("", {"wave": "9"}), Setup("mine.txt")],
        "climber": [Setup("3"), Setup("mine.txt")],
        "dice": [Setup("", {"mode": "deluxe"})],
    }
    for game, setups in apart.items():
        slots = {GAMES[game].slot_of(setup).lower() for setup in (Setup(), *setups)}
        assert len(slots) == len(setups) + 1
    assert GAMES["runner"].slot_of(Setup("classic/1", {"profile": "strict"})) == ""


def test_continue_lists_each_waiting_run_and_opens_the_chosen_one(driver):
    classic = leave_waiting(driver, "towers", "dunes")
    leave_waiting(driver, "towers", mode="siege")
    driver.reopen()
    driver.choose("Tower Defense")
    driver.choose("continue")
    assert "Meadow, siege" in driver.texts()
    driver.choose("Dunes, classic")
    assert driver.app.screens[-2].session.summary.run == classic
    driver.choose("quit")
    assert isinstance(driver.top, TitleScreen)


def test_a_save_that_release_1_left_moves_to_its_own_slot(driver, home):
    entry, summary = GAMES["towers"], new_summary("towers")
    run = entry.start(Setup("", {"mode": "siege"}))
    run.step()
    (home / "towers").mkdir(parents=True)
    (home / "towers/continue.save").write_bytes(encode_replay(replay_of(entry, run, summary)))
    driver.reopen()
    classic = leave_waiting(driver, "towers")
    driver.reopen()
    assert set(waiting(driver, "towers")) == {summary.run, classic}


@pytest.mark.parametrize("game", ["runner", "towers", "climber", "dice"])
def test_a_run_that_was_only_autosaved_becomes_a_replay_when_replaced(driver, home, game):
    (home / game).mkdir(parents=True)
    shutil.copy(FORMAT_1 / game / "continue.save", home / game)
    driver.reopen()
    saves = driver.app.game(game).saves
    old = saves.load_save()
    new = leave_waiting(driver, game, old.recording.setup.level, **old.recording.setup.options)
    assert waiting(driver, game) == [new]
    assert saves.load_replay(saves.replay_path(old.summary.run)) == old


def test_the_play_command_asks_and_offers_the_waiting_run(driver, monkeypatch):
    old = leave_waiting(driver, "runner")
    monkeypatch.setattr(driver.app, "run", driver.wait)
    launch.play(driver.app, "runner", Setup(), None)
    assert "Classic, strict" in driver.texts()
    driver.choose("Continue it")
    assert driver.app.screens[-2].session.summary.run == old


def test_restart_asks_first(driver):
    play = play_a_little(driver, "runner")
    driver.press("escape")
    driver.choose("restart")
    driver.choose("cancel")
    assert driver.app.screens[-2] is play
    driver.choose("restart")
    driver.choose("confirm")
    assert driver.top.run.tick == 0
    [(_, kept)] = driver.app.game("runner").saves.replays()
    assert kept.run == play.session.summary.run


def test_towers_built_before_the_first_tick_are_kept(driver):
    play = driver.play("towers")
    for command in GAMES["towers"].new_bot()(play.run.state):
        play.session.apply(command)
    play.leave()
    save = driver.app.game("towers").saves.load_save().recording
    assert save.end == 0
    assert save.segments[-1].snapshot == play.run.snapshot().state != save.segments[0].snapshot


def test_take_over_leaves_the_campaign_alone_and_asks_about_its_own_slot(driver):
    campaign = leave_waiting(driver, "runner")
    game = driver.app.game("runner")
    for second_time in (False, True):
        game.services.runs.watch(game.saves.replay_path(campaign))
        driver.wait(0.1)
        driver.choose("take-over")
        assert isinstance(driver.top, Confirm if second_time else Pause)
        driver.choose("cancel" if second_time else "quit")
    assert isinstance(driver.top, ReplayPlayer)
    assert waiting(driver, "runner")[:-1] == [campaign]


def test_a_run_taken_over_from_game_over_reaches_no_goal_and_leaves_to_the_title(driver, tmp_path):
    level = tmp_path / "level.txt"
    level.write_text("$@...\n@@...\nP$...\n#####\n")
    driver.choose("Vault Runner")
    play = play_a_little(driver, "runner", str(level))
    play.run.state.lives = 1
    while not isinstance(driver.top, Results):
        driver.press("r")
        driver.wait(0.4, frame=0.2)
    driver.wait(0.6, frame=0.2)
    driver.choose("watch")
    driver.wait(0.1)
    driver.choose("take-over")
    driver.choose("quit")
    assert isinstance(driver.top, TitleScreen)
    driver.choose("continue")
    driver.choose("resume")
    driver.top.run.state.score = 49_900
    driver.hold("l", 0.3)
    assert driver.top.run.state.score > 50_000
    assert driver.app.game("runner").saves.records.goals == []


def test_closing_the_window_on_a_full_disk_asks_and_can_try_again(driver, monkeypatch):
    exits, play = [], play_a_little(driver, "runner")
    monkeypatch.setattr(driver.base, "userExit", lambda: exits.append(True))
    with monkeypatch.context() as full:
        fill_the_disk(full)
        driver.app.quit()
        driver.choose("Try again")
        assert (type(driver.top), exits) == (SaveFailed, [])
        assert os.strerror(errno.ENOSPC) in driver.texts()
    driver.choose("Try again")
    assert exits == [True]
    assert driver.app.game("runner").saves.load_save().recording.end == play.run.tick


def test_a_world_on_a_full_disk_is_not_left_unsaved_without_a_word(driver):
    play = play_a_little(driver, "sandbox")
    play.run.store.database.execute("PRAGMA max_page_count = 1")
    play.run.store.write("much", os.urandom(100_000))
    driver.press("escape")
    driver.choose("quit")
    assert isinstance(driver.top, SaveFailed)
    play.run.store.database.execute("PRAGMA max_page_count = 100000")
    driver.choose("Try again")
    driver.app.game("sandbox").services.runs.resume()
    assert driver.app.screens[-2].run.hash() == play.run.hash()


@pytest.mark.parametrize(
    ("lose", "message"),
    [(lambda path: path.write_bytes(b""), "is damaged"), (Path.unlink, "is missing")],
)
def test_continue_never_makes_a_new_world_in_place_of_a_lost_one(driver, home, lose, message):
    leave_waiting(driver, "sandbox")
    [path] = (home / "sandbox/worlds").glob("*.sqlite")
    lose(path)
    driver.app.game("sandbox").services.runs.resume()
    driver.wait()
    assert message in driver.texts()
    assert not path.exists() or path.read_bytes() == b""
