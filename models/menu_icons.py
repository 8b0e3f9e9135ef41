"""Small pictures that the shared menus use."""

from functools import cache
from math import tau

import numpy as np

from tilecade.models.core.colours import ramp, rgb
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    from_text,
    outlined,
    stroke,
    to_pixel,
)

_STAR = """
    .....o.....
    ....olo....
    ....olo....
    oooollboooo
    olllllbbbbo
    .ollbbbbbo.
    ..obbbbbo..
    ..obbbbbo..
    .obbbobbbo.
    .obbo.obbo.
    .ooo...ooo.
"""
_MEDAL = """
    .rrr...sss.
    ..rrr.sss..
    ...ooooo...
    ..olllbbo..
    .ollbbbbdo.
    .olbblbbdo.
    .olbllldbo.
    .obbbldbdo.
    .obbbbbddo.
    ..obddddo..
    ...ooooo...
"""
_OUTLINE = rgb("#0B0916")
_EMPTY = ramp("#4E4878 #221E40 #2A2650 #353060")
# By place: none, bronze, silver and gold.
_METALS = (
    _EMPTY,
    ramp("#5C2A14 #9A5226 #D2823C #F8C48A"),
    ramp("#454C6E #8792B4 #C6D0E6 #FFFFFF"),
    ramp("#8A4A0C #DB8A1A #FFD23C #FFF8C8"),
)
_RIBBONS = (
    _EMPTY,
    ramp("#0F4030 #1F7A50 #34B070 #D8FFE4"),
    ramp("#16286A #2A4CB0 #447CF0 #DCECFF"),
    ramp("#5A1024 #A82038 #EC4050 #FFE0D8"),
)


@cache
def star(won: bool) -> Pixels:
    """Filled when won and hollow when not, so that colour is not the only sign."""
    if won:
        return from_text(_STAR, {"o": rgb("#DB8A1A"), "b": rgb("#FFD23C"), "l": rgb("#FFF8C8")})
    hollow = rgb("#000000", 0)
    return from_text(_STAR, {"o": rgb("#6E6892"), "b": hollow, "l": hollow})


@cache
def big_star(won: bool) -> Pixels:
    """Each point has a lit facet and a shaded one."""
    metal, pixels = _METALS[3 if won else 0], blank(27, 27)
    ys, xs = np.indices((27, 27)) - np.array((14, 13))[:, None, None]
    turn = (np.arctan2(xs, -ys) + tau / 10) % (tau / 5) - tau / 10
    inside = np.hypot(xs, ys) * np.cos(np.abs(turn) - 1.13) <= 5.9
    pixels[inside] = to_pixel(metal.base)
    pixels[inside & (turn > 0)] = to_pixel(metal.dark)
    pixels[inside & (turn <= 0) & (xs + ys < -2)] = to_pixel(metal.light)
    return outlined(pixels, metal.deep)


@cache
def medal(place: int, large: bool = False) -> Pixels:
    """1 is bronze, 2 silver and 3 gold, each with that many pips. 0 is an empty place."""
    metal = _METALS[place]
    if not large:
        face = dict(zip("odbl", metal, strict=True))
        return from_text(_MEDAL, face | {"r": _RIBBONS[place].base, "s": _RIBBONS[place].dark})
    ribbon, pixels = _RIBBONS[place], blank(23, 28)
    for x, colour in ((17.0, ribbon.dark), (6.0, ribbon.base)):
        stroke(pixels, (x, -2), (11.5, 11), 6.5, colour)
        stroke(pixels, (x, -2), (11.5, 11), 1.4, ribbon.light)
    for x, y, radius, colour in (
        (11.5, 18, 10, metal.deep),
        (11.5, 17.5, 9, metal.dark),
        (11, 17, 8.3, metal.light),
        (11.5, 17.5, 7.7, metal.base),
        (11.5, 17.5, 6.5, metal.dark),
        (12, 18, 6, metal.base),
    ):
        disc(pixels, (x, y), radius, colour)
    for number in range(place):
        left = 12 - (3 * place) // 2 + 3 * number
        fill_box(pixels, left, 15, 2, 6, metal.deep)
        fill_box(pixels, left, 15, 1, 5, metal.light)
    return outlined(pixels, _OUTLINE)


@cache
def sparkle() -> Pixels:
    rows = "...y... ...y... ..ywy.. yywwwyy ..ywy.. ...y... ...y..."
    return from_text(rows, {"y": _METALS[3].base, "w": _METALS[3].light})
