"""The room that both modes are played in, and the figures that both put in it."""

from functools import cache
from math import pi, sin

import numpy as np

from logic.dice.players import CHARACTERS
from models.core.colours import WHITE, Colour, faded
from models.dice.art import dice_art
from models.dice.dice import SIDE
from models.dice.palettes import BOARDS, BRASS, COATS, CREAM, FLOOR
from models.dice.room import PROPS, mark_name
from scenes.core.picture import Figure, Label, Layer, Margins, Picture, Shot, View

Place = tuple[float, float]

# Where feet stand, clockwise from the near side.
PLACES: tuple[Place, ...] = (
    (0, 3.6), (-3.1, 3.35), (-5.4, 0.9), (-3.1, -1.8),
    (0, -2.05), (3.1, -1.8), (5.4, 0.9), (3.1, 3.35),
)  # fmt: skip
LABEL_CHARACTERS = 8
_FLOOR_REACH = (16, 8)  # tiles from the middle
_POOL = (10, 6.5)  # of lamplight
_SHADOW = (0, 0, 0, 0.4)
_DIGIT_WIDTH = 0.4


def room(margins: Margins, depth: float) -> Picture:
    """`depth` runs from 0 in the 2D view to 1 in the 2.5D one."""
    # Perspective widens the near edge, so the 2.5D camera can come closer and still see everyone.
    shot = Shot(0, 0.2 - 0.75 * depth, 13 - 1.5 * depth, 8.2, from_above=True, margins=margins)
    props = [Figure(name, x, y, y / 100, only_in=View.CARDS) for name, x, y in PROPS]
    # Glows are dear in software, and the 2D view has the smaller budget.
    lights = [
        glow(x, y - 1, 2, faded(BRASS.base, 0.2 * depth), 0.6)
        for name, x, y in PROPS
        if name == "lamp" and depth
    ]
    return Picture(dice_art(), shot, list(_layers()), props + lights, sky=BOARDS.dark)


@cache
def _layers() -> tuple[Layer, ...]:
    """The furniture, and the lines of floorboards, which fade away from the table."""
    across, down = _FLOOR_REACH
    y, x = np.mgrid[-down : down + 1, -across : across + 1]
    far = np.hypot(x / _POOL[0], y / _POOL[1])
    lit = (1.9 * (1 - far)).clip(0, 1)[..., None]
    scattered = np.random.default_rng(31).random(x.shape)
    lengths = (x + 4 * y) % 11
    under_table = (abs(x) < 4) & (abs(y) < 2)
    tiles = ~under_table * np.select(
        [
            (lengths == 0) & (far < 1.3),
            (lengths == 3) & (far < 0.8),
            (scattered < 0.1) & (far < 0.8),
        ],
        [1, 2, 3],
    )
    light = (0.7 + 0.4 * lit) * np.ones(3)
    floor = (
        Layer("marks", tiles, ("", "joint", "sheen", "grain"), -across, -down, FLOOR, light),
        Layer("seams", np.zeros((len(y), 1), np.uint8), ("seam",), 0, -down, FLOOR),
    )
    furniture = Layer("furniture", np.zeros((1, 1), np.uint8), ("furniture",))
    return furniture, *floor


def character(seat: int, place: Place, pose: str, frame: int, hop: float = 0) -> list[Figure]:
    x, y = place
    shadow = spot(place, _SHADOW, 0.7)
    return [shadow, Figure(CHARACTERS[seat], x, y - hop, y / 100, pose=pose, frame=frame)]


def idle_frame(seat: int, time: float) -> int:
    """Each breathes and blinks to a beat of their own."""
    beat = time * 1.6 + seat * 2.37
    return 2 if beat % 6 > 5.75 else int(beat) % 2


def spot(place: Place, colour: Colour, scale: float) -> Figure:
    """A pool of light or shade on the floor."""
    # In 2D it would lie over the table, behind which the far side stands.
    only_in = View.MESHES if place[1] < 0 else None
    return Figure("spot", *place, FLOOR + 0.03 * scale, scale=scale, tint=colour, only_in=only_in)


def glow(x: float, y: float, scale: float, colour: Colour, z: float = 0.2) -> Figure:
    return Figure("glow", x, y, z, scale=scale, tint=colour, glow=True)


def mark(name: str, place: Place, colour: Colour, scale: float = 1, z: float = 0.8) -> Figure:
    return Figure(mark_name(name), *place, z, scale=scale, tint=colour)


def name_label(name: str, place: Place, colour: Colour) -> Label:
    x, y = place
    short = name if len(name) <= LABEL_CHARACTERS else name[: LABEL_CHARACTERS - 1] + "…"
    return (
        Label(short, x, y - 1.75, 0.95, colour)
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
