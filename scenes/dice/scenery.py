"""The room that every mode is played in, its light, and how the camera frames it."""

from functools import cache
from math import sin

import numpy as np

from tilecade.models.core.colours import faded, rgb
from tilecade.models.core.materials import Material
from tilecade.models.dice import floor, wall
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.palettes import BOARDS, FLOOR, LAMPLIGHT, TILE_PIXELS
from tilecade.scenes.core.lighting import Light, Lighting, Surface
from tilecade.scenes.core.picture import (
    Figure,
    Layer,
    Margins,
    OrbitLimits,
    Picture,
    Shot,
    View,
    glow,
)

FIRE_FRAMES_PER_SECOND = 7
# What must show, in tiles: in 2D, and in 2.5D, where perspective widens the near edge and so lets
# the camera come closer.
_WIDTHS, _FAR_EDGES = (13, 10.9), (-4.55, -5.2)
CAMERA_ANGLE, ORBIT = (6, -5), OrbitLimits(left=15, right=3, down=5, up=14, zoom=1.6)
PHOTO_ORBIT = OrbitLimits(left=45, right=35, down=26, up=14, zoom=8)
_FLOOR_REACH = 22  # tiles each way
# The names of those who stand nearest hang below the floor's edge, and perspective lowers them.
_NAME_ROOM = 0.15  # tiles
# The lamp over the table casts the shadows. Outside its pool the room is dim and blue.
EVENING = Lighting(rgb("#947C5C"), rgb("#3C3E64"), sun_angle=-48, sun_height=48, fill=0.95)
_TABLE_LAMP, _FIRELIGHT, _MOONLIGHT = rgb("#FFE6B8"), rgb("#FF8A3A"), rgb("#7C9CFF")
_WAXED = Material(gloss=0.25)
_PLANT_PLACES = ((-5.7, 2.9), (5.7, 2.9))


def room(margins: Margins, near_edge: float, depth: float, time: float) -> Picture:
    """`depth` runs from 0 in the 2D view to 1 in the 2.5D one."""
    width, far_edge = (flat + (deep - flat) * depth for flat, deep in (_WIDTHS, _FAR_EDGES))
    near_edge += _NAME_ROOM * depth
    middle, height = (far_edge + near_edge) / 2, near_edge - far_edge
    shot = Shot(0, middle, width, height, from_above=True, margins=margins)
    shot.angle, shot.orbit, shot.photo_orbit = CAMERA_ANGLE, ORBIT, PHOTO_ORBIT
    picture = Picture(dice_art(), shot, list(_layers()), _fire(time), sky=BOARDS.dark)
    picture.lighting, picture.lights = EVENING, list(_lamps())
    picture.surface = Surface(floor.boards(), FLOOR, _WAXED)
    return picture


@cache
def _lamps() -> tuple[Light, ...]:
    back, hearth = -wall.SOLID_DISTANCE, wall.FIREPLACE / TILE_PIXELS
    sconce_z = FLOOR + wall.SCONCE_HEIGHT / TILE_PIXELS
    return (
        *(Light(x, 0.8, 3, _TABLE_LAMP, radius=7, strength=0.65) for x in (-1.8, 1.8)),
        Light(hearth, back + 1.9, FLOOR + 0.6, _FIRELIGHT, 7, strength=1.5, flicker=0.3, haze=0.12),
        *(
            Light(
                x / TILE_PIXELS, back + 0.7, sconce_z, LAMPLIGHT, 2.5, 1.1, flicker=0.05, haze=0.15
            )
            for x in wall.SCONCES
        ),
        *(Light(x, back + 2, 1, _MOONLIGHT, radius=5, strength=0.6) for x in (-9.4, 11)),
    )


def _fire(time: float) -> list[Figure]:
    x, frame = wall.FIREPLACE / TILE_PIXELS, int(time * FIRE_FRAMES_PER_SECOND)
    hearth = 0.85 - wall.SOLID_DISTANCE
    light = faded(LAMPLIGHT, 0.24 + 0.04 * sin(time * 9) * sin(time * 4))
    return [
        Figure("fire", x, -0.25 - wall.CARD_DISTANCE, -1, frame=frame, only_in=View.CARDS),
        Figure("fire", x, hearth, FLOOR + 0.5, frame=frame, only_in=View.MESHES),
        glow(x, hearth + 0.3, FLOOR + 0.2, 2, light),
    ]


@cache
def _layers() -> tuple[Layer, ...]:
    one = np.zeros((1, 1), np.uint8)
    plants = (Layer(place, one, ("plant",), shift=place) for place in _PLANT_PLACES)
    pools = Layer("pools", one, ("lamp pools",), only_in=View.MESHES, casts_shadow=False)
    return (
        *_boards(),
        Layer("wall", one, ("wall",)),
        pools,
        Layer("table", one, ("table",)),
        *plants,
    )


def _boards() -> tuple[Layer, Layer]:
    """They run away from the viewer, where perspective shows best. None lies under the rug."""
    rug_side, rug_near = floor.RUG_SIDE / TILE_PIXELS, floor.RUG_NEAR // TILE_PIXELS
    far = -round(wall.SOLID_DISTANCE)
    y, x = np.mgrid[far : far + floor.SEAM_TILES, -_FLOOR_REACH : _FLOOR_REACH + 1]
    beside = abs(x) > rug_side
    long = beside & (y == far + floor.SEAM_TILES // 2)
    short = ~beside & (y == rug_near + floor.STUB_TILES // 2)
    stagger = (y + 3 * x) % 7
    bare = (beside | (y > rug_near + 1)) & (y > far + 1)
    marks = bare * np.select([stagger == 0, (stagger == 3) & (x % 2 == 0)], [1, 2])
    return (
        Layer("seams", long + 2 * short, ("", "seam", "stub"), -_FLOOR_REACH, far, FLOOR),
        Layer("marks", marks, ("", "joint", "sheen"), -_FLOOR_REACH, far, FLOOR),
    )
