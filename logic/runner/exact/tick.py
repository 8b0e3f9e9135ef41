"""A tick of the exact rules. The order of its parts matters."""

from tilecade.logic.core.events import Event
from tilecade.logic.runner.exact.board import ExactBoard, Order
from tilecade.logic.runner.exact.guards import deal_turns, release_trapped, wake_guards
from tilecade.logic.runner.exact.holes import abandon_dig, advance_dig, close_holes, is_spoiled
from tilecade.logic.runner.exact.player import player_turn

TICK_RATE = 23


def give_order(board: ExactBoard, order: Order | None) -> None:
    """The player has one order, so this also cancels a dig that is waiting."""
    board.player.order = order
    board.started = True


def is_won(board: ExactBoard) -> bool:
    """Asked before each tick."""
    return board.exit_open and board.player.dy == 0 and board.player.cell < board.index(0, 1)


def play_tick(board: ExactBoard) -> list[Event]:
    """A death ends the attempt only once the tick is over."""
    events = _dig_or_take_turn(board)
    if not board.player.dead:
        events += deal_turns(board)
    release_trapped(board)
    events += close_holes(board)
    events += wake_guards(board)
    board.tick += 1
    return events


def _dig_or_take_turn(board: ExactBoard) -> list[Event]:
    if board.dig is None:
        return player_turn(board)
    if is_spoiled(board, board.dig):
        return abandon_dig(board, board.dig) + player_turn(board)
    advance_dig(board, board.dig)
    return []
