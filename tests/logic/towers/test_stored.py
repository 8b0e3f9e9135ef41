from pathlib import Path

from tilecade.game.catalog.towers import ENTRY
from tilecade.game.storage.replays import read_replay
from tilecade.logic.core.run import Run

FIXTURE = Path(__file__).parents[2] / "fixtures" / "towers" / "siege-1.replay"


def test_a_siege_stored_by_the_first_release_goes_on():
    """It was stopped in wave 10, with a meteor in the air."""
    run = Run.continuing(ENTRY.rules_factory, read_replay(FIXTURE).recording)
    report = run.report()
    assert (report["mode"], report["wave"], report["gold"]) == ("siege", 10, 300 - 90 - 75 - 45)
    assert [(each["kind"], each["level"], each["targeting"]) for each in report["towers"]] == [
        ("poison", 1, "first"),
        ("ice", 2, "last"),
    ]
    assert {"impact", "spawn", "hit"} <= {event.kind for _ in range(30) for event in run.step()}
