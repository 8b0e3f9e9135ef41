"""What stands against the wall. Each is a few slabs, which give both its sprite and its solid."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

import numpy as np

from tilecade.models.core.colours import Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.materials import GLOWING
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    paste,
    side_by_side,
    stroke,
    to_pixel,
)
from tilecade.models.core.solids import card
from tilecade.models.dice.palettes import (
    BRASS,
    BRICK,
    COATS,
    CREAM,
    INK,
    LEAF,
    PROP_COLOURS,
    SLATE,
    STONE,
    TILE_PIXELS,
    WALNUT,
)
from tilecade.models.dice.relief import Block, block_faces

_FLAMES = """
    ....r....... .......r.... ...r........ ........r...
    ....rr...r.. ..r...rr.... ...rr..r.... .....r..r...
    ...ror...r.. ..r...ror... ...ror.rr... ....rr.rr...
    .r.roor.rr.. ..rr.roor.r. ..roor.ror.. .r..rorror..
    .rrooorror.. .rrorooorrr. ..rooorror.. .rrroooror..
    .rooyooooor. .roooyyooor. .rooyyooyor. .roooyoooor.
    .royyyoyyor. .royoyyyoor. .royyyyyyor. .royyyyoyor.
    .royYyyYyor. .royyYYyyor. .royYYyYyor. .royyYyYyor.
    vwwoyYYyowwv vwwoyYYyowwv vwwoyYYyowwv vwwoyYYyowwv
    .vvwwwwwwvv. .vvwwwwwwvv. .vvwwwwwwvv. .vvwwwwwwvv.
"""
_FLAME_FRAMES = 4
_ITEM_COLOURS = (COATS["red"], LEAF, BRASS, COATS["blue"], COATS["plain"], LEAF, BRICK)


class Slab(NamedTuple):
    """A box with a picture on its front. In pixels, from the foot of the wall."""

    front: Pixels
    material: Ramp
    bottom: int
    depth: int


def _plain(width: int, height: int, material: Ramp) -> Pixels:
    pixels = blank(width, height, material.dark)
    fill_box(pixels, 0, 0, width - 1, height - 1, material.light)
    fill_box(pixels, 1, 1, width - 2, height - 2, material.base)
    return pixels


def _ledge(width: int, material: Ramp, bottom: int, depth: int) -> Slab:
    return Slab(_plain(width, 2, material), material, bottom, depth)


def _bricks(width: int, height: int) -> Pixels:
    rows, cols = np.indices((height, width))
    along = cols + 3 * (rows // 3)
    pixels = blank(width, height, BRICK.base)
    pixels[(along // 6 * 5 + rows // 3 * 3) % 7 == 0] = to_pixel(BRICK.light)
    pixels[(rows % 3 == 2) | (along % 6 == 0)] = to_pixel(BRICK.dark)
    return pixels


@cache
def fireplace() -> list[Slab]:
    surround, chimney = _bricks(30, 18), _bricks(24, 38)
    for colour, radius in ((STONE.dark, 10), (INK, 8)):
        stroke(surround, (15, 11), (15, 20), 2 * radius, colour)
    disc(surround, (15, 18), 7, BRICK.deep)
    mirror = _plain(14, 11, BRASS)
    fill_box(mirror, 2, 2, 10, 7, STONE.dark)
    for left in (3, 7):
        stroke(mirror, (left, 8), (left + 4, 3), 1, STONE.light)
    paste(chimney, mirror, 5, 24)
    return [
        Slab(chimney, BRICK, 18, 5),
        Slab(surround, BRICK, 2, 9),
        _ledge(34, WALNUT, 20, 12),
        _ledge(34, SLATE, 0, 15),
    ]


def _cupboard(width: int, height: int) -> Pixels:
    pixels, doors = _plain(width, height, WALNUT), width // 10
    for left in range((width - 10 * doors) // 2 + 1, 10 * doors, 10):
        paste(pixels, _plain(8, height - 4, WALNUT)[::-1, ::-1], left, 2)
        fill_box(pixels, left + 3, height // 2 - 1, 2, 1, BRASS.base)
    return pixels


def _shelves(width: int, count: int) -> Pixels:
    pixels = _plain(width, 10 * count + 2, WALNUT)
    for shelf in range(count):
        fill_box(pixels, 2, 10 * shelf + 2, width - 4, 8, WALNUT.deep)
    return pixels


@cache
def bar() -> list[Slab]:
    shelves, glass = _shelves(30, 2), cycle(_ITEM_COLOURS)
    for foot in (10, 20):
        for left, colours in zip(range(4, 26, 5), glass, strict=False):
            height = 4 + (left + foot // 10) % 2
            fill_box(shelves, left, foot - height, 3, height, colours.base)
            fill_box(shelves, left + 1, foot - height - 2, 1, 2, colours.light)
            fill_box(shelves, left, foot - 3, 3, 1, CREAM)
    return [
        Slab(shelves, WALNUT, 14, 5),
        _ledge(34, WALNUT, 36, 7),
        Slab(_cupboard(32, 12), WALNUT, 0, 12),
        _ledge(34, SLATE, 12, 13),
    ]


@cache
def bookcase() -> list[Slab]:
    shelves, covers = _shelves(32, 3), cycle(_ITEM_COLOURS)
    for foot in (10, 20, 30):
        for left, colours in zip(range(3, 28, 3), covers, strict=False):
            height = 5 + (left * left + foot) % 7 % 3
            fill_box(shelves, left, foot - height, 2, height, colours.dark)
            fill_box(shelves, left, foot - height + 1, 2, 1, colours.light)
    return [
        Slab(shelves, WALNUT, 8, 8),
        _ledge(36, WALNUT, 40, 10),
        Slab(_cupboard(32, 8), WALNUT, 0, 10),
    ]


@cache
def clock() -> list[Slab]:
    hood, trunk = _plain(14, 14, WALNUT), _plain(10, 16, WALNUT)
    disc(hood, (7, 7), 5.5, BRASS.dark)
    disc(hood, (7, 7), 4.5, CREAM)
    for tip in ((7.5, 3.5), (5, 6)):
        stroke(hood, (7.5, 7.5), tip, 1, INK)
    fill_box(trunk, 2, 1, 6, 14, WALNUT.deep)
    fill_box(trunk, 4, 1, 1, 10, BRASS.dark)
    disc(trunk, (5, 11), 2, BRASS.base)
    return [
        Slab(trunk, WALNUT, 7, 6),
        Slab(hood, WALNUT, 23, 8),
        Slab(_cupboard(14, 7), WALNUT, 0, 8),
    ]


def furniture_sprite(slabs: Sequence[Slab]) -> Pixels:
    width = max(slab.front.shape[1] for slab in slabs)
    pixels = blank(width, max(slab.bottom + len(slab.front) for slab in slabs))
    for front, _, bottom, _ in slabs:
        paste(pixels, front, (width - front.shape[1]) // 2, len(pixels) - bottom - len(front))
    return pixels


def furniture_solid(slabs: Sequence[Slab]) -> Mesh:
    """In pixels, against a wall that still lies face up."""
    fronts, sides = [], []
    for front, material, bottom, depth in slabs:
        height, width = front.shape[:2]
        fronts.append(card(front, width, height).moved(y=bottom + height / 2, z=depth))
        # A block's middle is in the wall, so half of it shows.
        block = Block(-width // 2, -bottom - height, width, height, 2 * depth, material.base)
        sides += [(block, "left"), (block, "right"), (block._replace(colour=material.light), "top")]
    return joined([*fronts, block_faces(sides)])


def _flames(pose: str, frame: int) -> Pixels:
    return side_by_side(_FLAMES, PROP_COLOURS | {"r": COATS["red"].base}, _FLAME_FRAMES)[frame]


def _flames_solid(pose: str, frame: int) -> Mesh:
    return card(_flames(pose, frame), 14, 13).scaled(1 / TILE_PIXELS).turned(x=70)


FIRE = FigureLook(_flames, _flames_solid, {"": _FLAME_FRAMES}, GLOWING)
