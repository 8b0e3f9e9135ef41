"""Packs and worlds in a test's own data folder."""

import re
from contextlib import closing, contextmanager
from pathlib import Path

from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run

MANUAL = Path(__file__).parents[3] / "docs" / "sandbox-packs.md"
MARBLE = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]


def install(home, text):
    path = home / "sandbox" / "packs" / "mine.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


@contextmanager
def playing(home, name="Test"):
    setup = Setup(name, {"mode": "creative"})
    with closing(ENTRY.load_world(setup, home / "sandbox")) as world:
        run = Run(ENTRY.rules_factory, setup, 0, world, snapshot=world.saved())
        yield Scenario(run=run, corner=(0, 0)), world
