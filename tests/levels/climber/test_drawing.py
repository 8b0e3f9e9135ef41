import pytest
from msgspec.structs import replace

from tilecade.levels.climber import drawing
from tilecade.levels.climber.kind import KIND, fault_in
from tilecade.levels.climber.shipped import NUMBERS, shipped_stage
from tilecade.levels.editing.drawing import CellBox, Transfer
from tilecade.logic.climber.state import Stage

ROOM = ("......", "......", "......", "P....G", "000000")


@pytest.mark.parametrize("series", NUMBERS)
def test_every_shipped_stage_is_written_whole(series):
    for number in NUMBERS[series]:
        stage = shipped_stage(number, series)
        own = replace(stage, number=1, last=True, shipped=False, series="arcade")
        assert KIND.parse(KIND.format(stage), "") == own


def test_a_girder_slopes_toward_the_row_that_it_ends_in():
    assert drawing.girder(ROOM, (0, 1), (3, 1))[:2] == ("......", "0000..")
    assert drawing.girder(ROOM, (0, 1), (3, 2))[:2] == ("......", "0123..")
    assert drawing.girder(ROOM, (0, 1), (3, 0))[:2] == (".987..", "0.....")


def test_a_dragged_ladder_leaves_the_floors_that_it_joins():
    rows = drawing.ladder(drawing.girder(ROOM, (0, 1), (5, 1)), [(2, row) for row in range(1, 5)])
    assert [row[2] for row in rows] == list(".0HH0")


def test_a_lift_and_a_hook_come_with_their_tracks():
    assert drawing.tracked(ROOM, (1, 1), (4, 1), "L")[1] == ".L---."
    assert [row[2] for row in drawing.tracked(ROOM, (2, 0), (2, 2), "J")] == list("||J.0")


def test_what_stands_is_put_on_the_floor():
    assert {drawing.resting_place(ROOM, (2, row)) for row in range(5)} == {(2, 3)}


def test_mirroring_turns_belts_and_chutes_round():
    rows = ("P.]..G", "0>>000")
    whole = Transfer(CellBox(0, 0, 5, 1), mirrored=True)
    assert drawing.ALPHABET.transferred(rows, rows, whole) == ("G..[.P", "000<<0")


def test_no_move_or_copy_loses_or_doubles_the_start_or_the_goal():
    hero = CellBox(0, 3, 0, 3)
    assert drawing.ALPHABET.transferred(ROOM, ROOM, Transfer(hero, (5, 0))) == ROOM
    assert drawing.ALPHABET.transferred(ROOM, ROOM, Transfer(hero, (2, 0), is_copy=True)) == ROOM


def test_a_draft_with_a_fault_is_kept_and_says_where_it_is():
    stage = Stage(("......", "P..D.G", "000000"), "Locked")
    cause, cell = fault_in(stage)
    assert ("no key" in cause, cell) == (True, (3, 1))
    assert KIND.parse_draft(KIND.format(stage)) == stage
