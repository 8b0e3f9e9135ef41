"""What tells one district from another. Each landmark is a list of shapes, painted or built."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tilecade.models.climber.palettes import FIRE, GOLD, RED, Sky
from tilecade.models.climber.palettes import TILE_PIXELS as SIZE
from tilecade.models.core.colours import WHITE, Colour, blend, rgb, shaded
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import MATTE, Material
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, fill_box, stroke
from tilecade.models.core.solids import box, lathe, rod

# With their dim colours they only just bloom. More would draw the eye from the play.
_LIT = Material(glow=2.1)
LANDMARKS = 3  # to a district
# In tiles. Shapes are measured across from the middle and up from the foot, and go on below it.
WIDTH, HEIGHT, FOOTING = 12, 14, 9
_WALLS = Material(glow=0.8)
# How much of its own colour scenery keeps. The rest is the city's.
_COLOUR_STRENGTH = 0.3
_CONTAINER_PAINTS = (RED.base, GOLD.base, rgb("#30C090"), WHITE, rgb("#4878F0"))


class Cuboid(NamedTuple):
    x: float
    foot: float
    width: float
    height: float
    colour: Colour
    depth: float = 1.5
    glows: bool = False


class Strut(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    colour: Colour


class Lathed(NamedTuple):
    """Turned about the upright, from a list of (radius, height)."""

    x: float
    profile: Sequence[tuple[float, float]]
    colour: Colour


Shape = Cuboid | Strut | Lathed


def _dim(sky: Sky, colour: Colour, strength: float = _COLOUR_STRENGTH) -> Colour:
    """Scenery keeps near the sky's colour, so that nothing in play is lost against it."""
    return blend(sky.city.base, colour, strength)


def _containers(sky: Sky, left: float, foot: float, stacks: tuple[int, ...]) -> list[Shape]:
    paints, shapes = _CONTAINER_PAINTS, list[Shape]()
    for column, count in enumerate(stacks):
        for level in range(count):
            x, y = left + column * 2.1, foot + level * 0.85
            paint = _dim(sky, paints[(2 * column + 3 * level + len(stacks)) % len(paints)], 0.27)
            shapes.append(Cuboid(x, y, 2, 0.8, paint))
            shapes += [
                Cuboid(x + n * 0.4, y + 0.1, 0.08, 0.6, shaded(paint, 0.8), 1.55)
                for n in range(-2, 3)
            ]
    return shapes


def _gantry_crane(sky: Sky) -> list[Shape]:
    paint = _dim(sky, WHITE, 0.3)
    return [
        Cuboid(0, -FOOTING, 11, FOOTING + 1, sky.city.dark, 3),
        *(Cuboid(x, 1, 0.35, 7, paint, 0.4) for x in (-3, 0)),
        *(Strut((-3, y), (0, 9 - y), 0.15, paint) for y in (3, 6)),
        Cuboid(0.2, 7.6, 11, 0.45, paint, 0.6),
        Strut((-3, 8), (-1.5, 11), 0.25, paint),
        Strut((0, 8), (-1.5, 11), 0.25, paint),
        *(Strut((-1.5, 11), (x, 8), 0.08, paint) for x in (-5, 3, 5.4)),
        Cuboid(-3.6, 8, 1.8, 0.9, _dim(sky, RED.base)),
        Strut((3.4, 7.6), (3.4, 5.8), 0.08, paint),
        *_containers(sky, 3.4, 5, (1,)),
        *_containers(sky, 2, 1, (2, 1)),
    ]


def _ship(sky: Sky) -> list[Shape]:
    white = _dim(sky, WHITE, 0.42)
    return [
        Cuboid(0, -FOOTING, 10.4, FOOTING + 1.2, _dim(sky, RED.dark, 0.3), 3),
        Cuboid(0, 1.2, 11.4, 1.2, sky.city.deep, 3.2),
        Cuboid(-4, 2.4, 2.2, 3, white),
        Cuboid(-4, 5.4, 3, 0.7, white, 1.8),
        *(Cuboid(-4, y, 1.7, 0.22, sky.city.dark, 1.9) for y in (3.2, 4.2, 5.6)),
        Lathed(-4.4, [(0.4, 6.1), (0.4, 7.4)], _dim(sky, RED.base, 0.4)),
        *_containers(sky, -1.5, 2.4, (3, 4, 2)),
    ]


def _lighthouse(sky: Sky) -> list[Shape]:
    bands = [
        Lathed(
            3, [(1 - n / 12, 1 + 1.3 * n), (1 - (n + 1) / 12, 2.3 + 1.3 * n)], _dim(sky, paint, 0.4)
        )
        for n, paint in enumerate((WHITE, RED.base) * 2 + (WHITE,))
    ]
    return [
        Cuboid(0, -FOOTING, 10, FOOTING + 1, sky.city.dark, 3),
        *bands,
        Cuboid(3, 7.5, 1.7, 0.2, sky.city.dark),
        Cuboid(3, 7.7, 0.7, 0.7, sky.orb, 0.7, glows=True),
        Lathed(3, [(0.7, 8.4), (0.05, 9.1)], sky.city.dark),
        *_containers(sky, -3.6, 1, (3, 2, 1)),
    ]


def _furnace_mouths(sky: Sky, places: tuple[float, ...], foot: float) -> list[Shape]:
    return [Cuboid(x, foot, 0.5, 0.9, _dim(sky, FIRE.deep, 0.75), 3.1, glows=True) for x in places]


def _chimneys(sky: Sky) -> list[Shape]:
    shapes: list[Shape] = [Cuboid(0, -FOOTING, 10, FOOTING + 3, sky.city.base, 3)]
    for x, top in ((-3, 10), (-0.5, 12), (2, 9)):
        shapes.append(Lathed(x, [(0.75, 3), (0.45, top)], sky.city.light))
        shapes += [
            Lathed(x, [(0.6, y), (0.58, y + 0.4)], _dim(sky, WHITE, 0.2))
            for y in (top - 0.5, top - 1.5)
        ]
    return shapes + _furnace_mouths(sky, (-4, -3, -2, 1, 2, 3, 4), 1.2)


def _blast_furnace(sky: Sky) -> list[Shape]:
    iron = sky.city.light
    return [
        Cuboid(0, -FOOTING, 9, FOOTING + 2, sky.city.dark, 3),
        Lathed(-1.5, [(1.5, 2), (1.9, 4), (0.9, 8), (0.9, 9), (0.1, 9.3)], iron),
        *(
            Lathed(x, [(0.8, 2), (0.8, 6), (0.5, 6.6), (0.05, 6.8)], sky.city.base)
            for x in (2, 3.8)
        ),
        Strut((-1.5, 9), (0, 10.2), 0.45, iron),
        Strut((0, 10.2), (2, 6.6), 0.45, iron),
        Strut((-5.4, 2), (-2, 8.6), 0.3, sky.city.base),
        *(Cuboid(-1.5, y, 4, 0.14, _dim(sky, FIRE.deep, 0.5), 3.9) for y in (4, 5.6)),
        *_furnace_mouths(sky, (-2.3, -1.5, -0.7), 0.8),
    ]


def _cooling_towers(sky: Sky) -> list[Shape]:
    waist = [(2.6, -FOOTING), (2.5, 0), (1.7, 3), (1.35, 5), (1.55, 7)]
    return [
        Lathed(-2.6, waist, sky.city.light),
        Lathed(2.6, [(radius, min(y, y * 0.8)) for radius, y in waist], sky.city.base),
    ]


def _sign(sky: Sky, tubes: str, colours: tuple[str, str], top: float) -> list[Shape]:
    """A tower with a sign. `tubes` is its picture, with a letter for each of two colours."""
    shapes: list[Shape] = [
        Cuboid(0, -FOOTING, 4.6, FOOTING + top - 4, sky.city.base, 3),
        *(
            Cuboid(x, -FOOTING, 0.08, FOOTING + top - 4, _dim(sky, rgb(colours[1]), 0.4), 3.1, True)
            for x in (-2.2, 2.2)
        ),
        *(
            Cuboid(0, y, 3.4, 0.2, _dim(sky, sky.windows, 0.25), 3.1)
            for y in np.arange(-4, top - 4.5)
        ),
        *(Cuboid(x, top - 4, 0.15, 0.6, sky.city.light, 0.2) for x in (-1, 1)),
        Cuboid(0, top - 3.5, 3.8, 3.4, sky.city.deep, 0.4),
    ]
    for row, letters in enumerate(tubes.split()):
        for col, letter in enumerate(letters):
            if letter != ".":
                colour = _dim(sky, rgb(colours[letter == "b"]), 0.38)
                shapes.append(
                    Cuboid((col - 4) * 0.35, top - 0.75 - row * 0.35, 0.3, 0.3, colour, 0.5, True)
                )
    return shapes


_COCKTAIL = ".......b. aaaaaabaa .a...b.a. ..a.b.a.. ...a.a... ....a.... ....a.... ..aaaaa.."
_NOODLES = "..b..b... ...b..b.. ..b..b... aaaaaaaaa a.......a .a.....a. ..aaaaa.. ...aaa..."
_QUAVERS = "...aaaaaa ...a....a ...aaaaaa ...a....a ...a....a .bba..bba bbbb.bbbb .bb...bb."


def _radio_mast(sky: Sky) -> list[Shape]:
    paint = _dim(sky, WHITE, 0.25)
    levels = [(2 - y / 6.2, y) for y in range(-9, 13, 2)]
    shapes: list[Shape] = [Cuboid(0, 11, 0.3, 0.3, _dim(sky, RED.base, 0.6), 0.3, True)]
    for (wide, low), (narrow, high) in pairwise(levels):
        for side in (-1, 1):
            shapes.append(Strut((side * wide, low), (side * narrow, high), 0.14, paint))
            shapes.append(Strut((side * wide, low), (-side * narrow, high), 0.07, paint))
    return shapes


def _balloon(sky: Sky) -> list[Shape]:
    outline = [(0.4, 8), (1.3, 9.2), (1.75, 10.3), (1.65, 11.2), (1, 12), (0.05, 12.25)]
    paints = _dim(sky, RED.light, 0.4), _dim(sky, WHITE, 0.4)
    return [
        *(Lathed(0, outline[n : n + 2], paints[n % 2]) for n in range(len(outline) - 1)),
        *(Strut((x, 8), (x * 0.7, 7.3), 0.06, paints[1]) for x in (-0.35, 0.35)),
        Cuboid(0, 6.8, 0.7, 0.5, _dim(sky, GOLD.dark, 0.4), 0.7),
    ]


def _needle(sky: Sky) -> list[Shape]:
    stone = sky.city.light
    return [
        *(Cuboid(0, -FOOTING, 4 - n, FOOTING + 2 + 1.4 * n, stone, 3.5 - n) for n in range(4)),
        *(Cuboid(0, 1.3 + 1.4 * n, 3.5 - n, 0.2, sky.windows, 3.6 - n, True) for n in range(4)),
        Lathed(0, [(0.4, 6.2), (0.04, 10)], stone),
    ]


_DISTRICTS: dict[str, tuple[Callable[[Sky], list[Shape]], ...]] = {
    "docks": (_gantry_crane, _ship, _lighthouse),
    "foundry": (_chimneys, _cooling_towers, _blast_furnace),
    "neon": (
        partial(_sign, tubes=_COCKTAIL, colours=("#FF48B0", "#60F0A0"), top=11),
        partial(_sign, tubes=_NOODLES, colours=("#50E080", "#F8F0FF"), top=8),
        partial(_sign, tubes=_QUAVERS, colours=("#6080FF", "#FF48B0"), top=12),
    ),
    "spire": (_radio_mast, _needle, _balloon),
}


def _painted(shapes: list[Shape]) -> Pixels:
    """Light comes from the left."""
    pixels = blank(WIDTH * SIZE, (HEIGHT + FOOTING) * SIZE)

    def at(x: float, y: float) -> tuple[int, int]:
        return round((x + WIDTH / 2) * SIZE), round((HEIGHT - y) * SIZE)

    for shape in shapes:
        if isinstance(shape, Strut):
            stroke(pixels, at(*shape.start), at(*shape.end), shape.width * SIZE, shape.colour)
        elif isinstance(shape, Cuboid):
            x, y = at(shape.x - shape.width / 2, shape.foot + shape.height)
            width = round(shape.width * SIZE)
            fill_box(pixels, x, y, width, round(shape.height * SIZE), shape.colour)
            fill_box(pixels, x, y, width, 1, shaded(shape.colour, 1.2))
        else:
            radii, heights = zip(*shape.profile, strict=True)
            for y in range(at(0, heights[-1])[1], at(0, heights[0])[1]):
                half = round(float(np.interp(HEIGHT - y / SIZE, heights, radii)) * SIZE)
                x = at(shape.x, 0)[0]
                fill_box(pixels, x - half, y, 2 * half, 1, shape.colour)
                fill_box(pixels, x + half // 3, y, half - half // 3, 1, shaded(shape.colour, 0.8))
    return pixels


def _built(shapes: list[Shape]) -> Mesh:
    parts = []
    for shape in shapes:
        if isinstance(shape, Strut):
            parts.append(rod((*shape.start, 0), (*shape.end, 0), shape.width / 1.6, shape.colour))
        elif isinstance(shape, Cuboid):
            faces = (
                ["front"] if min(shape.width, shape.height) < 0.32 else ["front", "right", "top"]
            )
            block = box(shape.width, shape.height, shape.depth, shape.colour, faces=faces)
            block = block.moved(shape.x, shape.foot + shape.height / 2)
            parts.append(block.made_of(_LIT if shape.glows else MATTE))
        else:
            parts.append(lathe(shape.profile, shape.colour, 10).turned(x=-90).moved(shape.x))
    return joined(parts).moved(y=(FOOTING - HEIGHT) / 2)


def _look(shapes: Callable[[Sky], list[Shape]], sky: Sky) -> TileLook:
    def sprite(joins: Joins, variant: int) -> Pixels:
        return _painted(shapes(sky))

    return TileLook(sprite, lambda joins, variant: _built(shapes(sky)), material=_WALLS)


def landmark_looks(sky: Sky) -> dict[str, TileLook]:
    """Each is centred on its tile, which lies `(HEIGHT - FOOTING) / 2` above its foot."""
    district = _DISTRICTS.get(sky.landmarks, ())
    return {f"landmark-{number}": _look(shapes, sky) for number, shapes in enumerate(district)}
