"""Follows the miner, and shows more of the sky in the open than in a cave."""

from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.player.movement import WALK_SPEED
from tilecade.logic.sandbox.state import State
from tilecade.scenes.core.easing import clamped, damping
from tilecade.scenes.core.picture import OrbitLimits, Shot

# In tiles.
VIEW_HEIGHT, WIDEST_VIEW = 22.5, 56
# An upright window shows more, or the miner could reach past its sides.
UPRIGHT_VIEW_HEIGHT = 30
LOOK_UP, CAVE_DEPTH = 4.5, 10
# With no hotbar to cover the dirt, as behind the title, it looks this much higher still.
HOTBAR_HEIGHT = 2
# Further behind than this, as after waking at home, the camera jumps.
SNAP_DISTANCE = 12
FOLLOW_RATE = 6  # per second
# For creative play. In a window 720 pixels high, each keeps a sprite's pixels whole.
ZOOMS = (0.5, 1.0, 1.5)
# In 2.5D it stands closer, and these degrees to the right and above, to show blocks' sides.
ANGLE, CLOSER = (13, 7), 1.25
ORBIT = OrbitLimits(left=20, right=5, down=10, up=4)
PHOTO_ORBIT = OrbitLimits(left=38, right=12, down=22, up=6, zoom=8)
# From there, a thing seems to move this far across and down for each tile that it lies back.
_SLANT = 0.24, -0.36


class Camera:
    def __init__(self, state: State) -> None:
        self._y = _goal(state)
        self._aside = 0.0
        #: A place to look at in place of the miner.
        self.subject: tuple[float, float] | None = None
        #: One of ZOOMS.
        self.zoom = 1.0

    def advance(self, state: State, seconds: float) -> None:
        x, y = self.subject or (state.player.x / TILE, _goal(state))
        behind, ease = y - self._y, damping(FOLLOW_RATE, seconds)
        self._y += behind * (1 if abs(behind) > SNAP_DISTANCE else ease)
        self._aside += (x - state.player.x / TILE - self._aside) * ease

    def step_zoom(self, step: int) -> None:
        self.zoom = ZOOMS[max(0, min(ZOOMS.index(self.zoom) + step, len(ZOOMS) - 1))]

    def shot(self, state: State, aspect: float, under_hud: bool) -> Shot:
        player, height = state.player, VIEW_HEIGHT if aspect >= 1 else UPRIGHT_VIEW_HEIGHT
        width, height = min(WIDEST_VIEW, height * aspect) / self.zoom, height / self.zoom
        y = self._y if under_hud else self._y - HOTBAR_HEIGHT
        shot = Shot(player.x / TILE + self._aside, y, width, height, scrolls=True, orbit=ORBIT)
        shot.angle, shot.zoom, shot.lean = ANGLE, CLOSER, (0.4 * player.vx / WALK_SPEED, 0)
        shot.focus, shot.photo_orbit = (shot.x, player.y / TILE - 1), PHOTO_ORBIT
        return shot


def seen_behind(x: float, y: float, z: float, swing: float) -> tuple[float, float]:
    """The place at a depth that the camera sees straight behind a place in the play plane."""
    return x + z * swing * _SLANT[0], y + z * swing * _SLANT[1]


def depth_of(state: State) -> int:
    """How far the miner is below the natural ground."""
    return state.player.row - ground_row(state.seed, state.player.col)


def _goal(state: State) -> float:
    """From a roof or a jump it looks up less, to keep the ground in view."""
    y, ground = state.player.y / TILE, ground_row(state.seed, state.player.col)
    above = clamped((ground - 1 - y) / LOOK_UP)
    return y - LOOK_UP * (1 - above - clamped(depth_of(state) / CAVE_DEPTH))
