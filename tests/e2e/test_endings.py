"""The real game, ended from outside."""

import random
import signal
import time

import pytest

from tests.e2e.desktop import wait_until
from tilecade.game.catalog import GAMES
from tilecade.game.storage.replays import read_replay, read_summary
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.levels.sandbox.worlds import WorldFile, path_of
from tilecade.logic.core.playback import verify

# Each kill costs a start of the program.
KILLS = 4
WINDOW = ("--windowed", "480x270")


def waiting_run(desktop, game):
    saves = SaveStore(desktop.home / game, BackgroundWriter(pytest.fail), pytest.fail)
    return saves.load_save()


def start_new_run(desktop, game, old=None, level=()):
    """Returns once the new run has been saved."""
    desktop.start("play", game, *level, *WINDOW)
    if old and not GAMES[game].has_worlds:
        desktop.key("Right", "Right", "Return")  # "New run", in the question

    def saved():
        desktop.key("Left")  # Vault Runner waits for a key.
        path = desktop.home / game / "continue.save"
        return path.exists() and read_summary(path).run != (old and old.summary.run)

    wait_until(saved, "the first save")


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_run_is_under_continue_and_then_under_replays(desktop, game):
    entry, rng, killed = GAMES[game], random.Random(game), []
    for number in range(KILLS + 1):
        level = ("--level", f"World {number}") if entry.has_worlds else ()
        start_new_run(desktop, game, killed[-1] if killed else None, level)
        # Each pause saves, so that the kill may fall in the middle of a write.
        desktop.xdotool("key", "--delay", 20, *["Escape"] * rng.randrange(6))
        time.sleep(rng.uniform(0, 0.05))
        desktop.close()
        killed.append(waiting_run(desktop, game))
    assert len({save.summary.run for save in killed}) == KILLS + 1
    for save in killed[:-1]:
        if entry.has_worlds:
            world = WorldFile(path_of(desktop.home / game, save.recording.setup.level))
            assert world.saved().tick >= save.recording.end > 0
            world.close()
        else:
            replay = read_replay(desktop.home / game / "replays" / f"{save.summary.run}.replay")
            assert replay == save
            verify(entry.rules_factory, replay.recording)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_saves(desktop, name):
    start_new_run(desktop, "towers")
    autosaved = waiting_run(desktop, "towers").recording.end
    desktop.hold("Left", 0.3)
    desktop.process.send_signal(getattr(signal, name))
    _, errors = desktop.process.communicate(timeout=60)
    assert (desktop.process.returncode, errors) == (0, b"")
    assert waiting_run(desktop, "towers").recording.end > autosaved


def test_the_window_stays_open_until_a_failed_save_is_answered(desktop):
    obstacle = desktop.home / "towers" / "replays"
    start_new_run(desktop, "towers")
    obstacle.touch()
    desktop.key("alt+F4")
    desktop.settle()
    obstacle.unlink()
    desktop.xdotool("key", "Return")  # Try again
    desktop.process.communicate(timeout=60)
    assert desktop.process.returncode == 0
    assert desktop.last_run(GAMES["towers"])[0].tick > 0
