from hypothesis import given, settings
from hypothesis import strategies as st

from logic.sandbox.state import SEA
from logic.sandbox.terrain import ground_row
from scenes.sandbox.wording import way_to_a_lake


@settings(max_examples=20)
@given(st.integers(0, 50), st.integers(-5000, 5000))
def test_the_way_to_a_lake_leads_to_the_nearest_one(seed, col):
    match way_to_a_lake(seed, col).split():
        case [*_, tiles, "tiles", "to", "the", side]:
            assert ground_row(seed, col + int(tiles) * (1 if side == "right." else -1)) > SEA
            assert all(ground_row(seed, col + x) <= SEA for x in range(1 - int(tiles), int(tiles)))
        case _:
            lakes = [abs(x) for x in range(-380, 380) if ground_row(seed, col + x) > SEA]
            assert min(lakes, default=0) <= 12
