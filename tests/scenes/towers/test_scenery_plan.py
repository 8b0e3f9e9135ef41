from itertools import pairwise

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tilecade.levels.towers.shipped import shipped_map
from tilecade.logic.towers.maps import Ground, Map, ground_of
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.island import TURF_CELLS
from tilecade.scenes.towers.island import Island
from tilecade.scenes.towers.scenery import Scenery
from tilecade.scenes.towers.scenery_plan import BORDER_CELLS, SceneryPlan


@st.composite
def maps(draw):
    """A road from the left edge, or from inside, that zigzags to any end."""
    width, height = draw(st.integers(4, 30)), draw(st.integers(4, 30))
    cols = sorted(draw(st.sets(st.integers(0, width - 1), min_size=3, max_size=6)))
    cols[0], cols[-1] = (
        draw(st.sampled_from([-1, cols[0]])),
        draw(st.sampled_from([width, cols[-1]])),
    )
    road = []
    for start, end in pairwise(cols):
        row = draw(st.integers(0, height - 1))
        road += [(start, row), (end, row)]
    if cols[-1] < width and draw(st.booleans()):
        road.append((cols[-1], draw(st.sampled_from([-1, height]))))
    pond = [(draw(st.integers(0, width - 1)), draw(st.integers(0, height - 1))) for _ in range(2)]
    return Map("Any", (tuple(dict.fromkeys(road)),), width, height, (tuple(pond),))


def cells(masks):
    rows, cols = np.nonzero(np.any(list(masks.values()), axis=0))
    return set(zip((cols - BORDER_CELLS).tolist(), (rows - BORDER_CELLS).tolist(), strict=True))


@given(maps())
@example(shipped_map("caldera"))
@settings(max_examples=25, deadline=None, derandomize=True)
def test_what_looks_open_can_be_built_on_and_nothing_else(game_map):
    plan = SceneryPlan(game_map)
    buildable = {cell for cell, ground in ground_of(game_map).items() if ground is Ground.GRASS}
    blocked = cells(plan.surroundings() | plan.roadside() | {"ways": plan.road | plan.pond})
    with_rim = {
        (x, y) for x in range(-1, game_map.width + 1) for y in range(-1, game_map.height + 1)
    }
    assert with_rim - blocked == buildable


@given(maps())
@example(shipped_map("orchard"))
@settings(max_examples=25, deadline=None, derandomize=True)
def test_the_whole_map_is_level_land_and_all_land_is_turfed_once(game_map):
    plan = SceneryPlan(game_map)
    island = Island(game_map, plan)
    assert ground_of(game_map).keys() <= cells({"level": island.land & ~island.hill})
    assert not cells(island.woods() | island.offshore()) & ground_of(game_map).keys()
    squares = cells(island.turf())
    turfed = [
        (x + right, y - up)
        for x, y in squares
        for right in range(TURF_CELLS)
        for up in range(TURF_CELLS)
    ]
    assert sorted(turfed) == sorted(cells({"land": island.land}))


@given(maps())
@example(shipped_map("fen"))
@settings(max_examples=10, deadline=None, derandomize=True)
def test_all_that_is_laid_out_has_a_look(game_map):
    scenery, art = Scenery(game_map, 1.4), towers_art(game_map.theme)
    assert {name for layer in scenery.layers(0) for name in layer.names if name} <= art.tiles.keys()
    assert {figure.name for figure in scenery.gates(0)} <= art.figures.keys()
