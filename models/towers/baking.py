"""One model gives both views: its sprite is a small photograph of it, in flat shades and ink."""

import numpy as np

from tilecade.models.core.colours import faded
from tilecade.models.core.mesh import NORMAL, PLACE, RGB, VERTEX_FLOATS, Floats, Mesh, Part
from tilecade.models.core.pixels import Pixels, outlined, to_pixel, visible_part
from tilecade.models.core.solids import cut_out
from tilecade.models.towers.palettes import CAMERA_TILT, INK, PIXEL, TILE_PIXELS

# How far up a sprite a model's y and z go, and how far below the middle its feet are.
DEPTH_RISE, HEIGHT_RISE = 0.6, 0.8
DROP = 4  # pixels

_TO_SCREEN = np.array([[1, 0, 0], [0, -DEPTH_RISE, -HEIGHT_RISE], [0, -HEIGHT_RISE, DEPTH_RISE]])
_TO_SUN = np.array([-0.45, -0.45, 0.77])
# Shadows lean to blue and highlights to yellow, as a painter's ramp does.
_SHADES = np.array([(0.56, 0.54, 0.72), (0.78, 0.77, 0.87), (0.98, 0.98, 0.98), (1.14, 1.13, 1.04)])
_SHADE_STEPS = (0.05, 0.42, 0.74)

_TO_TABLE_CAMERA = np.array([0, -np.sin(np.radians(CAMERA_TILT)), np.cos(np.radians(CAMERA_TILT))])
_NEVER_SEEN = -0.03
_SPECK = 2.4  # square pixels


def sprite_of(model: Mesh, shadow: float = 0) -> Pixels:
    """`shadow` is the radius of a see-through patch under it."""
    faces = _faces(model)
    faces = faces[faces[:, 0, NORMAL] @ _TO_SCREEN[2] > 0.01]
    corners, normals = faces[..., PLACE] @ _TO_SCREEN.T, faces[:, 0, NORMAL] @ _TO_SCREEN.T
    corners[..., 1] += DROP
    half_width, half_height = np.ceil(np.abs(corners[..., :2]).max(axis=(0, 1))).astype(int) + 3
    # Slightly off centre, so that no pixel lies exactly on an edge.
    ys, xs = np.mgrid[-half_height:half_height, -half_width:half_width] + 0.49
    depths = _depths(corners, normals, xs.ravel(), ys.ravel())
    colours = faces[:, 0, RGB] * _SHADES[np.digitize(faces[:, 0, NORMAL] @ _TO_SUN, _SHADE_STEPS)]
    pixels = np.zeros((xs.size, 4), np.uint8)
    pixels[:, :3] = (colours.clip(0, 1) * 255)[depths.argmax(axis=0)]
    pixels[:, 3] = 255
    pixels[np.isinf(depths.max(axis=0))] = 0
    sprite = outlined(pixels.reshape(*xs.shape, 4), INK)[1:-1, 1:-1]
    under = xs**2 + ((ys - DROP - 1) / DEPTH_RISE) ** 2 < shadow**2
    sprite[under & (sprite[..., 3] == 0)] = to_pixel(faded(INK, 0.3))
    return sprite


def solid_of(model: Mesh) -> Mesh:
    """In tiles, and without the faces that are out of the camera's sight or too small to miss."""
    faces = _faces(model)
    corners = faces[..., PLACE]
    diagonals = corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]
    areas = np.linalg.norm(np.cross(*diagonals), axis=1) / 2
    faces = faces[(faces[:, 0, NORMAL] @ _TO_TABLE_CAMERA > _NEVER_SEEN) & (areas > _SPECK)]
    faces[..., PLACE] /= TILE_PIXELS
    return Mesh((Part(faces.reshape(-1, VERTEX_FLOATS)),))


def billboard(sprite: Pixels) -> Mesh:
    """A card that faces the camera, with its lowest pixels on the ground where they lay flat."""
    foot = (len(sprite) / 2 - visible_part(sprite)[0].stop) * PIXEL
    upright = cut_out(sprite, PIXEL).moved(y=-foot).turned(x=CAMERA_TILT).moved(y=foot)
    # Its light is painted, so it is lit as the ground is.
    upright.parts[0].vertices[:, NORMAL] = 0, 0, 1
    return upright


def _faces(model: Mesh) -> Floats:
    return np.concatenate([part.vertices for part in model.parts]).reshape(-1, 4, VERTEX_FLOATS)


def _depths(corners: Floats, normals: Floats, xs: Floats, ys: Floats) -> Floats:
    """How near each face is at each pixel: minus infinity where it does not cover it."""
    points = np.array([xs, ys, np.ones_like(xs)], np.float32)
    x, y = corners[..., 0], corners[..., 1]
    run, rise = np.roll(x, -1, axis=1) - x, np.roll(y, -1, axis=1) - y
    edges = np.stack([rise, -run, run * y - rise * x], axis=-1).astype(np.float32)
    covered = (edges @ points).min(axis=1) >= -1e-3
    offsets = (normals * corners[:, 0]).sum(axis=1)
    planes = np.stack([-normals[:, 0], -normals[:, 1], offsets], axis=1) / normals[:, 2:]
    return np.where(covered, planes.astype(np.float32) @ points, -np.inf)
