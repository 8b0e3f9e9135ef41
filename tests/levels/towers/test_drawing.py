import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilecade.levels.editing.drawing import CellBox, Transfer
from tilecade.levels.towers import drawing
from tilecade.levels.towers.kind import KIND
from tilecade.levels.towers.shipped import STAGES, shipped_stage, stage_store
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.rules import TowersRules


def stage(*lines):
    return KIND.parse("\n".join(["size: 10 x 8", *lines, "wave: 3 normal"]), "")


BEGUN, STRAIGHT = stage("road: -1,3 2,3"), stage("road: -1,3 10,3")


def test_clicks_lead_the_road_round_corners_and_out_at_an_edge():
    bent = drawing.lead_road(BEGUN, [(5, 6)])
    assert bent.map.roads == (((-1, 3), (5, 3), (5, 6)),)
    done = drawing.lead_road(bent, [(9, 1)]).map
    assert done.roads == (((-1, 3), (5, 3), (5, 6), (9, 6), (9, 1), (10, 1)),)
    assert done.flights == (((-1, 3), (10, 1)),)


def test_dragging_back_takes_the_road_up_and_starting_on_it_redraws_the_rest():
    assert drawing.lead_road(BEGUN, [(2, 3), (6, 3), (4, 3)]).map.roads == (((-1, 3), (4, 3)),)
    assert drawing.lead_road(STRAIGHT, [(4, 3), (4, 7)]).map.roads == (((-1, 3), (4, 3), (4, 8)),)


def test_a_new_road_replaces_one_that_was_only_begun():
    assert drawing.start_road(BEGUN, [(6, 0)]).map.roads == (((6, -1), (6, 2)),)


def test_a_second_road_joins_the_first_shares_the_waves_and_can_be_erased():
    joined = drawing.start_road(STRAIGHT, [(4, 7), (4, 3)])
    assert joined.map.roads[1] == ((4, 8), (4, 3), (10, 3))
    assert joined.waves[0][0].roads == (0, 1)
    assert drawing.erase(joined, [(4, 7)]) == STRAIGHT


def test_a_moved_stretch_of_road_stays_joined():
    moved = drawing.transfer_cells(STRAIGHT, STRAIGHT, Transfer(CellBox(4, 3, 6, 3), (0, 2)))
    [road] = moved.map.roads
    assert (road[0], road[-1]) == ((-1, 3), (10, 3))
    assert {(4, 5), (6, 5)} <= set(drawing.cells_along(road))


@pytest.mark.parametrize("number", STAGES.values())
def test_a_shipped_stage_mirrors_cell_for_cell(number):
    old = KIND.parse(KIND.format(shipped_stage(number)), "")
    right = old.map.width - 1
    whole = Transfer(CellBox(0, 0, right, old.map.height - 1), mirrored=True)
    new = drawing.transfer_cells(old, old, whole)
    assert new.map.roads == tuple(tuple((right - c, r) for c, r in road) for road in old.map.roads)
    assert drawing.pond_cells(new.map) == {(right - c, r) for c, r in drawing.pond_cells(old.map)}
    assert new.waves == old.waves


def test_a_road_still_leaves_a_resized_map():
    assert drawing.resize(STRAIGHT, 14, 8).map.roads == (((-1, 3), (14, 3)),)
    assert drawing.resize(STRAIGHT, 6, 8).map.roads == (((-1, 3), (6, 3)),)


cells = st.tuples(st.integers(0, 9), st.integers(0, 7))
CHANGES = [
    drawing.lead_road,
    drawing.start_road,
    drawing.add_pond,
    drawing.erase,
    lambda level, path: drawing.place_hero(level, path[0]),
    lambda level, path: drawing.bend_flight(level, path[0]),
    *(
        lambda level, path, copy=copy: drawing.transfer_cells(
            level, level, Transfer(CellBox.between(path[0], path[-1]), (1, -1), True, copy, copy)
        )
        for copy in (False, True)
    ),
]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(CHANGES), st.lists(cells, min_size=1, max_size=4))))
def test_any_changes_leave_a_stage_that_is_saved_whole_and_starts(changes):
    level = BEGUN
    for change, path in changes:
        level = change(level, path)
    assert KIND.parse(KIND.format(level), "") == level
    assert TowersRules(stage_store(level)).start(Setup(), 0).campaign.stage == level
