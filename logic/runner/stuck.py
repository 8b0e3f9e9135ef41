"""Positions and levels that certainly cannot be won."""

from tilecade.logic.runner.level import Rows, set_up_board
from tilecade.logic.runner.reach import Reach
from tilecade.logic.runner.state import Profile, State

_MAX_CELLS_NAMED = 3


def is_stuck(state: State) -> bool:
    """No gold or exit can be reached any more. It is never true of a position that can be won."""
    reach = Reach(state.board, state.layout, state.profile)
    if reach.player_finds_gold:
        return False
    return (state.board.gold_left > 0 and not reach.any_gold_can_be_had) or not reach.leads_out()


def why_unwinnable(rows: Rows, profile: Profile) -> list[str]:
    """Each reason is a proof. Having none does not show that the level can be won."""
    reach = Reach(set_up_board(rows, profile, seed=0), rows, profile)
    reasons = []
    if lost := reach.lost_gold():
        named = "; ".join(
            f"row {row + 1}, column {col + 1}" for col, row in lost[:_MAX_CELLS_NAMED]
        )
        more = f", and {len(lost) - _MAX_CELLS_NAMED} more" if lost[_MAX_CELLS_NAMED:] else ""
        reasons.append(f"gold is out of reach at {named}{more}")
    if not reach.leads_out():
        reasons.append("the top row is out of reach")
    return reasons
