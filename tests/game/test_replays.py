import json
import os
import subprocess
import sys
import zlib

import pytest

from tests.cli import tilecade
from tests.inputs import follow, mixed_play
from tilecade.game.catalog import GAMES
from tilecade.game.session import new_summary, replay_of
from tilecade.game.storage import replays
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.replays import encode_replay, read_replay
from tilecade.logic.core.commands import command
from tilecade.logic.core.recording import Segment


@pytest.fixture
def recorded(tmp_path):
    path = tmp_path / "run.replay"
    tilecade("simulate", "runner", "--bot", "--ticks", 400, "--record", path)
    return path


@pytest.mark.parametrize("game", GAMES)
def test_verify_prints_the_same_report_as_the_run(game, tmp_path):
    path = tmp_path / "run.replay"
    report = tilecade("simulate", game, "--bot", "--ticks", 400, "--record", path).report
    assert tilecade("replay", path, "--verify").report == report


def test_a_replay_of_a_level_file_needs_the_file_no_more(tmp_path):
    level, path = tmp_path / "mine.txt", tmp_path / "run.replay"
    level.write_text("$P..E\n#####\n")
    report = tilecade("simulate", "runner", "--level", level, "--record", path).report
    level.unlink()
    assert tilecade("replay", path, "--verify").report == report


def test_verify_names_the_first_tick_that_differs(recorded):
    replay = read_replay(recorded)
    replay.recording.segments[1].commands.append((207, command("give-up")))
    recorded.write_bytes(encode_replay(replay))
    result = tilecade("replay", recorded, "--verify")
    assert (result.code, result.out) == (1, "")
    assert result.error.endswith("at tick 207\n")


def _claiming_a_billion_ticks(path):
    replay = read_replay(path)
    replay.recording.segments[-1].start = 10**9
    return encode_replay(replay)


def _with_a_broken_state(path):
    replay = read_replay(path)
    replay.recording.segments[1].snapshot = b"\x01"
    return encode_replay(replay)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.read_bytes()[:-40], "cut short"),
        (lambda path: path.read_bytes()[:-3] + b"abc", "edited"),
        (lambda path: path.read_bytes() + b"more", "edited"),
        (lambda path: b"", "not a Tilecade replay"),
        (lambda path: b"TILECADE\0\x63" + path.read_bytes()[10:], "newer version"),
        (lambda path: path.read_bytes()[:12] + zlib.compress(bytes(2**21)), "unpacks to more"),
        (_claiming_a_billion_ticks, "1,000,000,000 ticks"),
        (_with_a_broken_state, "state at tick 150"),
    ],
)
def test_a_spoilt_replay_is_refused_with_the_cause(recorded, spoil, cause, monkeypatch):
    monkeypatch.setattr(replays, "MAX_UNPACKED_BYTES", 2**20)
    recorded.write_bytes(spoil(recorded))
    refusal = tilecade("replay", recorded, "--verify").refusal
    assert cause in refusal
    assert "run.replay" in refusal


def test_a_history_file_gives_back_what_it_was_given_and_drops_the_oldest_when_full(monkeypatch):
    monkeypatch.setattr("tilecade.game.storage.history.MAX_UNPACKED_BYTES", 3500)
    history, segments = HistoryFile(), [Segment(tick, bytes([tick]) * 1000) for tick in range(5)]
    for segment in segments:
        history.append(segment)
    assert history.pop() == segments[4]
    assert list(history) == segments[2:4]
    history.close()


ELSEWHERE = """
import json, sys
from pathlib import Path
from tilecade.game.catalog import GAMES
from tilecade.game.storage.replays import read_replay
from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command
from tilecade.logic.core.playback import verify
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.run import Run
from tests.inputs import follow

hashes = []
for save in sorted(Path(sys.argv[1]).glob("*.replay")):
    replay = read_replay(save)
    entry, rest = GAMES[replay.summary.game], save.with_suffix(".rest").read_bytes()
    script = codec.decode(rest, list[list[Command]])
    store = verify(entry.rules_factory, replay.recording)[0].store
    store._under = entry.open_store(replay.recording.setup)
    run = Run.continuing(entry.rules_factory, replay.recording, store)
    rewind = Rewind(run)
    for commands in script:
        rewind.record(run.last_step, follow(run, [commands]))
    resumed = run.hash()
    if entry.rewindable:
        follow(run, script[len(script) - rewind.back(len(script) // 2) :])
    hashes.append([resumed, run.hash()])
print(json.dumps(hashes))
"""


def test_resuming_and_rewinding_in_another_process_with_another_hash_seed_change_nothing(tmp_path):
    expected = []
    for game, entry in sorted(GAMES.items()):
        for seed, stop in enumerate((37, 222)):
            whole, script = mixed_play(entry, seed, 320)
            part, save = entry.start(entry.demo, seed), tmp_path / f"{game}{seed}.replay"
            follow(part, script[:stop])
            save.write_bytes(encode_replay(replay_of(entry, part, new_summary(game))))
            save.with_suffix(".rest").write_bytes(replays.codec.encode(script[stop:]))
            expected.append([whole.hash()] * 2)
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    printed = subprocess.check_output([sys.executable, "-c", ELSEWHERE, tmp_path], env=environment)
    assert json.loads(printed) == expected
