import errno
import multiprocessing
import os
import random
import sys
import time
from itertools import count

import pytest

from tilecade.game.catalog import GAMES
from tilecade.game.session import new_summary, replay_of
from tilecade.game.storage.records import SCORES_PER_BOARD, Records, Score
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.stages import StageResult


def score(run, points, assisted=False):
    return Score(run, ("board",), points, assisted, "2026-01-01 12:00", "Player")


def open_saves(folder, notices):
    writer = BackgroundWriter(notices.append)
    return SaveStore(folder, writer, notices.append), writer


def save_name(home, name):
    stored = SettingsFile(home)
    stored.settings.player_name = name
    stored.save()
    stored.writer.wait()
    return stored


def test_settings_open_as_a_text_editor_saves_them(home):
    save_name(home, "Zoë")
    path = home / "settings.json"
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes().replace(b"\n", b"  \r\n"))
    stored = SettingsFile(home)
    assert (stored.settings.player_name, stored.notices) == ("Zoë", [])


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "da', b'{"format":1,"data":[3]}'])
def test_a_damaged_file_falls_back_to_its_backup_says_so_and_is_kept_aside(home, damage):
    save_name(home, "first")
    save_name(home, "second")
    (home / "settings.json").write_bytes(damage)
    stored = SettingsFile(home)
    assert stored.settings.player_name == "first"
    assert "backup" in stored.notices[0]
    assert (home / "settings.json.damaged-1").read_bytes() == damage


def test_a_newer_file_is_refused_and_left_untouched(home):
    home.mkdir()
    newer = b'{"format": 99, "data": {"player_name": "future"}}'
    (home / "settings.json").write_bytes(newer)
    stored = save_name(home, "now")
    assert "newer version" in stored.notices[0]
    assert [path.read_bytes() for path in home.iterdir()] == [newer]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_warns_once_and_play_goes_on(driver, home, monkeypatch, code):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    play, warnings = driver.play("runner"), []
    monkeypatch.setattr(driver.app.writer, "_notify", warnings.append)
    for _ in range(3):
        driver.hold("l", 0.1)
        play.session.autosave()
        driver.app.writer.wait()
    assert warnings == [f"Nothing can be saved: {os.strerror(code)}. Play goes on"]
    assert play.run.tick == 9
    assert not list(home.rglob("*.tmp"))


def test_two_windows_keep_each_others_scores(home):
    windows = [open_saves(home, []) for _ in range(2)]
    for number in range(4):
        for side, (saves, _) in enumerate(windows):
            entry = score(f"{side}-{number}", 10 + number)
            saves.change_records(lambda records, entry=entry: records.add_score(entry))
    for _, writer in windows:
        writer.wait()
    assert len(open_saves(home, [])[0].records.scores) == 8


def test_a_board_keeps_its_best_and_ranks_assisted_runs_apart():
    records = Records()
    records.add_score(score("helped", 1, assisted=True))
    for points in range(15):
        records.add_score(score(str(points), points))
    kept = [each.points for each in records.board(("board",), False)]
    assert kept == list(range(14, 14 - SCORES_PER_BOARD, -1))
    assert [each.run for each in records.board(("board",), True)] == ["helped"]


def test_a_world_has_one_score_however_often_it_is_played():
    records = Records()
    for run, world in enumerate(("Home", "Away", "Home")):
        records.add_score(Score(str(run), ("board",), 5 + run, False, "", "", world))
    assert [(each.world, each.points) for each in records.scores] == [("Away", 6), ("Home", 7)]


def test_an_assisted_level_counts_as_finished_but_sets_no_time():
    records = Records()
    records.add_result(StageResult("a", 5), assisted=True)
    assert records.best_times == {"a": None}
    for ticks, assisted in ((9, False), (12, False), (1, True)):
        records.add_result(StageResult("a", ticks), assisted)
    assert records.best_times == {"a": 9}


def _write_for_ever(home, done):
    """Round n writes n into the settings, the scores and the save, then says so."""
    entry, stored = GAMES["runner"], SettingsFile(home)
    saves, run = SaveStore(home, stored.writer, print), entry.start(Setup())
    for number in count(done.value + 1):
        stored.settings.player_name = str(number)
        stored.save()
        saves.change_records(lambda records, n=number: records.add_score(score(str(n), n)))
        replay = replay_of(entry, run, new_summary("runner"))
        replay.summary.seconds = number
        saves.write_save(replay)
        stored.writer.wait()
        done.value = number


@pytest.mark.skipif(sys.platform != "linux", reason="100 processes start quickly only by forking")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.slow
def test_100_kills_during_writes_lose_nothing(home):
    forking, rng = multiprocessing.get_context("fork"), random.Random(0)
    done = forking.Value("q", 0, lock=False)
    for _ in range(100):
        before, process = done.value, forking.Process(target=_write_for_ever, args=(home, done))
        process.start()
        while done.value == before:
            assert process.is_alive()
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.008))
        process.kill()
        process.join()
        stored = SettingsFile(home)
        saves, _ = open_saves(home, stored.notices)
        found = (
            int(stored.settings.player_name),
            saves.records.board(("board",), False)[0].points,
            saves.load_save().summary.seconds,
        )
        assert min(found) >= done.value
        assert stored.notices == []
