"""What the planner needs to know about each profile's timing."""

from typing import NamedTuple

from tilecade.logic.core.entities import TILE
from tilecade.logic.runner import holes
from tilecade.logic.runner.exact import holes as exact_holes
from tilecade.logic.runner.exact.board import CELL_WIDTH
from tilecade.logic.runner.exact.movement import STEP_ACROSS
from tilecade.logic.runner.player import SPEED
from tilecade.logic.runner.state import Profile

# Where a dig is instant, a solution that stops for it is one that people can follow.
DIG_PAUSE_TICKS = 4

_EXACT_SPEED = TILE * STEP_ACROSS // CELL_WIDTH


class Pace(NamedTuple):
    # The planner's clock counts the distance that the player could run, in a tile's units.
    hole_life: int
    dig_time: int
    # In cells: how far off a guard must be for a hole to be ready in time, and worth digging.
    trap_distances: range
    # A trapped guard is safe to walk over until it has this many ticks left.
    escaping_ticks: int
    carriers_kill: bool


_PLAIN = Pace(
    hole_life=holes.HOLE_TICKS * SPEED - TILE // 2,
    dig_time=DIG_PAUSE_TICKS * SPEED,
    trap_distances=range(2, 6),
    escaping_ticks=50,
    carriers_kill=False,
)
_EXACT = Pace(
    hole_life=exact_holes.HOLE_TICKS * _EXACT_SPEED,
    dig_time=(exact_holes.DIG_TICKS + 1) * _EXACT_SPEED,
    trap_distances=range(3, 6),
    escaping_ticks=12,
    carriers_kill=True,
)


def pace_of(profile: Profile) -> Pace:
    return _EXACT if profile == "exact" else _PLAIN
