"""Turns one model into what each view draws: a baked sprite for 2D, and a mesh for 2.5D."""

import numpy as np

from tilecade.models.core.baking import BakeStyle, bake, quads_of
from tilecade.models.core.colours import faded
from tilecade.models.core.mesh import NORMAL, POSITION, VERTEX_FLOATS, Mesh, Part
from tilecade.models.core.pixels import Pixels, to_pixel, visible_part
from tilecade.models.core.solids import cut_out
from tilecade.models.towers.palettes import CAMERA_TILT, INK, PIXEL, TILE_PIXELS

# How far up a sprite a model's y and z go, and how far below the middle its feet are.
DEPTH_RISE, HEIGHT_RISE = 0.6, 0.8
DROP = 4  # pixels

_STYLE = BakeStyle(
    projection=((1, 0, 0), (0, -DEPTH_RISE, -HEIGHT_RISE), (0, -HEIGHT_RISE, DEPTH_RISE)),
    light=(-0.45, -0.45, 0.77),
    thresholds=(0.05, 0.42, 0.74),
    outline=INK,
    drop=DROP,
)

_TO_CAMERA = np.array([0, -np.sin(np.radians(CAMERA_TILT)), np.cos(np.radians(CAMERA_TILT))])
_MIN_FACING = -0.03
_MIN_FACE_AREA = 2.4  # square pixels
_SHADOW_OPACITY = 0.3


def sprite_of(model: Mesh, shadow: float = 0) -> Pixels:
    """`shadow` is the radius of a see-through patch under it."""
    sprite = bake(model, _STYLE)
    half_height, half_width = len(sprite) // 2, sprite.shape[1] // 2
    # Slightly off centre, as the baker's own samples are.
    ys, xs = np.mgrid[-half_height:half_height, -half_width:half_width] + 0.49
    under = xs**2 + ((ys - DROP - 1) / DEPTH_RISE) ** 2 < shadow**2
    sprite[under & (sprite[..., 3] == 0)] = to_pixel(faded(INK, _SHADOW_OPACITY))
    return sprite


def solid_of(model: Mesh) -> Mesh:
    """In tiles, and without the faces that are out of the camera's sight or too small to miss."""
    return Mesh(tuple(_seen_faces(part) for part in model.merged().parts))


def _seen_faces(part: Part) -> Part:
    faces = quads_of(Mesh((part,)))
    corners = faces[..., POSITION]
    diagonals = corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]
    areas = np.linalg.norm(np.cross(*diagonals), axis=1) / 2
    faces = faces[(faces[:, 0, NORMAL] @ _TO_CAMERA > _MIN_FACING) & (areas > _MIN_FACE_AREA)]
    faces[..., POSITION] /= TILE_PIXELS
    return Part(faces.reshape(-1, VERTEX_FLOATS), material=part.material)


def billboard(sprite: Pixels) -> Mesh:
    """A card that faces the camera, with its lowest pixels on the ground where they lay flat."""
    foot = (len(sprite) / 2 - visible_part(sprite)[0].stop) * PIXEL
    upright = cut_out(sprite, PIXEL).moved(y=-foot).turned(x=CAMERA_TILT).moved(y=foot)
    # Its light is painted, so it is lit as the ground is.
    upright.parts[0].vertices[:, NORMAL] = 0, 0, 1
    return upright
