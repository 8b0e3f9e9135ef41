"""Shrubs, trees and rocks that stand behind the ground in the 2.5D view, as flat cut-outs.

Distance is painted in, as a blend toward the haze. It also tells them from what can be felled.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tilecade.models.core.colours import Ramp, ramp
from tilecade.models.core.looks import TileLook, solid_tile
from tilecade.models.core.materials import Material
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, fill_box, paste, stroke, to_pixel, to_pixels
from tilecade.models.core.solids import cut_out
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.ground import BACK
from tilecade.models.sandbox.palettes import PIXEL, TILE_PIXELS

VARIANTS = 3


class DepthRow(NamedTuple):
    name: str
    z: float
    haze: float
    # Tiles that its foot lies below the ground, whose far edge has to hide it.
    sunk: float


SHRUBS = DepthRow("shrubs", BACK - 0.2, 0.1, 0.3)
NEAR_TREES = DepthRow("near", BACK - 1.2, 0.17, 0.6)
FAR_TREES = DepthRow("far", BACK - 2.6, 0.3, 1.2)

_BLOSSOM = ramp("#8C4A78 #C46E98 #EE9FB8 #FFD6DE")
_LIME = ramp("#2F6B3A #4F9440 #86BE4A #C4E06E")
_NEEDLES = ramp("#0F3336 #17503F #26724A #4A9A58")
# Degrees. Turned a little, cut-outs overlap like shingles and never share a plane.
_OVERLAP_ANGLE = 3
_BERRIES = 9  # to a bush, at the most

# Across, down and radius, in pixels.
Puff = tuple[float, float, float]
Drawing = Callable[[int], Pixels]


def grove_name(biome: str, depth_row: DepthRow) -> str:
    return f"grove/{biome}/{depth_row.name}"


def _heap(pixels: Pixels, puffs: Sequence[Puff], material: Ramp, rough: float = 1) -> None:
    """Each puff is lit from the upper left, and its shades and its edge break up into leaves."""
    ys, xs = np.indices(pixels.shape[:2], np.float32)
    clumps = np.random.default_rng(len(puffs)).uniform(-rough, rough, xs.shape)
    leaves = clumps[ys.astype(int) // 2, (xs + ys // 2 % 2).astype(int) // 2]
    palette = to_pixels(material)
    for x, y, radius in puffs:
        inside = np.hypot(xs - x, 1.15 * (ys - y)) < radius + leaves
        light = 1.9 - (0.6 * (xs - x) + 1.5 * (ys - y)) / radius + 0.5 * leaves
        pixels[inside] = palette[light[inside].clip(0, 3).astype(int)]


def _mound(material: Ramp, rough: float, variant: int) -> Pixels:
    pixels, random = blank(48, 26), np.random.default_rng(variant)
    tops = [(x, random.uniform(11, 19), random.uniform(6, 9)) for x in (16, 31, 23)]
    _heap(pixels, [*tops, (10, 23, 8), (38, 23, 8), (24, 25, 9)], material, rough)
    return pixels


def _bush(material: Ramp, dots: Sequence[Ramp], variant: int) -> Pixels:
    """In flower or in berry."""
    pixels, dot = _mound(material, 1, variant), dots[variant % len(dots)]
    for x, y in np.random.default_rng(variant).integers((5, 8), (43, 21), (_BERRIES, 2)):
        if pixels[y - 1, x, 3]:
            fill_box(pixels, x, y, 2, 2, dot.base)
            fill_box(pixels, x, y, 1, 1, dot.light)
    return pixels


def _broadleaf(crowns: Sequence[Ramp], height: int, variant: int) -> Pixels:
    pixels, random = blank(42, height + 5 * variant), np.random.default_rng(variant + height)
    fill_box(pixels, 19, 24, 4, len(pixels), p.BARK.dark)
    fill_box(pixels, 19, 36, 2, len(pixels), p.BARK.light)
    for side in (-1, 1):
        stroke(pixels, (21, 38 + 2 * side), (21 + 8 * side, 27), 2, p.BARK.dark)
    places = ((29, 24), (12, 24), (21, 25), (29, 15), (21, 10), (12, 16), (20, 18))
    puffs = [(x + random.uniform(-2, 2), y, random.uniform(7, 9.5)) for x, y in places]
    _heap(pixels, puffs, crowns[variant % len(crowns)])
    return pixels


def _fir(snowy: bool, height: int, variant: int) -> Pixels:
    pixels, tier = blank(34, height + 7 * variant), 9
    ys, xs = np.indices(pixels.shape[:2])
    aside = xs - 16.5
    # Boughs droop toward their tips, and have ragged hems.
    drop = ys - np.abs(aside) * 0.3 + (xs * 7 + variant) % 3
    tiers, down = np.divmod(drop.clip(0), tier)
    reach = np.minimum(0.45 * ys + 0.6, 1.5 + 1.7 * tiers + 0.6 * down)
    boughs = (np.abs(aside) < reach) & (drop < len(pixels) - 13)
    shades = (1 + (aside < 2) + (aside < -reach / 2) - (down < 2.5)).clip(0, 3)
    fill_box(pixels, 15, 20, 4, len(pixels), p.BARK.dark)
    pixels[boughs] = to_pixels(_NEEDLES)[shades[boughs]]
    if snowy:
        laden = boughs & (down > 4.5)
        pixels[laden] = to_pixels(p.SNOW)[shades[laden].clip(1, 3)]
    return pixels


def _butte(height: int, variant: int) -> Pixels:
    pixels, random = blank(56, height + 9 * variant), np.random.default_rng(variant)
    ys, xs = np.indices(pixels.shape[:2])
    beds = (ys + xs // 13 % 2) // 5
    ledges = random.integers(0, 3, (2, beds.max() + 1))
    scree = (ys - len(pixels) + 32).clip(0) * 0.45
    aside, half = xs - 28, 14 - 4 * variant + np.minimum(ys, 3) + scree
    rock = (-aside < half - ledges[0, beds]) & (aside < half - ledges[1, beds])
    shaded = aside > half * 0.3 + 2 * ledges[0, beds]
    shades = np.where(ys < 2, 3, 3 - shaded - (beds % 3 == 1) - ((ys + xs // 13 % 2) % 10 == 9))
    pixels[rock] = to_pixels(p.SANDSTONE)[shades[rock]]
    return pixels


def _palm(variant: int) -> Pixels:
    pixels, lean = blank(44, 50 + 5 * variant), (4, -5, 3)[variant]
    for y in range(13, len(pixels), 2):
        x = round(21 + lean * (1 - 2 * ((y - 13) / (len(pixels) - 13)) ** 0.6))
        fill_box(pixels, x, y, 3, 2, p.WOOD.dark)
        fill_box(pixels, x, y, 2, 1, p.WOOD.light)
    fronds = ((-11, -0.3), (11, -0.2), (16, 0.7), (-16, 0.8), (10, 1.5), (-9, 1.6))
    along, (reach, rise) = np.linspace(0, 1, 17), np.array(fronds).T[..., None]
    xs = (22 + lean + reach * along).round().astype(int)
    ys = (13 + 13 * along * (along - rise)).round().astype(int)
    for down in range(1, 5):
        hanging = down < 4.5 - 3 * along - xs % 2
        pixels[ys[hanging] + down, xs[hanging]] = to_pixel(p.GRASS.dark)
    pixels[ys, xs] = to_pixel(p.GRASS.light)
    return pixels


def _drift(cover: Ramp, stone: Ramp, variant: int) -> Pixels:
    """Snow or sand, blown against boulders."""
    pixels = blank(48, 26)
    if variant:
        _heap(pixels, [(12 + 9 * variant, 17, 4 + 2 * variant), (15, 20, 5)], stone, 0.4)
    ys, xs = np.indices((12, 48))
    below = ys - np.abs(xs - 18 - 5 * variant) ** 1.5 / 12
    shades = np.where(xs > 19 + 5 * variant + ys + (xs + ys) % 2 * 2, 1, 3 - (below > 2))
    paste(pixels, to_pixels(cover)[shades] * (below >= 0)[..., None], 0, 14)
    return pixels


# For each biome: its shrubs, its near trees and its far ones.
_GROVES: dict[str, tuple[Drawing, Drawing, Drawing]] = {
    "meadow": (
        partial(_bush, p.GRASS, (p.SNOW, p.GRASS, p.GOLD)),
        partial(_broadleaf, (_BLOSSOM, _LIME, p.GRASS), 50),
        partial(_broadleaf, (p.LEAF, _LIME), 54),
    ),
    "forest": (
        partial(_bush, p.LEAF, (p.LEAF, p.RED)),
        partial(_fir, False, 56),
        partial(_fir, False, 64),
    ),
    "desert": (partial(_drift, p.SAND, p.SANDSTONE), _palm, partial(_butte, 44)),
    "tundra": (partial(_drift, p.SNOW, p.STONE), partial(_fir, True, 52), partial(_fir, True, 60)),
}


# It is painted in its own light, so a shadow that falls on it is faint.
_FOLIAGE = Material(glow=0.8)


def _cut_out(draw: Drawing, depth_row: DepthRow, variant: int) -> Mesh:
    """It stands on the floor of its cell. In strips, it crops closer and packs into the atlas."""
    pixels = draw(variant)
    pixels[..., :3] = pixels[..., :3] * (1 - depth_row.haze) + to_pixel(p.HAZE)[:3] * depth_row.haze
    tops = range(0, len(pixels), TILE_PIXELS)
    strips = ((top, pixels[top : top + TILE_PIXELS]) for top in tops)
    flat = joined(
        cut_out(strip, PIXEL).moved(y=(len(pixels) - top - len(strip) / 2) * PIXEL)
        for top, strip in strips
    )
    flat = flat.tinted(p.CUT_OUT_LIGHT).turned(y=_OVERLAP_ANGLE)
    return flat.moved(0.3 * (variant - 1), -0.5 - depth_row.sunk, depth_row.z).made_of(_FOLIAGE)


def grove_looks() -> dict[str, TileLook]:
    return {
        grove_name(biome, depth_row): solid_tile(partial(_cut_out, draw, depth_row), VARIANTS)
        for biome, drawings in _GROVES.items()
        for depth_row, draw in zip((SHRUBS, NEAR_TREES, FAR_TREES), drawings, strict=True)
    }
