"""What players have stored must open in every later release."""

from pathlib import Path

from tilecade.game.storage.replays import read_replay
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.core.run import Run

REPLAY = Path(__file__).parents[2] / "fixtures" / "climber" / "stage-5.replay"


def test_a_run_saved_by_the_first_release_opens_and_goes_on():
    run = Run.continuing(ClimberRules, read_replay(REPLAY).recording)
    report = run.report()
    # Seven seconds into stage 5: three steps of the bonus are gone, and the first bird is out.
    assert (run.tick, report["stage"], report["lives"], report["bonus"]) == (420, 5, 3, 4700)
    assert len(report["birds"]) == 1
    run.step()
    assert run.report()["barrels"] != report["barrels"]
