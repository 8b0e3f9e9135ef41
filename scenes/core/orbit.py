"""How far the player has turned, zoomed and slid the camera from where the scene put it."""

from dataclasses import astuple, dataclass, field

from tilecade.scenes.core.easing import damping
from tilecade.scenes.core.picture import Shot

EASE_RATE, FOCUS_RATE = 14, 6  # per second


@dataclass
class CameraPose:
    # Degrees to the right, and up.
    pan: float = 0
    tilt: float = 0
    zoom: float = 1
    # How far it has slid from the focus, in halves of the shot.
    x: float = 0
    y: float = 0
    # From 0 in play to 1 in photo mode, where the HUD's margins are given to the picture.
    freedom: float = 0


@dataclass
class Orbit:
    """Input changes `wanted`, and `shown` eases after it."""

    wanted: CameraPose = field(default_factory=CameraPose)
    shown: CameraPose = field(default_factory=CameraPose)
    # The shot's focus, eased, from −1 to 1 across and down it.
    _focus: tuple[float, float] = (0, 0)

    def turn(self, right: float, up: float) -> None:
        self.wanted.pan += right
        self.wanted.tilt += up

    def magnify(self, factor: float) -> None:
        self.wanted.zoom *= factor

    def slide(self, across: float, down: float) -> None:
        """By halves of what is in view."""
        self.wanted.x += across / self.wanted.zoom
        self.wanted.y += down / self.wanted.zoom

    def reset(self) -> None:
        self.wanted = CameraPose(freedom=self.wanted.freedom)

    def aim(self, zoom: float) -> tuple[float, float]:
        """Where the camera looks at that zoom, from −1 to 1 across and down the shot."""
        (x, y), pose = self._focus, self.shown
        return _inside(pose.x, x, zoom), _inside(pose.y, y, zoom)

    def advance(self, shot: Shot, seconds: float) -> None:
        (x, y), (to_x, to_y) = self._focus, shot.focus or (shot.x, shot.y)
        ease = damping(FOCUS_RATE, seconds)
        x += (2 * (to_x - shot.x) / shot.width - x) * ease
        y += (2 * (to_y - shot.y) / shot.height - y) * ease
        self._focus, wanted = (x, y), self.wanted
        limits = shot.photo_orbit if wanted.freedom else shot.orbit
        wanted.pan = max(-limits.left, min(wanted.pan, limits.right))
        wanted.tilt = max(-limits.down, min(wanted.tilt, limits.up))
        wanted.zoom = max(1, min(wanted.zoom, limits.zoom))
        wanted.x = _inside(wanted.x, x, wanted.zoom) - _inside(0, x, wanted.zoom)
        wanted.y = _inside(wanted.y, y, wanted.zoom) - _inside(0, y, wanted.zoom)
        if self.shown != wanted:
            ease = damping(EASE_RATE, seconds)
            pairs = zip(astuple(self.shown), astuple(wanted), strict=True)
            self.shown = CameraPose(
                *(b if abs(b - a) < 1e-3 else a + (b - a) * ease for a, b in pairs)
            )


def _inside(slide: float, focus: float, zoom: float) -> float:
    """The view stays inside the shot, beyond which the scene may have described nothing."""
    spare = 1 - 1 / zoom
    return max(-spare, min(slide + max(-spare, min(focus, spare)), spare))
