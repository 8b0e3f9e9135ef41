"""A test for each oddity that docs/runner-exact.md marks with a dagger, in that page's order."""

import pytest

from tilecade.logic.runner.exact.board import Dig
from tilecade.logic.runner.exact.guards import deal_turns
from tilecade.logic.runner.exact.luck import GivenLuck
from tilecade.logic.runner.exact.movement import reaches_gold
from tilecade.logic.runner.exact.player import player_turn
from tilecade.logic.runner.exact.pursuit import choose_move
from tilecade.logic.runner.exact.tick import give_order, play_tick
from tilecade.logic.runner.exact.tiles import BRICK, EMPTY, FALSE_FLOOR, GOLD, PLAYER_MARK
from tilecade.logic.runner.level import set_up_exact_board


def board_of(*rows, order=None):
    board = set_up_exact_board(rows, 0, GivenLuck(carry=(20,)))
    give_order(board, order)
    return board


def ticks(board, count):
    return [event.kind for _ in range(count) for event in play_tick(board)]


def guard_turn(board):
    """A lone guard has a turn on tick 0."""
    return [event.kind for event in deal_turns(board)]


def put(board, layer, col, row, tile):
    """For a tile that is under a figure, or a hole that is already open."""
    if layer == "live":
        board.live[board.index(col, row)] = tile
    else:
        board.set_terrain(board.index(col, row), tile)


def test_a_dig_waits_through_a_fall_and_is_tried_once():
    board = board_of("P.$", "...", "#@#", order="dig-right")
    assert ticks(board, 5) == []
    assert ticks(board, 5) == ["dig-failed"]
    assert board.player.order is None


def test_any_later_order_cancels_a_waiting_dig():
    board = board_of("P.$", "...", "###", order="dig-right")
    ticks(board, 2)
    give_order(board, None)
    assert ticks(board, 10) == []


def test_a_guard_cannot_walk_into_a_false_floor_even_if_the_player_is_in_it():
    board = board_of("PE$", "###")
    put(board, "terrain", 0, 0, FALSE_FLOOR)
    guard_turn(board)
    assert board.position(board.guards[0]) == (40, 0)


@pytest.mark.parametrize(
    ("below", "dx", "dy", "reached"),
    [
        *(("#", dx, 0, dx in (0, 8)) for dx in (-8, 0, 8, 16)),
        *((".", 0, dy, dy in (0, 10)) for dy in (-1, 0, 10, 11)),
        ("#", 8, 1, False),
        ("H", -16, -20, True),
        ("H", 0, 11, False),
    ],
)
def test_reach_is_lopsided_and_wider_on_a_ladder(below, dx, dy, reached):
    board = board_of("P.$", below + "##")
    put(board, "terrain", 0, 0, GOLD)
    board.player.dx, board.player.dy = dx, dy
    assert reaches_gold(board, board.player) is reached


def test_the_last_step_onto_a_ladder_stops_at_the_centre():
    board = board_of("..$", "P..", "H##", order="up")
    board.player.dy = 4
    ticks(board, 1)
    assert board.position(board.player) == (0, 44)


def test_a_player_falling_on_a_guard_is_held_a_whole_cell_above_it():
    board = board_of("P.$", "E..", "...")
    board.player.dy, board.guards[0].dy = -5, -17
    player_turn(board)
    assert (board.player.dy, board.player.dead) == (-17, False)


@pytest.mark.parametrize(("above", "dies"), [(".", True), ("E", False)])
def test_only_the_first_neighbouring_guard_is_tested(above, dies):
    board = board_of(above + ".$", "PE.", "###")
    board.guards[-1].dx = -16
    player_turn(board)
    assert board.player.dead is dies


def test_nearness_kills_in_the_players_turn_and_not_in_the_guards():
    board = board_of("PE$", "###")
    board.guards[0].dx = -8
    ticks(board, 1)
    assert (board.position(board.guards[0]), board.player.dead) == ((24, 0), False)
    ticks(board, 1)
    assert board.player.dead


def test_a_dig_snaps_the_player_to_the_centre():
    board = board_of("P.$", "H##", order="dig-right")
    board.player.dx, board.player.dy = 16, 9
    ticks(board, 1)
    assert board.position(board.player) == (0, 0)


def dig_under_a_guard(age, dy):
    board = board_of("PE$", "###")
    board.dig, board.tick = Dig(board.index(1, 1), begun=1 - age), 1  # the guard has no turn
    board.guards[0].dy = dy
    ticks(board, 1)
    return board.dig is not None, board.live[board.index(1, 1)]


def test_a_guard_that_is_still_high_up_does_not_spoil_a_dig():
    assert dig_under_a_guard(age=8, dy=-10) == (False, BRICK)
    assert dig_under_a_guard(age=8, dy=-11) == (True, EMPTY)


def test_a_guard_that_comes_too_late_finds_the_hole_open_at_once():
    assert dig_under_a_guard(age=9, dy=0) == (True, EMPTY)


def test_the_first_turn_goes_to_the_second_guard():
    board = board_of("E..P..E$", "########")
    ticks(board, 1)
    assert [guard.dx for guard in board.guards] == [0, -8]


def sinking_carrier(above):
    board = board_of(f"P.{above}$", "##E#", "####")
    put(board, "terrain", 2, 1, BRICK)
    board.guards[0].dy, board.guards[0].carry_count = -17, 9
    return board


def test_a_carrier_loses_its_gold_on_its_first_sinking_step():
    board = sinking_carrier(".")
    assert guard_turn(board) == ["gold-dropped"]
    assert (board.guards[0].dy, board.guards[0].carry_count) == (-8, 0)
    assert board.terrain[board.index(2, 0)] == GOLD
    assert guard_turn(sinking_carrier("e"))[0] == "gold-lost"


@pytest.mark.parametrize(("tile", "count"), [("-", 9), (".", 8)])
def test_grabbing_a_bar_is_not_a_pass_of_the_centre(tile, count):
    board = board_of("P@E$", f"@@{tile}@", "@@.@")
    guard = board.guards[0]
    guard.carry_count = 9
    for _ in range(5):
        guard_turn(board)
    assert (board.col_row(guard.cell), guard.carry_count) == ((2, 1), count)


def test_a_guard_that_has_dropped_gold_can_take_more_at_the_next_centre():
    board = board_of("P...$.E", "#######")
    board.guards[0].carry_count = 1
    events = [guard_turn(board) for _ in range(10)]
    assert (events[4], events[9]) == (["gold-dropped"], ["gold-stolen"])


def test_a_climber_with_nowhere_to_go_falls_back_in():
    board = board_of("P@.E.$", "@@####")
    put(board, "live", 3, 1, EMPTY)
    board.player.airborne = True
    guard = board.guards[0]
    guard.climbing_from = board.index(3, 1)
    assert [choose_move(board, guard), choose_move(board, guard)] == [None, "fall"]


@pytest.mark.parametrize(("airborne", "move"), [(False, "left"), (True, None)])
def test_an_airborne_player_is_not_chased(airborne, move):
    board = board_of("P..E$", "#####")
    board.player.airborne = airborne
    assert choose_move(board, board.guards[0]) == move


@pytest.mark.parametrize(("in_the_gap", "move"), [("E", "left"), (".", "right")])
def test_a_chase_crosses_another_guards_head(in_the_gap, move):
    board = board_of("...H$", "P.EH.", f"#{in_the_gap}###")
    assert choose_move(board, board.guards[0]) == move


@pytest.mark.parametrize(("marked", "move"), [(False, "right"), (True, "left")])
def test_a_mark_hides_a_bar_from_a_guards_span(marked, move):
    board = board_of("$....P", ".@@@H@", "HE.-H@", "###..@", "@@@@@@")
    if marked:
        put(board, "live", 3, 2, PLAYER_MARK)
    assert choose_move(board, board.guards[0]) == move
