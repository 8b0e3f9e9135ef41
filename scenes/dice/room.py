"""The room that both modes are played in, and the figures that both put in it."""

from functools import cache
from math import pi, sin

import numpy as np

from logic.dice.players import CHARACTERS
from models.core.colours import WHITE, Colour, faded
from models.dice.art import dice_art
from models.dice.dice import SIDE
from models.dice.palette import BOARDS, BRASS, COATS, CREAM, DARKNESS, FLOOR
from models.dice.room import mark_name
from scenes.core.picture import Figure, Label, Layer, Margins, Picture, Shot, View

Place = tuple[float, float]

# Where feet stand, clockwise from the near side.
PLACES: tuple[Place, ...] = (
    (0, 3.6), (-3.1, 3.35), (-5.4, 0.9), (-3.1, -1.7),
    (0, -1.95), (3.1, -1.7), (5.4, 0.9), (3.1, 3.35),
)  # fmt: skip
LABEL_CHARACTERS = 8
_FLOOR_REACH = (9, 6)  # tiles from the middle
_SHADOW = (0, 0, 0, 0.4)
_DIGIT_WIDTH = 0.4


def room(margins: Margins, depth: float) -> Picture:
    """`depth` runs from 0 in the 2D view to 1 in the 2.5D one."""
    # Perspective widens the near edge, so the 2.5D camera can come closer and still see everyone.
    shot = Shot(0, 0.2 - 0.75 * depth, 13 - 1.5 * depth, 8.2, from_above=True, margins=margins)
    props = [
        *(Figure("lamp", x, -2.3, -0.01) for x in (-5.7, 5.7)),
        *(Figure("plant", x, 3.7, 0.01) for x in (-5.3, 5.3)),
        *(glow(x, -3.3, 2.2, faded(BRASS.base, 0.16), 0.6) for x in (-5.7, 5.7)),
    ]
    return Picture(dice_art(), shot, [_floor()], [Figure("table", 0, 0), *props], sky=DARKNESS)


@cache
def _floor() -> Layer:
    """A pool of lamplight. Boards that are dark, or under the table, are left out to save fill."""
    across, down = _FLOOR_REACH
    y, x = np.mgrid[-down : down + 1, -across : across + 1]
    far = np.hypot(x / (across - 0.6), y / (down - 0.4))
    lit = (2.1 * (1 - far)).clip(0, 1.15)[..., None]
    dark = np.array(DARKNESS[:3]) / np.array(BOARDS.dark[:3]) * 0.9
    hidden = (abs(x) <= 3) & (y >= -1) & (y <= 0)
    tiles = ((far < 1.02) & ~hidden).astype(np.uint8)
    return Layer("floor", tiles, ("", "boards"), -across, -down, FLOOR, dark + (1 - dark) * lit)


def character(seat: int, place: Place, pose: str, frame: int, hop: float = 0) -> list[Figure]:
    x, y = place
    # Cards are drawn from the lowest z up, which puts the far side behind the table.
    return [
        spot(place, _SHADOW, 0.7),
        Figure(CHARACTERS[seat], x, y - hop, y / 100, pose=pose, frame=frame),
    ]


def idle_frame(seat: int, time: float) -> int:
    """Each breathes and blinks to a beat of their own."""
    beat = time * 1.6 + seat * 2.37
    return 2 if beat % 6 > 5.75 else int(beat) % 2


def spot(place: Place, colour: Colour, scale: float) -> Figure:
    """A pool of light or shade on the floor."""
    return Figure("spot", *place, FLOOR + 0.03 * scale, scale=scale, tint=colour)


def glow(x: float, y: float, scale: float, colour: Colour, z: float = 0.2) -> Figure:
    return Figure("glow", x, y, z, scale=scale, tint=colour, glow=True)


def mark(name: str, place: Place, colour: Colour, scale: float = 1, z: float = 0.8) -> Figure:
    return Figure(mark_name(name), *place, z, scale=scale, tint=colour)


def name_label(name: str, place: Place, colour: Colour) -> Label:
    x, y = place
    short = name if len(name) <= LABEL_CHARACTERS else name[: LABEL_CHARACTERS - 1] + "…"
    return (
        Label(short, x, y - 1.78, 0.75, colour)
        if y < 0
        else Label(short, x, y + 0.45, FLOOR + 0.3, colour)
    )


def count_colour(gap: int, reach: int) -> Colour:
    return COATS["red"].light if gap <= 0 else BRASS.base if gap <= reach else CREAM


def numeral(number: int, place: Place, colour: Colour, scale: float) -> list[Figure]:
    text, (x, y) = str(number), place
    step = _DIGIT_WIDTH * scale
    return [
        mark(digit, (x + (index - (len(text) - 1) / 2) * step, y), colour, scale, 0.07 * scale)
        for index, digit in enumerate(text)
    ]


def resting_die(
    name: str, face: str, place: Place, scale: float = 1, tint: Colour = WHITE
) -> Figure:
    height = SIDE * scale / 2
    return Figure(name, *place, height, pose=face, scale=scale, tint=tint, shadow=0.6 * scale)


def thrown_die(
    name: str, face: str, start: Place, end: Place, flown: float, scale: float = 1
) -> list[Figure]:
    """`flown` runs from 0 to 1, where every turn has wound down and the face is up."""
    left = 1 - min(flown, 1)
    x, y = (to + (source - to) * left**2 for source, to in zip(start, end, strict=True))
    height = 1.5 * left * abs(sin(3 * pi * left)) + 0.4 * left
    way = 1 if start[0] < end[0] else -1
    solid = resting_die(name, face, (x, y), scale)
    solid.z += height
    spin = left**1.6
    solid.tumble = 630 * spin, -450 * way * spin, 9 * sin(end[0] * 5 + start[0]) + 140 * spin
    solid.only_in = View.MESHES
    faces = [*dice_art().figures[name].poses][1:]
    passing = faces[int(left * 9) * 5 % len(faces)] if left > 0.15 else face
    card = Figure(
        name, x, y - height / 2, solid.z, pose=passing, turn=540 * way * spin, scale=scale
    )
    card.only_in = View.CARDS
    shade = Figure(
        "spot", x, y + 0.45 * scale, 0.01, scale=0.75 * scale, tint=_SHADOW, only_in=View.CARDS
    )
    return [solid, shade, card]
