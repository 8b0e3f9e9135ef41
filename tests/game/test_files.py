"""Files that are locked, unreadable, edited or too large."""

import errno
import json
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tilecade.game import start
from tilecade.game.catalog import GAMES
from tilecade.game.session import new_summary, replay_of
from tilecade.game.storage import replays
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.levels.runner.draft import Draft
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.playback import verify
from tilecade.logic.core.rules import Setup

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
ALWAYS = 10**9


@contextmanager
def locked(place, methods, times=ALWAYS):
    """These methods of Path are refused at `place` and under it, so many times."""

    def refusing(original):
        def call(path, *arguments, **options):
            nonlocal times
            paths = [each for each in (path, *arguments) if isinstance(each, Path)]
            if times and any(each.is_relative_to(place) for each in paths):
                times -= 1
                raise PermissionError(errno.EACCES, "Permission denied")
            return original(path, *arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "sleep", lambda seconds: None)
        for name in methods:
            patch.setattr(Path, name, refusing(getattr(Path, name)))
        yield


def add_goal(home, name, notices):
    saves = SaveStore(home, BackgroundWriter(notices.append), notices.append)
    saves.change_records(lambda records: records.add_goal(name))
    saves.flush()
    return saves


def stored_goals(home):
    return json.loads((home / "records.json").read_bytes())["data"]["goals"]


def settings_from(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(text)
    return SettingsFile(home)


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_brief_lock_goes_unnoticed(home, method):
    notices = []
    add_goal(home, "first", notices)
    with locked(home / "records.json", [method], times=3):
        add_goal(home, "second", notices)
    assert (stored_goals(home), notices) == (["first", "second"], [])


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_long_lock_is_not_damage_and_loses_nothing(home, method):
    notices = []
    add_goal(home, "first", notices)
    with locked(home / "records.json", [method]):
        saves = add_goal(home, "second", notices)
        assert "Permission denied" in saves.flush()
    assert saves.flush() == ""
    assert stored_goals(home) == ["first", "second"]
    assert notices
    assert "damaged" not in " ".join(notices)


def test_settings_that_were_locked_at_the_start_are_not_replaced_by_the_defaults(home):
    settings_from(home, '{"format": 1, "data": {"player_name": "Ann"}}')
    with locked(home, ["open"]):
        stored = SettingsFile(home)
    stored.settings.muted = True
    stored.save()
    stored.writer.wait()
    settings = SettingsFile(home).settings
    assert (settings.player_name, settings.muted) == ("Ann", True)


@pytest.mark.parametrize("game", GAMES)
def test_a_folder_that_cannot_be_read_is_a_warning(driver, home, game):
    with locked(home / game, ["stat", "open", "iterdir", "mkdir"]):
        driver.reopen()
        driver.choose(GAMES[game].frontend().info.title)
        driver.choose("replays")
        assert "cannot be read" in driver.texts()


def test_a_bad_setting_is_named_and_costs_only_itself(home):
    data = {
        "player_name": "Ann",
        "music": {"level": 11, "muted": True},
        "bindings": {"runner": {"dig-left": ["q"], "dig-right": 5}},
    }
    stored = settings_from(home, json.dumps({"format": 1, "data": data}))
    settings = stored.settings
    assert (settings.player_name, settings.music.muted) == ("Ann", True)
    assert settings.bindings == {"runner": {"dig-left": ("q",)}}
    assert "music.level" in stored.notices[0]
    assert "10" in stored.notices[0]
    assert "bindings.runner.dig-right" in stored.notices[1]


def test_a_trailing_comma_is_allowed_and_other_slips_are_placed(home):
    stored = settings_from(home, r'{"format": 1, "data": {"player_name": "\",}", },}')
    assert (stored.settings.player_name, stored.notices) == ('",}', [])
    assert "line 3" in settings_from(home, '{"format": 1,\n"data": {\n"a" 1}}').notices[0]


def test_a_newer_draft_is_left_untouched(home):
    home.mkdir()
    newer, notices = '{"format": 2, "cells": "new"}', []
    (home / "draft.json").write_text(newer)
    draft = Draft(home, notices.append)
    draft.change(title="Changed")
    draft.finish_step()
    assert [path.read_text() for path in home.iterdir()] == [newer]
    assert "newer version" in notices[0]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_UNPACKED_BYTES", "MAX_TICKS"])
def test_a_run_past_a_limit_is_written_so_that_its_end_can_be_read(monkeypatch, limit):
    entry = GAMES["climber"]
    run, bot = entry.start(Setup()), entry.new_bot()
    for _ in range(30 * run.rules.tick_rate):
        run.advance(bot(run.state))
    replay = replay_of(entry, run, new_summary(entry.id))
    whole = {
        "MAX_BYTES": len(replays.encode_replay(replay)),
        "MAX_UNPACKED_BYTES": len(replays.codec.encode(replay)),
        "MAX_TICKS": run.tick,
    }[limit]
    monkeypatch.setattr(replays, limit, whole * 3 // 4)
    data = replays.encode_replay(replay)
    recording = replays.decode_replay(data).recording
    assert len(data) <= replays.MAX_BYTES
    assert 0 < recording.start < recording.end == run.tick
    assert verify(entry.rules_factory, recording)[0].hash() == run.hash()


def test_the_save_of_a_world_says_that_it_is_no_replay():
    with pytest.raises(BadInput, match="only points to the world"):
        start.entry_for(replays.read_replay(FORMAT_1 / "sandbox" / "continue.save"))
