"""The things that stand on a map. Each takes its colours from the region's palette."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from tilecade.models.core.colours import Colour, Ramp, rgb
from tilecade.models.core.pixels import Pixels, blank, fill_box, from_text, to_pixel

VARIANTS = 4


class MapPalette(NamedTuple):
    ground: Ramp
    plants: Ramp
    rock: Ramp
    # Roofs, flowers, crystals and lava.
    accent: Ramp
    road: Colour = rgb("#EBD29A")


# Draws one of its variants.
Motif = Callable[[MapPalette, int], Pixels]

_FIXED = {"w": rgb("#F6EEDC"), "v": rgb("#C4B4A0"), "t": rgb("#5C3A26"), "y": rgb("#FFE07A")}


def drawn(*variants: str) -> Motif:
    """From dark to light, 1 to 4 are plants, a to d rock and A to D the accent."""

    @cache
    def draw(palette: MapPalette, variant: int) -> Pixels:
        colours = zip(
            "1234abcdABCD", (*palette.plants, *palette.rock, *palette.accent), strict=True
        )
        return from_text(variants[variant % len(variants)], dict(colours) | _FIXED)

    return draw


def _peak(palette: MapPalette, height: int, cap: Ramp, cap_rows: int) -> Pixels:
    random, pixels = np.random.default_rng(height), blank(2 * height + 5, height)
    left = right = ridge = height + 2
    for y in range(height):
        for x in range(left, right + 1):
            ramp = cap if y < cap_rows + x * 7 % 3 - 1 else palette.rock
            lit = ramp.light if x - left < 2 else ramp.base
            pixels[y, x] = to_pixel(lit if x <= ridge else ramp.deep if x == right else ramp.dark)
        left, right = left - int(random.random() < 0.85), right + int(random.random() < 0.85)
        ridge += int(random.integers(-1, 2))
    return pixels


@cache
def mountain(palette: MapPalette, variant: int) -> Pixels:
    snow = Ramp(*map(rgb, ("#8E9CC8", "#B4C2E4", "#EEF4FF", "#FFFFFF")))
    return _peak(palette, 10 + 2 * variant, snow, 2 + variant)


@cache
def volcano(palette: MapPalette, variant: int) -> Pixels:
    pixels = _peak(palette, 13 + 2 * variant, palette.accent, 5)[3:]
    middle = pixels.shape[1] // 2
    for y in range(len(pixels) - 3):
        pixels[y, middle + (y // 2 + variant) % 3 - 1] = to_pixel(palette.accent.base)
    return pixels


@cache
def skyscraper(palette: MapPalette, variant: int) -> Pixels:
    height, rock = 12 + 3 * variant, palette.rock
    pixels = blank(10, height)
    fill_box(pixels, 0, 2, 10, height, rock.deep)
    fill_box(pixels, 0, 2, 7, height, rock.base)
    fill_box(pixels, 0, 2, 10, 2, rock.light)
    fill_box(pixels, 2 + variant, 0, 1, 3, palette.accent.base)
    for y in range(5, height - 1, 2):
        for x in (1, 3, 5, 8):
            fill_box(pixels, x, y, 1, 1, _FIXED["y"] if (x * y + variant) % 3 else rock.dark)
    return pixels


tree = drawn(
    "..3443.. .344433. 34443332 33433322 23333221 .222211. ..1t11.. ...t....",
    "..443.. .44333. 3433322 2333221 .22211. ...t...",
)
pine = drawn(
    "...4... ..432.. ..332.. .44322. ..321.. .43322. 4333221 .22111. ...t...",
    "..4.. .432. .332. 43321 .321. 33221 ..t..",
)
palm = drawn(".44.43.. 4334332. 3.232.22 ..2t.2.1 ...t.... ...t.... ....t... ....t...")
cactus = drawn("..4... ..32.4 4.32.3 3.3232 2332.. ..32.. ..21..", ".C. 432 332 321")
dead_tree = drawn("b..b... .b.b..b .bba.a. ..baa.. ...a... ...a... ..aaa..")
flowers = drawn(".D... DyD.C .2..2", "w...D 2.C.2 ..2..", ".43. 4332 2221")
boulder = drawn(".ddc.. dcccb. ccbbba .bbaa.", ".dc. dcbb cbba")
crystal = drawn("...D... ..DCB.. ..DCB.D D.DCBDB CBDCACB BACBABA", ".D.. DCB. DCBD CBAB")
house = drawn(
    "..DCCCC.. .DCCCCCB. DCCCCCBBB ABBBBBAAA .wwwwwvv. .wywtwvv. .wwwtwvv.",
    "...D.b. ..DCBa. .DCCBB. DCCBBBA .wwwvv. .wytvv. .wwtvv.",
)
turret = drawn("...tCC. ...tC.. d.dtc.b dddccbb .dccba. .dcyba. .dccba. .dccba. .dcaba. ddcabba")
column = drawn(
    "ddddddccb bccccbbba .dc...cb. .dc...cb. .dc...cb. .dc...cb. ddcb.dcbb",
    ".d.. .dc. .dc. .dc. .dc. ddcb",
)
crane = drawn(
    """...D......... DDDDDDDDDDDDD baCB.B.B.B.a. baBC.......a. ..CB.......a. ..BC......dcb
    ..CB......cba ..BC......... ..CB......... ..BC......... .bbaa........"""
)
factory = drawn(
    """.w......... ..w........ .DB........ .wv........ .CB........ .CB.d..d..d .CBdc.dc.dc
    ccccccccbba cycycyccbba cccccctcbba"""
)
crates = drawn(".DDDDC.. .CBCBA.. dddcDDDC cbcaCBCA cbcaCBCA")
