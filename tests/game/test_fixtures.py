"""What earlier releases stored must go on opening. Never make these files again: add new ones."""

import json
import shutil
from pathlib import Path

import pytest

from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.scenes.menus.pause import Pause

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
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
