"""The games' folders follow one pattern, which docs/architecture.md describes."""

from pathlib import Path

import pytest

from tilecade.game.catalog import GAMES

ROOT = Path(__file__).parents[1]
PATTERN = {
    "logic": {"rules", "state", "events", "refusals", "bot", "achievements", "env_adapter"},
    "models": {"art", "palettes", "sounds", "music"},
    "scenes": {
        "frontend",
        "title",
        "scene",
        "scenery",
        "figures",
        "reactions",
        "hud",
        "wording",
    },
}


# A game as small as the guide's may keep its whole scene in frontend.py.
GROWN = [game for game in GAMES if (ROOT / "scenes" / game / "scene.py").exists()]


@pytest.mark.parametrize("game", GROWN)
@pytest.mark.parametrize("layer", PATTERN)
def test_each_job_has_a_file_of_the_same_name_in_every_game(layer, game):
    assert PATTERN[layer] - {path.stem for path in (ROOT / layer / game).rglob("*.py")} == set()
