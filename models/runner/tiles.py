"""Bricks, blocks, ladders and bars."""

from functools import cache, partial

import numpy as np

from tilecade.models.core.colours import Ramp, blend
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import GLOSSY, MATTE, Material
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, fill_box, to_pixel
from tilecade.models.core.solids import bevelled_block, box
from tilecade.models.runner.palettes import TILE_PIXELS as SIZE
from tilecade.models.runner.palettes import Palette

# Where things stand in depth, in tiles. Figures are at 0.
FRONT = 0.36
BACK = -0.95
LADDER_DEPTH = -0.22
BAR_HEIGHT = 0.35

BRICK_ROW_PIXELS = 5

# What is thin and can be held never fades into the dark.
_READABLE = Material(glow=0.85, gloss=0.4)
_ESCAPE = Material(glow=1.3)
_CHIPPED_BRICK_CHANCE = 0.4
# Of a block in 2.5D: its bevel in tiles, and its brightness at the back.
_BEVEL, _BACK_BRIGHTNESS = 0.07, 0.5


def brick_sprite(ramp: Ramp, joins: Joins, variant: int) -> Pixels:
    return _with_edges(_brickwork(ramp, variant), ramp, joins)


def solid_sprite(ramp: Ramp, joins: Joins, variant: int) -> Pixels:
    return _with_edges(_riveted_plate(ramp, variant), ramp, joins)


@cache
def _brickwork(ramp: Ramp, variant: int) -> Pixels:
    random = np.random.default_rng(variant)
    pixels = blank(SIZE, SIZE, ramp.deep)
    for brick_row, y in enumerate(range(0, SIZE, BRICK_ROW_PIXELS)):
        for x in range(-5 * (brick_row % 2), SIZE, 10):
            # A brick that two tiles share must be the same shade in both.
            shared = x < 0 or x + 10 > SIZE
            face = blend(ramp.base, ramp.dark, 0.15 if shared else random.choice([0, 0, 0.3, 0.6]))
            fill_box(pixels, x, y, 9, 4, face)
            fill_box(pixels, x, y + 3, 9, 1, ramp.dark)
            fill_box(pixels, x, y, 8, 1, blend(face, ramp.light, 0.55))
            if random.random() < _CHIPPED_BRICK_CHANCE:
                fill_box(pixels, x + int(random.integers(1, 7)), y + 2, 2, 1, ramp.dark)
    return pixels


@cache
def _riveted_plate(ramp: Ramp, variant: int) -> Pixels:
    pixels = blank(SIZE, SIZE, ramp.deep)
    fill_box(pixels, 0, 0, 19, 19, ramp.dark)
    fill_box(pixels, 0, 0, 18, 18, blend(ramp.base, ramp.light, 0.6))
    fill_box(pixels, 1, 1, 17, 17, ramp.base)
    for x in (2, 15):
        for y in (2, 15):
            fill_box(pixels, x, y, 2, 2, ramp.deep)
            fill_box(pixels, x, y, 1, 1, ramp.light)
    sheen = blend(ramp.base, ramp.light, 0.3)
    for step in range(4 + variant):
        fill_box(pixels, 5 + step + variant, 9 + 2 * variant - step, 2, 1, sheen)
    return pixels


def _with_edges(face: Pixels, ramp: Ramp, joins: Joins) -> Pixels:
    pixels = face.copy()
    if not joins.left:
        pixels[:, 0] = to_pixel(ramp.dark)
    if not joins.right:
        pixels[:, -1] = to_pixel(ramp.deep)
    if not joins.top:
        pixels[0] = to_pixel(ramp.light)
    return pixels


def block_solid(face: Pixels, side: Pixels, joins: Joins) -> Mesh:
    block = bevelled_block(face, FRONT - BACK, _BEVEL, joins.open_sides, side).moved(z=FRONT)
    return block.shaded(lambda x, y, z: np.interp(z, (BACK, FRONT), (_BACK_BRIGHTNESS, 1.0)))


@cache
def side_texture(ramp: Ramp) -> Pixels:
    """The top and sides of a block: paler than its face, so that floors stand out."""
    pixels = blank(SIZE, SIZE, ramp.dark)
    for y in (0, 10):
        for x in range(-y // 2, SIZE, 10):
            fill_box(pixels, x, y, 9, 9, blend(ramp.base, ramp.light, 0.75 - y / 40))
    return pixels


def ladder_sprite(ramp: Ramp, joins: Joins, variant: int) -> Pixels:
    pixels = blank(SIZE, SIZE)
    for y in range(1, SIZE, 5):
        fill_box(pixels, 4, y, 12, 1, ramp.base)
        fill_box(pixels, 4, y + 1, 12, 1, ramp.dark)
    for x in (2, 16):
        fill_box(pixels, x, 0, 1, SIZE, ramp.base)
        fill_box(pixels, x + 1, 0, 1, SIZE, ramp.dark)
        pixels[1::5, x] = to_pixel(ramp.light)
        if not joins.top:
            fill_box(pixels, x - 1, 0, 4, 1, ramp.light)
        if not joins.bottom:
            fill_box(pixels, x - 1, SIZE - 1, 4, 1, ramp.dark)
    return pixels


def ladder_solid(ramp: Ramp, joins: Joins, variant: int) -> Mesh:
    sides = ["front", "left", "right"] + ([] if joins.top else ["top"])
    rail = box(0.1, 1, 0.16, blend(ramp.base, ramp.dark, 0.35), faces=sides)
    rung = box(0.6, 0.075, 0.1, ramp.base, faces=["front", "top"])
    parts = [rail.moved(-0.35), rail.moved(0.35), *(rung.moved(y=0.42 - n / 4) for n in range(4))]
    return joined(parts).moved(z=LADDER_DEPTH)


def bar_sprite(ramp: Ramp, joins: Joins, variant: int) -> Pixels:
    pixels = blank(SIZE, SIZE)
    pixels[2], pixels[3] = to_pixel(ramp.base), to_pixel(ramp.dark)
    pixels[2, 1::5] = to_pixel(ramp.light)
    for x, continues in ((0, joins.left), (SIZE - 2, joins.right)):
        if not continues:
            fill_box(pixels, x, 0, 2, 6, ramp.dark)
            fill_box(pixels, x, 0, 1, 5, ramp.light)
    return pixels


def bar_solid(ramp: Ramp, joins: Joins, variant: int) -> Mesh:
    parts = [box(1, 0.1, 0.1, ramp.base, faces=("front", "top", "bottom")).turned(x=-30)]
    for x, continues in ((-0.44, joins.left), (0.44, joins.right)):
        if not continues:
            parts.append(box(0.12, 0.14, 0.1 - BACK, ramp.dark).moved(x, 0, (0.1 + BACK) / 2))
    return joined(parts).moved(y=BAR_HEIGHT)


def tile_looks(palette: Palette) -> dict[str, TileLook]:
    def masonry(ramp: Ramp, smooth: bool) -> TileLook:
        sprite = partial(solid_sprite if smooth else brick_sprite, ramp)

        def solid(joins: Joins, variant: int) -> Mesh:
            side = solid_sprite(ramp, Joins(), 0) if smooth else side_texture(ramp)
            return block_solid(sprite(joins, variant), side, joins)

        return TileLook(
            sprite,
            solid,
            family="masonry",
            variants=2 if smooth else 4,
            material=GLOSSY if smooth else MATTE,
        )

    def ladder(ramp: Ramp, material: Material) -> TileLook:
        return TileLook(
            partial(ladder_sprite, ramp), partial(ladder_solid, ramp), "ladder", material=material
        )

    brick = masonry(palette.brick, smooth=False)
    return {
        "brick": brick,
        "false-floor": brick,
        "solid": masonry(palette.solid, smooth=True),
        "ladder": ladder(palette.ladder, _READABLE),
        "escape-ladder": ladder(palette.escape, _ESCAPE),
        "bar": TileLook(
            partial(bar_sprite, palette.bar),
            partial(bar_solid, palette.bar),
            "bar",
            material=_READABLE,
        ),
    }
