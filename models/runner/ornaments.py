"""Each hall's decorations, in the wall's dim colours so that none is mistaken for a tile."""

from collections.abc import Callable
from math import cos, sin, tau

import numpy as np

from tilecade.models.core.colours import WHITE, Colour, blend, rgb
from tilecade.models.core.pixels import (
    Pixels,
    Point,
    blank,
    disc,
    fill_box,
    from_text,
    paste,
    stroke,
    to_pixel,
)
from tilecade.models.runner.palettes import TILE_PIXELS, Palette

_NIGHT = rgb("#27408C")

# The left half of a face.
_IDOL = """
    ..ll..ll..ll
    .lbbllbbllbb
    .lbbbbbbbbbb
    .lbkbkbkbkbk
    llbbbbbbbbbb
    lbkkkkkkkkkk
    lblllllllllb
    lblbbbbbbbbl
    lblbkkkkkbbl
    lblbkggekbbl
    kblbkkkkkbbl
    .klbbbbbbbll
    lblbbbbbbblb
    lglbbbbbbkkk
    lblbbbbbbbbb
    kklbbkkkkkkk
    ..lbbklklklk
    ..lbbkkkkkkk
    ..lbbbllllll
    ..kbbbbbbbbb
    ...kkkkkkkkk
"""

# Each is in the wall's deep (k), base (b) and light (l), and glints with the lamps' colour (g).
HANGINGS = {
    "chain": ".l. l.b l.b .l. .b. .l. l.b l.b .l. .b. .l. l.b l.b .l. .l. ..l l.l .l.",
    "vine": """
        lllbl.ll .lb.l.lb .l.lg.l. gl..l.lg .lb.b.l. .l.ll.b. .lg.l... ll..b... .l..lg.. .b..l...
        gl...... .l...... .lb..... .l...... .g......
    """,
    "moss": """
        llllllllllll blglllblllgl .lll.lb.lll. .bl..l..lbl. ..l..b...l.. ..l......l.. ..b......g..
        ............ ..g.........
    """,
    "icicles": """
        glllgllglllgl .glb.gl.glb.l .glb.g..glb.. .gl..l..gl... .gl......l... ..l......l...
        ..l.......... ..g..........
    """,
}


def hanging_sprite(text: str, palette: Palette, variant: int) -> Pixels:
    """Later variants are drawn further up into the ceiling."""
    shape = from_text(text, _letter_colours(palette))
    shape = shape[variant * len(shape) // 5 :, :: -1 if variant % 2 else 1]
    pixels = blank(TILE_PIXELS, TILE_PIXELS)
    paste(pixels, shape, 2 + 2 * variant, 0)
    return pixels


def vault_door(palette: Palette) -> Pixels:
    """Three tiles across."""
    wall, middle = palette.wall, (30, 31)
    pixels = blank(60, 60)
    bright = blend(wall.light, WHITE, 0.14)
    _raised_disc(pixels, middle, 28.5, wall.base, palette)
    for x, y in _around(middle, 25.5, 16):
        fill_box(pixels, round(x - 1), round(y - 1), 2, 2, bright)
    disc(pixels, middle, 23, wall.deep)
    _raised_disc(pixels, middle, 21, blend(wall.base, wall.light, 0.5), palette)
    for y in (19, 37):
        fill_box(pixels, 3, y, 13, 7, wall.deep)
        fill_box(pixels, 3, y, 12, 5, wall.light)
        fill_box(pixels, 3, y, 12, 1, bright)
    for radius, colour in ((13, wall.deep), (12, wall.base), (9.5, bright), (7.5, wall.deep)):
        disc(pixels, middle, radius, colour)
    for handle in _around(middle, 14, 6):
        stroke(pixels, middle, handle, 2, bright)
        disc(pixels, handle, 2, bright)
    _raised_disc(pixels, middle, 3.5, blend(wall.light, palette.lamp, 0.4), palette)
    return pixels


def _window(palette: Palette) -> Pixels:
    wall, pixels = palette.wall, blank(28, 38)
    for width, colour in ((26, wall.light), (24, wall.base), (20, wall.deep), (18, _NIGHT)):
        stroke(pixels, (14, 13), (14, 40), width, colour)
    for x, y in ((8, 12), (14, 8), (19, 14), (13, 24), (20, 28)):
        fill_box(pixels, x, y, 1, 1, blend(_NIGHT, WHITE, 0.6))
    for x, y, width, height in ((10, 4, 1, 30), (17, 4, 1, 30), (4, 19, 20, 1)):
        fill_box(pixels, x, y, width, height, wall.deep)
    for y, height, colour in ((33, 1, wall.light), (34, 3, wall.base), (37, 1, wall.deep)):
        fill_box(pixels, 0, y, 28, height, colour)
    return pixels


def _idol(palette: Palette) -> Pixels:
    half = from_text(_IDOL, _letter_colours(palette))
    face = np.concatenate([half, half[:, ::-1]], axis=1)
    # Every other row and column is doubled, which makes it half as large again.
    for axis in (0, 1):
        size = face.shape[axis]
        face = face.take((2 * np.arange(size * 3 // 2) + 1) // 3, axis)
    return face


def _drain(palette: Palette) -> Pixels:
    wall, pixels, middle = palette.wall, blank(30, 40), (15, 15)
    _raised_disc(pixels, middle, 13.5, wall.base, palette)
    for bolt in _around(middle, 11.5, 8):
        disc(pixels, bolt, 1, wall.light)
    disc(pixels, middle, 9.5, wall.deep)
    for x in (9, 13, 17, 21):
        fill_box(pixels, x, 7, 1, 16, wall.base)
    for x, length in enumerate((9, 14, 11, 19, 16, 19, 12, 17, 13, 8), 10):
        fill_box(pixels, x, 21, 1, length, blend(wall.light, palette.lamp, 0.12 + x % 3 * 0.1))
    return pixels


def _gears(palette: Palette) -> Pixels:
    wall, pixels = palette.wall, blank(44, 38)
    for middle, radius, teeth in (((15, 15), 11, 10), ((33, 27), 7, 7)):
        for tooth in _around(middle, radius + 1.5, teeth):
            _raised_disc(pixels, tooth, 2, wall.base, palette)
        _raised_disc(pixels, middle, radius, wall.base, palette)
        for gap in _around(middle, radius * 0.55, 5):
            disc(pixels, gap, radius * 0.22, blend(wall.deep, palette.lamp, 0.3))
        disc(pixels, middle, 1.6, wall.light)
    return pixels


def _crystals(palette: Palette) -> Pixels:
    wall, pixels = palette.wall, blank(32, 38)
    for width, colour in ((31, wall.light), (29, wall.base), (25, wall.deep)):
        stroke(pixels, (16, 16), (16, 40), width, colour)
    ys, xs = np.indices(pixels.shape[:2]) + 0.5
    for foot, top, lean in ((12, 17, -0.3), (20, 14, 0.25), (16, 7, 0)):
        aside = xs - foot - lean * (36 - ys)
        shard = np.abs(aside) < np.minimum(3.4, (ys - top) * 0.6)
        for side, glow in ((aside < 0, 0.5), (aside >= 0, 0.18)):
            pixels[shard & side] = to_pixel(blend(wall.light, palette.lamp, glow))
    for y, height, colour in ((34, 1, wall.light), (35, 3, wall.base)):
        fill_box(pixels, 0, y, 32, height, colour)
    return pixels


ORNAMENTS: dict[str, Callable[[Palette], Pixels]] = {
    "window": _window,
    "idol": _idol,
    "drain": _drain,
    "gears": _gears,
    "crystals": _crystals,
}


def shining_colours(palette: Palette) -> tuple[Colour, ...]:
    """The night sky, an idol's eyes, crystals, water and the fire behind the gears."""
    wall, lamp = palette.wall, palette.lamp
    glints = (blend(wall.light, lamp, amount) for amount in (0.18, 0.22, 0.32, 0.35, 0.5, 0.8))
    return _NIGHT, blend(_NIGHT, WHITE, 0.6), blend(wall.deep, lamp, 0.3), *glints


def _letter_colours(palette: Palette) -> dict[str, Colour]:
    wall = palette.wall
    glint, glow = (blend(wall.light, palette.lamp, amount) for amount in (0.35, 0.8))
    return {"k": wall.deep, "b": wall.base, "l": wall.light, "g": glint, "e": glow}


def _raised_disc(
    pixels: Pixels, middle: Point, radius: float, face: Colour, palette: Palette
) -> None:
    """Lit from the top left."""
    x, y = middle
    disc(pixels, (x + 0.8, y + 0.8), radius, palette.wall.deep)
    disc(pixels, (x - 0.6, y - 0.6), radius, palette.wall.light)
    disc(pixels, middle, radius - 0.3, face)


def _around(middle: Point, radius: float, count: int) -> list[Point]:
    angles = (tau * number / count for number in range(count))
    return [(middle[0] + radius * sin(each), middle[1] - radius * cos(each)) for each in angles]
