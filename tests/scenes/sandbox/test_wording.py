from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logic.sandbox.scenario import Scenario
from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.state import SEA_LEVEL
from tilecade.scenes.sandbox.wording import directions_to_lake, time_and_depth, way_to


@settings(max_examples=20)
@given(st.integers(0, 50), st.integers(-5000, 5000))
def test_the_way_to_a_lake_leads_to_the_nearest_one(seed, col):
    match directions_to_lake(seed, col).split():
        case [*_, tiles, "tiles", "to", "the", side]:
            assert ground_row(seed, col + int(tiles) * (1 if side == "right." else -1)) > SEA_LEVEL
            assert all(
                ground_row(seed, col + x) <= SEA_LEVEL for x in range(1 - int(tiles), int(tiles))
            )
        case _:
            lakes = [abs(x) for x in range(-380, 380) if ground_row(seed, col + x) > SEA_LEVEL]
            assert min(lakes, default=0) <= 12


def test_the_minimap_keeps_the_day_and_says_where_depth_is_measured_from():
    state = Scenario().state
    state.player.y = (SEA_LEVEL - 3) * TILE
    assert time_and_depth(state) == ["Day 1, morning"]
    state.player.y = (SEA_LEVEL + 25) * TILE
    assert time_and_depth(state) == ["Day 1, morning", "25 below sea level"]


def test_the_way_to_a_place_leaves_out_a_tile_or_none():
    state = Scenario().state
    col, row = state.player.cell
    assert way_to(state, (col + 1, row + 30)) == "It is 30 tiles down."
    assert way_to(state, (col - 14, row)) == "It is 14 tiles left."
    assert way_to(state, (col + 2, row - 9)) == "It is 2 tiles right and 9 up."
