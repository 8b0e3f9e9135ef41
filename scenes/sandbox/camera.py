"""Follows the miner, and shows more of the sky in the open than in a cave."""

from math import exp, radians, tan

from logic.core.entities import TILE
from logic.sandbox.player import WALK
from logic.sandbox.state import State
from logic.sandbox.terrain import ground_row
from scenes.core.picture import Shot

# In tiles.
VIEW_HEIGHT, WIDEST_VIEW = 22.5, 56
LOOK_UP, CAVE_DEPTH = 4, 10
# Further behind than this, as after waking at home, the camera jumps.
LONGEST_CHASE = 12
FOLLOW_RATE = 6  # a second
# Degrees from which the 2.5D view looks, round to the right and down, to show the blocks' sides.
TURN, TILT = 8, 20


class Camera:
    def __init__(self, state: State) -> None:
        self._y = _goal(state)

    def advance(self, state: State, seconds: float) -> None:
        behind = _goal(state) - self._y
        self._y += behind * (1 if abs(behind) > LONGEST_CHASE else 1 - exp(-FOLLOW_RATE * seconds))

    def shot(self, state: State, aspect: float) -> Shot:
        player, width = state.player, min(WIDEST_VIEW, VIEW_HEIGHT * aspect)
        lean = 1.6 + 0.4 * player.vx / WALK, -2.8
        return Shot(player.x / TILE, self._y, width, VIEW_HEIGHT, scrolls=True, lean=lean)


def seen_behind(x: float, y: float, z: float) -> tuple[float, float]:
    """The place at a depth that the 2.5D view sees straight behind a place in the play plane."""
    return x + z * tan(radians(TURN)), y - z * tan(radians(TILT))


def depth_of(state: State) -> int:
    """How far the miner is below the natural ground."""
    return state.player.row - ground_row(state.seed, state.player.col)


def _goal(state: State) -> float:
    return state.player.y / TILE - LOOK_UP * (1 - min(1, max(0, depth_of(state) / CAVE_DEPTH)))
