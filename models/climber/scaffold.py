"""What holds the girders up: lattice masts in 2D, and in 2.5D a frame with work lamps."""

from dataclasses import replace
from functools import partial

import numpy as np

from tilecade.logic.climber.blocks import GIRDER_STEPS, STEPS
from tilecade.models.climber.girders import BACK
from tilecade.models.climber.palettes import LAMPLIGHT, PIXEL, STEEL, Sky
from tilecade.models.climber.palettes import TILE_PIXELS as SIZE
from tilecade.models.core.colours import Colour, blend, faded
from tilecade.models.core.looks import TileLook, flat_tile, solid_tile
from tilecade.models.core.materials import GLOWING, UNLIT
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, blank, stroke, to_pixel
from tilecade.models.core.solids import box, lathe

# The frame's posts come in lengths of this many tiles.
BAY = 4
# How far down a lamp throws its light, in tiles.
LAMP_REACH = 2.4

_POST = 0.26
_FRONT_POSTS, _REAR_POSTS = BACK - _POST / 2, BACK - 4
_POST_FACES = ("front", "left", "right", "top")


def _steel(sky: Sky, brightness: float) -> Colour:
    """Always duller than a girder, so that nobody tries to stand on it."""
    return blend(sky.city.light, sky.girder.dark, brightness)


def _mast(sky: Sky, drop: int, variant: int) -> Pixels:
    pixels = blank(10, SIZE)
    stroke(pixels, (1, 0), (9, 10), 1.2, _steel(sky, 0.15))
    stroke(pixels, (9, 10), (1, 20), 1.2, _steel(sky, 0.15))
    for x in (0, 8):
        pixels[:, x], pixels[:, x + 1] = to_pixel(_steel(sky, 0.45)), to_pixel(_steel(sky, 0.1))
    pixels[: drop * SIZE // STEPS] = 0
    return pixels


def _darkened_with_depth(mesh: Mesh) -> Mesh:
    return mesh.shaded(lambda x, y, z: np.interp(z, (_REAR_POSTS, _FRONT_POSTS), (0.6, 1)))


def _bay(sky: Sky, variant: int) -> Mesh:
    """Two posts, one behind the other, which go down from the top of the tile."""
    colour, depth = _steel(sky, 0.42), _FRONT_POSTS - _REAR_POSTS
    post = box(_POST, BAY, _POST, colour, faces=_POST_FACES)
    brace = box(0, np.hypot(BAY, depth), 0.16, colour, faces=("left", "right"))
    brace = brace.turned(x=-np.degrees(np.arctan2(depth, BAY))).moved(z=_REAR_POSTS + depth / 2)
    bay = joined([post.moved(z=_FRONT_POSTS), post.moved(z=_REAR_POSTS), brace])
    return _darkened_with_depth(bay.moved(y=0.5 - BAY / 2))


def _tie(sky: Sky, drop: int, variant: int) -> Mesh:
    """From a girder back to the rear post."""
    beam = box(0.42, 0.3, BACK - _REAR_POSTS, _steel(sky, 0.6), faces=_POST_FACES[1:])
    return _darkened_with_depth(beam.moved(0, 0.3 - drop / STEPS, (BACK + _REAR_POSTS) / 2))


def _under_girder(drop: int, mesh: Mesh) -> Mesh:
    return mesh.moved(0, 0.5 - (drop + GIRDER_STEPS) / STEPS, -0.45)


def _lamp(drop: int, variant: int) -> Mesh:
    shade = lathe([(0.3, -0.42), (0.1, -0.22), (0.04, 0)], STEEL.dark, 6).turned(x=-90)
    bulb = box(0.3, 0.12, 0.3, LAMPLIGHT, faces=["front"]).moved(y=-0.48)
    return _under_girder(drop, shade + bulb.made_of(GLOWING))


def _light_cone(drop: int, variant: int) -> Mesh:
    """A lamp's cone of light, which fades toward its foot and its sides."""
    bright, faint, clear = (faded(LAMPLIGHT, opacity) for opacity in (0.45, 0.2, 0))
    top, foot = -0.44, -LAMP_REACH
    left = [(0, top, 0), (-0.28, top, 0), (-1.4, foot, 0), (0, foot, 0)]
    right = [(0, top, 0), (0, foot, 0), (1.4, foot, 0), (0.28, top, 0)]
    colours = [(bright, faint, clear, clear), (bright, clear, clear, faint)]
    return _under_girder(drop, quads([left, right], colours))


def scaffold_looks(sky: Sky) -> dict[str, TileLook]:
    looks = {"bay": solid_tile(partial(_bay, sky))}
    for drop in range(STEPS):
        looks[f"mast-{drop}"] = flat_tile(partial(_mast, sky, drop), PIXEL)
        looks[f"tie-{drop}"] = solid_tile(partial(_tie, sky, drop))
        looks[f"lamp-{drop}"] = solid_tile(partial(_lamp, drop))
        looks[f"beam-{drop}"] = replace(solid_tile(partial(_light_cone, drop)), material=UNLIT)
    return looks
