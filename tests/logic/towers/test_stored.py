from pathlib import Path

import numpy as np
from msgspec import field

from tilecade.game.catalog.towers import ENTRY
from tilecade.game.storage.replays import read_replay
from tilecade.logic.core import codec
from tilecade.logic.core.run import Run
from tilecade.logic.towers.state import Enemies
from tilecade.logic.towers.units import Integers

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


def test_a_column_added_to_the_enemies_is_padded_when_an_older_save_loads():
    class WiderEnemies(Enemies):
        burn: Integers = field(default_factory=lambda: np.zeros(0, np.int64))

    stored = Run.continuing(ENTRY.rules_factory, read_replay(FIXTURE).recording).state.enemies
    rows = len(stored)
    assert rows > 0
    enemies = codec.decode(codec.encode(stored), WiderEnemies)
    assert (enemies.burn.tolist(), enemies.burn.dtype) == ([0] * rows, np.int64)
    assert enemies.hp.tolist() == stored.hp.tolist()
    enemies.add(id=999, burn=3)
    enemies.remove(enemies.id == stored.id[0])
    assert enemies.burn.tolist() == [0] * (rows - 1) + [3]
