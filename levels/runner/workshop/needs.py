"""What a level cannot be won without, under the exact rules."""

from functools import partial

from tilecade.logic.runner.blocks import BLOCKS, EMPTY, GUARD_LETTER
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.solver.analysis import analyse
from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.tunnels import TunnelLimits, tunnels
from tilecade.logic.runner.stuck import find_unreachable

_ONE_HOLE = TunnelLimits(digs=1, spread=1, positions=1_000_000)


def without_guards(rows: Rows) -> Rows:
    return tuple(row.replace(GUARD_LETTER, BLOCKS[EMPTY].letter) for row in rows)


def needs_guard(rows: Rows) -> bool:
    """A proof: with the guards gone, some gold or the top is out of reach for certain."""
    gold, top_row = find_unreachable(without_guards(rows), "exact")
    return bool(gold or top_row)


def needs_timed_digging(rows: Rows) -> bool:
    """Whether there is no route that digs one hole at a time and uses each on the spot.

    The guards are left out, so it does not rule out a way that stands on one.
    """
    budget, method = TimeBudget(lambda: True), partial(tunnels, _ONE_HOLE)
    return bool(analyse(without_guards(rows), "exact", budget, [method]).missed)
