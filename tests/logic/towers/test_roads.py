import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tests.logic.towers.siegeworks import Played
from tilecade.levels.towers.shipped import MAPS, shipped_map
from tilecade.logic.towers.maps import Ground, Map, carve
from tilecade.logic.towers.roads import SPAN, roads_of
from tilecade.logic.towers.units import TENTH, UNITS


def test_waypoints_carve_a_road_from_an_entrance_to_an_exit():
    ground = carve(Map("", (((-1, 0), (2, 0), (2, 2), (5, 2)),), 5, 3, (((4, 0), (3, 2)),)))
    rows = ["".join(".#IO~"[ground[col, row]] for col in range(5)) for row in range(3)]
    assert rows == ["I##~~", "..#~~", "..##O"]


def test_the_classic_road_has_twelve_waypoints_and_is_57_tiles_long():
    meadow = shipped_map("meadow")
    assert (meadow.width, meadow.height, len(meadow.roads[0])) == (20, 14, 12)
    assert roads_of(meadow).left_to_go(np.array([0], np.int64)) == 57 * UNITS
    assert (carve(meadow)[0, 2], carve(meadow)[19, 12]) == (Ground.ENTRANCE, Ground.EXIT)


@given(st.sampled_from(MAPS), st.integers(0, 19), st.integers(0, 13), st.integers(5, 70))
def test_a_towers_stretches_are_exactly_the_places_within_its_reach(name, col, row, tenths):
    field, reach = shipped_map(name), tenths * TENTH
    roads = roads_of(field)
    stretches = roads.within(col, row, reach)
    edges = [end + step for stretch in stretches for end in stretch for step in (-1, 0, 1)]
    spread = [n * SPAN + step * TENTH for n in range(len(field.roads)) for step in range(900)]
    places = np.array([each for each in edges + spread if each % SPAN < SPAN // 2], np.int64)
    places = places[roads.left_to_go(places) >= 0]
    xs, ys = roads.points(places)
    near = (xs - col * UNITS) ** 2 + (ys - row * UNITS) ** 2 <= reach**2
    assert near.tolist() == [any(a <= each <= b for a, b in stretches) for each in places.tolist()]


def test_a_wave_splits_between_two_roads():
    run = Played(shipped_map("frostgate"))
    run.order("next-wave")
    run.wait(125)
    assert sorted(each["y"] for each in run.report()["enemies"])[::5] == [2, 11]
    assert (run.state.enemies.place // SPAN).tolist() == [0, 1, 0, 1, 0, 1]


def test_across_two_roads_first_is_still_whoever_has_travelled_farthest():
    run = Played(Map("", (((0, 1), (9, 1)), ((0, 3), (9, 3))), 9, 5))
    ahead = run.enemy(5)
    run.enemy(4 + SPAN / UNITS)
    run.tower("arrow", 4, 2)
    assert run.until("fire")["target"] == ahead
