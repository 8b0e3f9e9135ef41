"""Positions and levels that certainly cannot be won."""

from typing import NamedTuple

from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.level import Rows, set_up_board
from tilecade.logic.runner.reachability import Reachability
from tilecade.logic.runner.state import Profile, State


class Unreachable(NamedTuple):
    gold: list[Cell]
    top_row: bool


def is_stuck(state: State) -> bool:
    """No gold or exit can be reached any more. It is never true of a position that can be won."""
    reach = Reachability(state.board, state.layout, state.profile, state.dig_while_falling)
    if reach.player_reaches_gold:
        return False
    return (state.board.gold_left > 0 and not reach.any_gold_reachable) or not reach.can_reach_top()


def find_unreachable(rows: Rows, profile: Profile, dig_while_falling: bool = False) -> Unreachable:
    """Anything found proves that the level cannot be won. Finding nothing proves nothing."""
    reach = Reachability(set_up_board(rows, profile, seed=0), rows, profile, dig_while_falling)
    return Unreachable(reach.unreachable_gold(), top_row=not reach.can_reach_top())
