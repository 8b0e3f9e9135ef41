"""What earlier releases stored must go on opening. Never make these files again: add new ones."""

import json
import shutil
from pathlib import Path

import pytest

from tests.cli import tilecade
from tilecade.game import start
from tilecade.game.catalog import GAMES
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.storage.records import Score
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.scenes.menus.pause import Pause

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
REPLAYS = sorted(FORMAT_1.glob("*/replays/*.replay"))
GAMES_THEN = ("runner", "towers", "climber", "dice", "sandbox")


@pytest.fixture
def returning(driver, home):
    driver.close()
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    driver.open()
    return driver


def test_settings_and_records_open_whole(returning):
    settings = returning.app.settings
    records = returning.app.game("runner").saves.records
    assert (settings.view, settings.player_name, settings.music.level) == ("2.5d", "Zoë", 3)
    assert returning.app.game("runner").services.bindings.label("dig-left") == "Q"
    stored = json.loads((FORMAT_1 / "runner" / "records.json").read_text("utf-8"))["data"]
    assert [(each.name, each.points) for each in records.scores] == [
        ("Zoë", stored["scores"][0]["points"])
    ]
    assert (list(records.best_times), records.goals) == (["classic/1"], ["big-haul"])
    assert returning.app.toasts.showing == []


@pytest.mark.parametrize("game", GAMES_THEN)
def test_a_save_continues(returning, game):
    returning.app.game(game).services.runs.resume()
    assert isinstance(returning.top, Pause), returning.texts()
    run = returning.app.screens[-2].run
    saved_at = run.tick
    returning.wait()
    returning.press("escape")
    returning.wait(1, frame=0.2)
    assert run.tick > saved_at > 0


@pytest.mark.parametrize("game", GAMES_THEN)
def test_a_replay_plays_to_its_end(returning, game):
    [path] = [path for path in REPLAYS if path.parts[-3] == game]
    returning.app.game(game).services.runs.watch(path)
    assert isinstance(returning.top, ReplayPlayer), returning.texts()
    playback = returning.top.playback
    while not playback.finished:
        playback.step()
    returning.wait()
    assert playback.run.tick == playback.recording.end > 0


# Every shape of name that release 1 gave a board.
@pytest.mark.parametrize(
    ("game", "name", "board"),
    [
        ("runner", "Classic, strict", ("classic", "strict")),
        ("runner", "Championship, modern, with skips", ("championship", "modern", "skips")),
        ("runner", "Pack my-levels, strict", ("packs/my-levels", "strict")),
        ("runner", "File, modern", ("file", "modern")),
        ("towers", "Frostgate, siege", ("siege", "frostgate")),
        ("towers", "Big, {Bad} \\1 (from a file), classic", ("classic", "file", "Big, {Bad} \\1")),
        ("climber", "Whole climb", ("arcade", "1")),
        ("climber", "From stage 4", ("arcade", "4")),
        ("dice", "Deluxe, 8 seats", ("deluxe", "8")),
        ("sandbox", "Survival", ("survival",)),
    ],
)
def test_a_board_that_was_stored_by_name_gets_an_id_and_keeps_its_title(home, game, name, board):
    score = {"run": "a", "board": name, "points": 5, "assisted": False, "date": "", "name": "Zoë"}
    data = {"scores": [score], "goals": ["first"], "laps": {"Stage 2": 900, "classic/1": None}}
    (home / game).mkdir(parents=True)
    (home / game / "records.json").write_text(json.dumps({"format": 1, "data": data}))
    writer = BackgroundWriter(pytest.fail)
    SaveStore(home / game, writer, pytest.fail).change_records(lambda old: old.add_goal("second"))
    writer.wait()
    records = SaveStore(home / game, writer, pytest.fail).records
    assert records.scores == [Score("a", board, 5, False, "", "Zoë")]
    assert records.goals == ["first", "second"]
    assert records.best_times == {"arcade/2": 900, "classic/1": None}
    assert GAMES[game].scoring.board_title(board) == name


def test_an_old_replay_is_listed_under_its_board(returning):
    returning.app.game("runner").services.menus.show_replays()
    returning.wait()
    assert "Classic, strict" in returning.texts()


@pytest.mark.parametrize(
    "path", sorted(FORMAT_2.glob("*/replays/*.replay")), ids=lambda path: path.parts[-3]
)
def test_a_replay_of_format_2_verifies(path):
    assert tilecade("replay", path, "--verify").report["tick"] > 0


@pytest.mark.parametrize(
    ("game", "slot", "tick"),
    [
        ("runner", "level", 170),
        ("towers", "campaign", 400),
        ("climber", "skyline", 400),
        ("dice", "party", 400),
        ("dice", "league", 400),
    ],
)
def test_a_save_of_format_2_continues(home, game, slot, tick):
    shutil.copytree(FORMAT_2, home)
    entry = GAMES[game]
    saves = SaveStore(home / game, BackgroundWriter(pytest.fail), pytest.fail, entry.slot_of)
    session = start.resume(entry, saves.load_save(slot), saves, slot)
    session.step()
    assert session.run.tick == tick + 1


def test_records_of_format_2_open_whole(home):
    shutil.copytree(FORMAT_2, home)
    runner, climber = (
        SaveStore(home / game, BackgroundWriter(pytest.fail), pytest.fail).records
        for game in ("runner", "climber")
    )
    assert (runner.best_times, runner.awards["heists/1"].medals) == ({"heists/1": 1068}, 3)
    assert [(each.name, each.board) for each in climber.scores] == [("민수", ("arcade", "1"))]
