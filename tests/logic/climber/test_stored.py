"""What players have stored must open in every later release."""

from pathlib import Path

from tilecade.game.catalog import GAMES
from tilecade.game.storage.replays import read_replay
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.core import codec
from tilecade.logic.core.commands import command
from tilecade.logic.core.playback import verify
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import Setup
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


def test_a_run_saved_past_a_checkpoint_goes_on_as_if_it_had_never_stopped(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("; retries: free\nP$KC.S.DB....G\n0000000000..00\n")
    whole = GAMES["climber"].start(Setup(str(path)))
    whole.advance([command("hold", "right")])
    for _ in range(130):
        whole.step()
    saved = codec.decode(codec.encode(whole.recording()), Recording)
    resumed = Run.continuing(ClimberRules, saved, whole.store)
    for _ in range(200):
        whole.step()
        resumed.step()
    assert (resumed.hash(), resumed.state.deaths) == (whole.hash(), 1)
    assert verify(ClimberRules, whole.recording())[0].hash() == whole.hash()
