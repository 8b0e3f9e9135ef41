import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tests.logic.towers.play import Play
from tilecade.levels.towers.shipped import MAPS, shipped_map
from tilecade.logic.towers.maps import Ground, Map, ground_of
from tilecade.logic.towers.roads import ROAD_SPAN, roads_of
from tilecade.logic.towers.units import TENTH_TILE, TILE


def test_waypoints_make_a_road_from_an_entrance_to_an_exit():
    ground = ground_of(Map("", (((-1, 0), (2, 0), (2, 2), (5, 2)),), 5, 3, (((4, 0), (3, 2)),)))
    rows = ["".join(".#IO~"[ground[col, row]] for col in range(5)) for row in range(3)]
    assert rows == ["I##~~", "..#~~", "..##O"]


def test_the_classic_road_has_twelve_waypoints_and_is_57_tiles_long():
    meadow = shipped_map("meadow")
    assert (meadow.width, meadow.height, len(meadow.roads[0])) == (20, 14, 12)
    assert roads_of(meadow).distance_to_exit(np.array([0], np.int64)) == 57 * TILE
    assert (ground_of(meadow)[0, 2], ground_of(meadow)[19, 12]) == (Ground.ENTRANCE, Ground.EXIT)


@given(st.sampled_from(MAPS), st.integers(0, 19), st.integers(0, 13), st.integers(5, 70))
def test_a_towers_intervals_are_exactly_the_positions_within_its_range(name, col, row, tenths):
    game_map, attack_range = shipped_map(name), tenths * TENTH_TILE
    roads = roads_of(game_map)
    intervals = roads.within(col, row, attack_range)
    edges = [end + step for stretch in intervals for end in stretch for step in (-1, 0, 1)]
    spread = [
        n * ROAD_SPAN + step * TENTH_TILE for n in range(len(game_map.roads)) for step in range(900)
    ]
    positions = np.array(
        [each for each in edges + spread if each % ROAD_SPAN < ROAD_SPAN // 2], np.int64
    )
    positions = positions[roads.distance_to_exit(positions) >= 0]
    xs, ys = roads.points(positions)
    near = (xs - col * TILE) ** 2 + (ys - row * TILE) ** 2 <= attack_range**2
    assert near.tolist() == [
        any(a <= each <= b for a, b in intervals) for each in positions.tolist()
    ]


def test_a_wave_splits_between_two_roads():
    run = Play(shipped_map("frostgate"))
    run.order("next-wave")
    run.wait(125)
    assert sorted(each["y"] for each in run.report()["enemies"])[::5] == [2, 11]
    assert (run.state.enemies.position // ROAD_SPAN).tolist() == [0, 1, 0, 1, 0, 1]


def test_across_two_roads_first_is_still_whoever_has_travelled_farthest():
    run = Play(Map("", (((0, 1), (9, 1)), ((0, 3), (9, 3))), 9, 5))
    ahead = run.enemy(5)
    run.enemy(4 + ROAD_SPAN / TILE)
    run.tower("arrow", 4, 2)
    assert run.until("fire")["target"] == ahead
