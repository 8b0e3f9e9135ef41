"""Where the camera stands, and which cells of the country it can see from there."""

from math import cos, radians, sin

from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Mask
from tilecade.models.towers.palettes import CAMERA_TILT
from tilecade.scenes.core.picture import Margins, Shot
from tilecade.scenes.towers.survey import Survey

# The engine's usual view of a table: degrees from overhead, and distance over the shot's size.
USUAL_TILT, DISTANCE = 38, 1.5
# The near corners of the shot are only cliff, so in 2.5D they may fall outside the room.
CLOSEST = 1.03
# The share of the room's height that the map may fill in 2.5D. The rest shows woods and sea.
MAX_HEIGHT = 0.82
# Tiles past the edge of the room. A camera that leans or shakes sees a little further.
SLACK = 0.8


def shot_of(field: Map, aspect: float, panels: Margins, lean: float = 0) -> Shot:
    """Half a tile more than the map all round, which shows the gates whole."""
    return Shot(
        (field.width - 1) / 2,
        (field.height - 1) / 2,
        field.width + 1,
        field.height + 1,
        from_above=True,
        lean=(lean, 0),
        angle=(0, USUAL_TILT - CAMERA_TILT),
        closer=_Table(field, aspect).closer,
        margins=panels,
        covered=panels,
    )


def seen_flat(survey: Survey, field: Map, aspect: float) -> Mask:
    """In 2D the camera may draw back by a fifth, for the sake of whole pixels."""
    across, down = survey.cols - (field.width - 1) / 2, survey.rows - (field.height - 1) / 2
    half_height = 1.19 * max(field.height + 1, (field.width + 1) / aspect) / 2
    seen: Mask = (abs(across) < half_height * aspect + SLACK) & (abs(down) < half_height + SLACK)
    return seen


def seen_tilted(survey: Survey, field: Map, aspect: float) -> Mask:
    """With a tile more slack than in 2D, for what stands above the turf or lies below it."""
    table = _Table(field, aspect)
    across, back = survey.cols - (field.width - 1) / 2, (field.height - 1) / 2 - survey.rows
    size = table.distance / (table.distance + back * table.sin).clip(1)
    x, y = abs(across * size), abs(back * table.cos * size - table.middle)
    seen: Mask = (x < table.half_room * aspect + SLACK + 0.2) & (y < table.half_room + SLACK + 1)
    return seen


class _Table:
    """The shot as the 2.5D camera sees it, measured in tiles of the size of those at its centre."""

    sin, cos = sin(radians(CAMERA_TILT)), cos(radians(CAMERA_TILT))

    def __init__(self, field: Map, aspect: float) -> None:
        width, depth = field.width + 1, field.height + 1
        self.distance = DISTANCE * max(width, depth)
        near, far = (self.distance / (self.distance + y * depth * self.sin) for y in (-0.5, 0.5))
        height = depth * self.cos * (near + far) / 2
        fitted = max(height, width * near / aspect)
        self.closer = min(CLOSEST, MAX_HEIGHT * fitted / height)
        self.middle = depth * self.cos * (far - near) / 4
        self.half_room = fitted / self.closer / 2
