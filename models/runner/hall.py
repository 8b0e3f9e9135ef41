"""The hall that a level stands in: its wall, pillars, arches and lamps.

Without real light the wall is the sky's colour, which costs nothing to draw. Painted stones then
stand in for it, round each lamp and in a few loose patches.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from math import hypot

import numpy as np

from tilecade.models.core.colours import WHITE, Colour, Ramp, blend, rgb
from tilecade.models.core.looks import FigureLook, Joins, TileLook, flat_tile
from tilecade.models.core.materials import GLOSSY, MATTE, Material
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, blank, fill_box, paste, side_by_side, to_pixel
from tilecade.models.core.solids import box, cut_out, extruded, lathe, rod
from tilecade.models.runner.ornaments import (
    HANGINGS,
    ORNAMENTS,
    hanging_sprite,
    shining_colours,
    vault_door,
)
from tilecade.models.runner.palettes import TILE_PIXELS as SIZE
from tilecade.models.runner.palettes import Palette
from tilecade.models.runner.tiles import BACK, FRONT

# Tiles from one pillar to the next, and from the crown of an arch down to its pillars.
BAY = 7
ARCH_RISE = 3
# The real wall is just behind what is painted on it.
WALL_Z = BACK - 0.1
ARCH_SLICES = tuple(f"arch {column}" for column in range(BAY))

_STONE_WIDTH, _STONE_HEIGHT = 12, 6
_PILLAR_WIDTH = 12
_PILLAR_DEPTH = 0.42
_WALL_STONES = (12, 20)  # across and down, before the wall repeats
# Mixed into the wall, so that it takes the colour of whatever lights it.
_GREY = rgb("#77726E")
_FIRE = Material(glow=3)

_FLAMES = """
    ..d.. ...d. .d...
    ..dd. ..dd. .dd..
    .dbd. .dbd. .dbdd
    dblbd .dlbd dblbd
    dblbd dblbd dblbd
    .dbd. .dbd. .dbd.
"""

# How much lamplight tints the stones nearest to it.
_LAMP_TINT = 0.34
_ARCH_STONES = 15
_ORNAMENT_GLOW = 2
_FLAME_FRAMES = 3


def _stone(pixels: Pixels, x: int, y: int, face: Colour, edge: Colour) -> None:
    fill_box(pixels, x, y, _STONE_WIDTH - 1, _STONE_HEIGHT - 1, face)
    fill_box(pixels, x, y, _STONE_WIDTH - 2, 1, edge)


@cache
def wall_texture(wall: Ramp) -> Pixels:
    random, (across, down) = np.random.default_rng(0), _WALL_STONES
    pixels = blank(across * _STONE_WIDTH, down * _STONE_HEIGHT, blend(wall.dark, _GREY, 0.1))
    for row in range(down):
        y = row * _STONE_HEIGHT
        for x in range(0, across * _STONE_WIDTH, _STONE_WIDTH):
            face = blend(blend(wall.dark, wall.light, random.uniform(0.3, 0.75)), _GREY, 0.22)
            _stone(pixels, x, y, face, blend(face, _GREY, 0.08))
            chip_x, chip_y = random.integers(_STONE_WIDTH - 2), random.integers(1, _STONE_HEIGHT)
            fill_box(pixels, x + int(chip_x), y + int(chip_y), 2, 1, blend(face, wall.dark, 0.4))
        course = pixels[y : y + _STONE_HEIGHT]
        course[:] = np.roll(course, row % 2 * _STONE_WIDTH // 2 + random.integers(-1, 2), axis=1)
    return pixels


def _loose_stones(wall: Ramp, variant: int) -> Pixels:
    pixels = blank(2 * _STONE_WIDTH, 2 * _STONE_HEIGHT)
    patch = ([(0, 0), (6, 6)], [(6, 0), (0, 6), (12, 6)], [(0, 0), (12, 0), (6, 6)], [(9, 3)])
    for x, y in patch[variant]:
        _stone(pixels, x, y, blend(wall.dark, wall.base, 0.6), wall.base)
    return pixels


def _lamplight(palette: Palette, variant: int) -> Pixels:
    """It fades a stone at a time, so it has no edge to see."""
    wall, random = palette.wall, np.random.default_rng(variant)
    width, height = 5 * _STONE_WIDTH, 7 * _STONE_HEIGHT
    pixels = blank(width, height)
    for brick_row, y in enumerate(range(0, height, _STONE_HEIGHT)):
        first = 0 if brick_row % 2 else _STONE_WIDTH // 2
        for x in range(first, width - _STONE_WIDTH + 1, _STONE_WIDTH):
            away = hypot((2 * x + _STONE_WIDTH) / width - 1, (2 * y + _STONE_HEIGHT) / height - 1)
            light = 1.08 - away + random.uniform(-0.07, 0.07)
            if light > 0:
                unlit = blend(wall.dark, wall.light, min(1, 0.2 + light))
                face = blend(unlit, palette.lamp, _LAMP_TINT * light**1.5)
                _stone(pixels, x, y, face, blend(face, palette.lamp, 0.04 + 0.15 * light))
    return pixels


def _lamp(palette: Palette, pose: str, frame: int) -> Pixels:
    glow, iron = palette.lamp, palette.wall.deep
    letters = {"d": blend(glow, palette.wall.base, 0.2), "b": glow, "l": blend(glow, WHITE, 0.8)}
    pixels = blank(7, 13)
    paste(pixels, side_by_side(_FLAMES, letters, _FLAME_FRAMES)[frame], 1, 0)
    for x, y, width, height in ((0, 6, 7, 2), (2, 8, 3, 2), (3, 10, 1, 3)):
        fill_box(pixels, x, y, width, height, iron)
    return pixels


def _lamp_solid(palette: Palette, pose: str, frame: int) -> Mesh:
    """A flame in an iron cup, on a bracket."""
    iron, out = blend(palette.wall.deep, _GREY, 0.35), BACK + 0.38
    flame = extruded(_lamp(palette, pose, frame)[:6], 1.25 / SIZE, 0.12).made_of(_FIRE)
    cup = lathe([(0.05, -0.2), (0.17, -0.04), (0.2, 0.02), (0, 0.02)], iron, 6).turned(x=-90)
    bracket = rod((0, -0.45, BACK), (0, -0.17, out), 0.05, iron)
    return flame.moved(y=0.2, z=out) + cup.moved(z=out) + bracket


def _pillar(wall: Ramp, joins: Joins, variant: int) -> Pixels:
    """Its capital and its base are wider than its shaft."""
    ends = [y for y, continues in ((0, joins.top), (SIZE - 5, joins.bottom)) if not continues]
    width = _PILLAR_WIDTH + 4 * bool(ends)
    pixels, left = blank(width, SIZE), (width - _PILLAR_WIDTH) // 2
    fill_box(pixels, left, 0, _PILLAR_WIDTH, SIZE, wall.base)
    fill_box(pixels, left + _PILLAR_WIDTH - 2, 0, 2, SIZE, wall.deep)
    for x in (0, 4, 7):
        fill_box(pixels, left + x, 0, 1, SIZE, blend(wall.base, wall.light, 1 - x / 10))
    for y in ends:
        fill_box(pixels, 0, y, width, 5, wall.deep)
        fill_box(pixels, 0, y, width - 1, 4, wall.base)
        fill_box(pixels, 0, y, width - 1, 1, wall.light)
    return pixels


def _pillar_solid(wall: Ramp, joins: Joins, variant: int) -> Mesh:
    depth = BACK + _PILLAR_DEPTH - WALL_Z
    sides = box(_PILLAR_WIDTH / SIZE, 1, depth, wall.base, faces=("left", "right"))
    front = _on_the_wall(_pillar(wall, joins, variant), _PILLAR_DEPTH)
    return front + sides.moved(z=WALL_Z + depth / 2)


@cache
def _arch(wall: Ramp) -> Pixels:
    """From the middle of one pillar to the middle of the next."""
    width, height, thickness = BAY * SIZE, ARCH_RISE * SIZE - SIZE // 2, 7
    ys, xs = np.indices((height, width)) + 0.5
    across, up = xs - width / 2, height - ys
    outer = np.hypot(across / (width / 2 + 1), up / height)
    inner = np.hypot(across / (width / 2 + 1 - thickness), up / (height - thickness))
    joints = np.arctan2(up / height, across / (width / 2)) / np.pi * _ARCH_STONES % 1 < 0.1
    pixels, ring = blank(width, height), (outer <= 1) & (inner > 1)
    pixels[ring] = to_pixel(wall.base)
    pixels[ring & (outer > 0.98)] = to_pixel(wall.light)
    pixels[ring & (joints | (inner < 1.025))] = to_pixel(wall.deep)
    return pixels


def _arch_slice(wall: Ramp, column: int, variant: int) -> Pixels:
    """A whole arch would be one card, nearly all clear. A slice is centred on the pillars' tops."""
    whole = np.roll(_arch(wall), SIZE // 2, axis=1)
    return np.pad(whole[:, column * SIZE :][:, :SIZE], ((0, len(whole) - SIZE), (0, 0), (0, 0)))


def _stone_block(wall: Ramp, joins: Joins, variant: int) -> Pixels:
    """The side walls and the foundation: stronger than the hall, and duller than the level."""
    pixels = blank(SIZE, SIZE, wall.deep)
    face = blend(wall.base, wall.light, 0.85)
    for x, y in ((0, 0), (-10, 10), (10, 10)):
        fill_box(pixels, x, y, 19, 9, wall.base)
        fill_box(pixels, x, y, 18, 8, face)
        fill_box(pixels, x, y, 18, 1, blend(face, WHITE, 0.12))
    return pixels


def _stone_block_solid(wall: Ramp, joins: Joins, variant: int) -> Mesh:
    faces = ["front", *(side for side in joins.open_sides if side != "bottom")]
    block = box(1, 1, FRONT - BACK, texture=_stone_block(wall, joins, variant), faces=faces)
    return block.moved(z=(FRONT + BACK) / 2)


def _on_the_wall(sprite: Pixels, depth: float) -> Mesh:
    """A card cropped to what shows, `depth` tiles out from the wall."""
    return cut_out(sprite, 1 / SIZE).moved(z=BACK + depth)


def _flat(
    sprite: Callable[[int], Pixels], depth: float, variants: int = 1, material: Material = MATTE
) -> TileLook:
    return replace(flat_tile(sprite, 1 / SIZE, variants, BACK + depth), material=material)


def hall_tiles(palette: Palette) -> dict[str, TileLook]:
    wall, hanging = palette.wall, HANGINGS[palette.hanging]
    shining = Material(glow=_ORNAMENT_GLOW, only=shining_colours(palette))
    return {
        "stones": replace(_flat(partial(_loose_stones, wall), 0, variants=4), stand_in=True),
        "lamplight": replace(_flat(partial(_lamplight, palette), 0.02, variants=2), stand_in=True),
        "ornament": _flat(
            lambda variant: ORNAMENTS[palette.ornament](palette), 0.06, material=shining
        ),
        "door": _flat(lambda variant: vault_door(palette), 0.1, material=GLOSSY),
        "hanging": _flat(partial(hanging_sprite, hanging, palette), 0.9, variants=3),
        "stone-block": TileLook(
            partial(_stone_block, wall), partial(_stone_block_solid, wall), "stone-block"
        ),
        "pillar": TileLook(partial(_pillar, wall), partial(_pillar_solid, wall), "pillar"),
        **{
            name: _flat(partial(_arch_slice, wall, column), _PILLAR_DEPTH)
            for column, name in enumerate(ARCH_SLICES)
        },
    }


def lamp_look(palette: Palette) -> FigureLook:
    return FigureLook(partial(_lamp, palette), partial(_lamp_solid, palette), {"": _FLAME_FRAMES})
