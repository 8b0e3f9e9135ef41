"""The program's icon: a T of five tiles, one for each game."""

import numpy as np

from tilecade.models.core.colours import Ramp, blend, ramp, rgb
from tilecade.models.core.pixels import Pixels, blank, fill_box, to_pixel

# By column and row.
_TILES = {
    (0, 0): ramp("#8A1F3C #D03A50 #FF6B6B #FFC2B0"),
    (1, 0): ramp("#9A520E #DB8A1A #FFD23C #FFF8C8"),
    (2, 0): ramp("#126B52 #25B072 #5CF2A0 #D2FFE0"),
    (1, 1): ramp("#1A3F94 #2C7BDC #52BEFF #CCF2FF"),
    (1, 2): ramp("#4E2296 #8446DC #B980FF #EAD6FF"),
}
_TOP, _BOTTOM, _RIM, _SHADOW = map(rgb, ("#3A3178", "#151229", "#6A5CC8", "#0B0918"))
_LARGEST_DRAWN = 64


def app_icon(size: int) -> Pixels:
    """The size is a multiple of 16. Small icons are drawn at their own size, to stay crisp."""
    if size > _LARGEST_DRAWN:
        return (
            app_icon(_LARGEST_DRAWN)
            .repeat(size // _LARGEST_DRAWN, 0)
            .repeat(size // _LARGEST_DRAWN, 1)
        )
    pixels = _background(size)
    side, margin, drop = size // 4, size // 8, size // 32
    for col, row in _TILES:
        x, y = margin + col * side, margin + row * side
        fill_box(pixels, x + drop, y + drop, side, side, _SHADOW)
    for (col, row), colours in _TILES.items():
        x, y = margin + col * side, margin + row * side
        pixels[y : y + side, x : x + side] = _tile(side, colours)
    return pixels


def _background(size: int) -> Pixels:
    pixels = blank(size, size)
    radius = size / 5
    beyond = (np.abs(np.indices((size, size)) + 0.5 - size / 2) - (size / 2 - radius)).clip(0)
    depth = radius - np.hypot(beyond[0], beyond[1])
    for y in range(size):
        pixels[y, depth[y] > 0] = to_pixel(blend(_TOP, _BOTTOM, y / size))
    pixels[(depth > 0) & (depth <= size // 32)] = to_pixel(_RIM)
    return pixels


def _tile(side: int, colours: Ramp) -> Pixels:
    pixels = blank(side, side, colours.dark)
    bevel = max(1, side // 8)
    ys, xs = np.indices((side, side))
    if side >= 8:
        pixels[xs + ys < side - 1] = to_pixel(colours.light)
        pixels[-1, :] = pixels[:, -1] = to_pixel(colours.deep)
        pixels[bevel : -bevel - 1, bevel : -bevel - 1] = to_pixel(colours.base)
    else:
        pixels[:-1, :-1] = to_pixel(colours.base)
        pixels[0, 0] = to_pixel(colours.light)
    return pixels
