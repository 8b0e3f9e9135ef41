import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tests.cli import tilecade
from tilecade.game.catalog import GAMES

GUIDE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text("utf-8")
FILES = re.findall(r"```python\n# (\S+)\.py\n(.*?)```", GUIDE, re.DOTALL)


@pytest.fixture(autouse=True)
def worm(monkeypatch):
    for path, code in FILES:
        module = ModuleType("tilecade." + path.replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(code, module.__dict__)
    monkeypatch.setitem(GAMES, "worm", module.ENTRY)


def test_the_guides_game_is_under_200_lines():
    assert len(FILES) == 4
    assert sum(code.count("\n") for _, code in FILES) < 200


def test_the_guides_game_plays_in_both_views_with_sound_rewind_and_replays(driver, home):
    driver.choose("Glow Worm")
    driver.choose("Play")
    play = driver.top
    driver.wait(0.9)
    assert play.run.report() == {"length": 3}
    assert GAMES["worm"].frontend().sounds.effects["eat"] in driver.app.mixer._last_played
    flat = driver.picture()
    driver.press("tab", "arrow_up")
    driver.wait(0.5)
    assert (flat != driver.picture()).any(axis=2).mean() > 0.3
    driver.hold("backspace", 0.5)
    assert play.run.report() == {"length": 2}
    driver.reopen()
    [replay] = (home / "worm" / "replays").iterdir()
    assert tilecade("replay", replay, "--verify").report["hash"] == play.run.hash()
