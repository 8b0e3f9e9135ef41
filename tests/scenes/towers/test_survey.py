from itertools import pairwise

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tilecade.levels.towers.shipped import shipped_map
from tilecade.logic.towers.maps import Ground, Map, carve
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.island import SOD
from tilecade.scenes.towers.island import Island
from tilecade.scenes.towers.scenery import Scenery
from tilecade.scenes.towers.survey import BEYOND, Survey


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


def cells(plan):
    rows, cols = np.nonzero(np.any(list(plan.values()), axis=0))
    return set(zip((cols - BEYOND).tolist(), (rows - BEYOND).tolist(), strict=True))


@given(maps())
@example(shipped_map("caldera"))
@settings(max_examples=25, deadline=None, derandomize=True)
def test_what_looks_open_can_be_built_on_and_nothing_else(field):
    survey = Survey(field)
    buildable = {cell for cell, ground in carve(field).items() if ground is Ground.GRASS}
    blocked = cells(survey.outskirts() | survey.wayside() | {"ways": survey.road | survey.pond})
    with_rim = {(x, y) for x in range(-1, field.width + 1) for y in range(-1, field.height + 1)}
    assert with_rim - blocked == buildable


@given(maps())
@example(shipped_map("orchard"))
@settings(max_examples=25, deadline=None, derandomize=True)
def test_the_whole_map_is_level_land_and_all_land_is_turfed_once(field):
    survey = Survey(field)
    island = Island(field, survey)
    assert carve(field).keys() <= cells({"level": island.land & ~island.bluff})
    assert not cells(island.woods() | island.offshore()) & carve(field).keys()
    sods = cells(island.turf())
    turfed = [(x + right, y - up) for x, y in sods for right in range(SOD) for up in range(SOD)]
    assert sorted(turfed) == sorted(cells({"land": island.land}))


@given(maps())
@example(shipped_map("fen"))
@settings(max_examples=10, deadline=None, derandomize=True)
def test_all_that_is_laid_out_has_a_look(field):
    scenery, art = Scenery(field, 1.4), towers_art(field.theme)
    assert {name for layer in scenery.layers(0) for name in layer.names if name} <= art.tiles.keys()
    assert {figure.name for figure in scenery.gates(0)} <= art.figures.keys()
