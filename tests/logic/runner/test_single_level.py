from dataclasses import replace

import pytest

from tests.inputs import mixed_play
from tilecade.game.catalog import GAMES
from tilecade.levels.runner.shipped import solution
from tilecade.levels.runner.wins import level_setup
from tilecade.logic.core.commands import command
from tilecade.logic.core.playback import verify

RUNNER = GAMES["runner"]


def events_of(run, script_at):
    return [e.kind for _ in range(1000) if not run.over for e in run.advance(script_at(run.tick))]


def test_a_single_level_ends_with_its_win_and_is_not_ranked():
    run = RUNNER.start(level_setup("classic/1", "strict"))
    assert events_of(run, solution("classic/1").at)[-2:] == ["levelup", "victory"]
    assert (run.state.level, RUNNER.scoring.board_score(run.state)) == ("classic/1", None)


def test_a_single_level_has_one_life_and_cannot_be_skipped():
    run = RUNNER.start(level_setup("classic/2", "modern"))
    commands = [command("previous-level"), command("give-up")]
    kinds = events_of(run, lambda tick: [] if tick else commands)
    assert kinds == ["refused", "die", "gameover"]


@pytest.mark.parametrize("profile", ["strict", "modern"])
def test_a_single_levels_recording_verifies(profile):
    run, _ = mixed_play(replace(RUNNER, demo=level_setup("classic/8", profile)), 3, 360)
    assert verify(RUNNER.rules_factory, run.recording())[0].hash() == run.hash()
