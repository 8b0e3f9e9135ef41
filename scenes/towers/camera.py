"""Where the camera stands, and which cells it can see from there."""

from functools import lru_cache
from math import cos, radians, sin

from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Mask
from tilecade.scenes.core.picture import Margins, OrbitLimits, Shot
from tilecade.scenes.towers.scenery_plan import SceneryPlan

# The engine's usual view from above: degrees from overhead, and distance over the shot's size.
USUAL_TILT, DISTANCE = 38, 1.5
# The near corners of the shot are only cliff, so in 2.5D they may fall outside the viewport.
CLOSEST = 1.06
# The fraction of the viewport's height that the map may fill in 2.5D. The rest shows woods and sea.
MAX_HEIGHT = 0.97
# Tiles past the edge of the viewport. A camera that leans or shakes sees a little further.
VIEW_MARGIN = 0.8
# Degrees to the right. Any further, and the map's corners would cost it much of its size.
PAN = 3
ORBIT = OrbitLimits(left=14, right=6, down=10, up=10)
# Tiles more that the player's orbit can bring into view.
ORBIT_MARGIN = 4


def shot_of(game_map: Map, aspect: float, panels: Margins, lean: float = 0) -> Shot:
    """Half a tile more than the map all round, which shows the gates whole."""
    return Shot(
        (game_map.width - 1) / 2,
        (game_map.height - 1) / 2,
        game_map.width + 1,
        game_map.height + 1,
        from_above=True,
        lean=(lean, 0),
        angle=(PAN, 0),
        zoom=_zoom(game_map, aspect),
        margins=panels,
        covered=panels,
        orbit=ORBIT,
    )


def visible_in_2d(plan: SceneryPlan, game_map: Map, aspect: float) -> Mask:
    """In 2D the camera may draw back by a fifth, for the sake of whole pixels."""
    across, down = plan.cols - (game_map.width - 1) / 2, plan.rows - (game_map.height - 1) / 2
    half_height = 1.19 * max(game_map.height + 1, (game_map.width + 1) / aspect) / 2
    seen: Mask = (abs(across) < half_height * aspect + VIEW_MARGIN) & (
        abs(down) < half_height + VIEW_MARGIN
    )
    return seen


def visible_in_3d(plan: SceneryPlan, game_map: Map, aspect: float) -> Mask:
    """From anywhere in the orbit."""
    view = _TiltedView(game_map, aspect)
    across, back = plan.cols - (game_map.width - 1) / 2, (game_map.height - 1) / 2 - plan.rows
    size = view.distance / (view.distance + back * view.sin).clip(1)
    x, y = abs(across * size), abs(back * view.cos * size - view.middle)
    seen: Mask = (x < view.half_height * aspect + ORBIT_MARGIN) & (
        y < view.half_height + ORBIT_MARGIN
    )
    return seen


@lru_cache(maxsize=4)
def _zoom(game_map: Map, aspect: float) -> float:
    return _TiltedView(game_map, aspect).closer


class _TiltedView:
    """The shot as the 2.5D camera sees it, measured in tiles of the size of those at its centre."""

    sin, cos = sin(radians(USUAL_TILT)), cos(radians(USUAL_TILT))

    def __init__(self, game_map: Map, aspect: float) -> None:
        width, depth = game_map.width + 1, game_map.height + 1
        self.distance = DISTANCE * max(width, depth)
        near, far = (self.distance / (self.distance + y * depth * self.sin) for y in (-0.5, 0.5))
        height = depth * self.cos * (near + far) / 2
        fitted = max(height, width * near / aspect)
        # A gate at the side, in the near rows, would be cut off with the corner.
        ends = (road[end] for road in game_map.roads for end in (0, -1))
        cornered = any(0.7 * game_map.height < row < game_map.height - 1 for _, row in ends)
        self.closer = min(1 if cornered else CLOSEST, MAX_HEIGHT * fitted / height)
        self.middle = depth * self.cos * (far - near) / 4
        self.half_height = fitted / self.closer / 2
