import pytest

from tilecade.levels.tilemap import parse_tilemap
from tilecade.logic.core.errors import BadInput


def test_a_misspelt_key_is_named_and_not_taken_for_a_title():
    with pytest.raises(BadInput, match="line 2: unknown note 'barels'; is it 'barrels'"):
        parse_tilemap("\n; barels: 3\n...\n###\n", "map", ".#", ["barrels"])


def test_a_title_may_hold_a_colon():
    tilemap = parse_tilemap("; Stage 1: Docks\n; barrels: 3\n...\n###\n", "map", ".#", ["barrels"])
    assert tilemap.notes == {"title": "Stage 1: Docks", "barrels": "3"}
