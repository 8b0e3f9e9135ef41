"""What grows, hangs and flows in the deep."""

from collections.abc import Callable
from functools import cache

import numpy as np

from tilecade.models.core.colours import faded
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import LAVA
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke, to_pixel
from tilecade.models.core.solids import box, cut_out
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.ground import BACK, FRONT
from tilecade.models.sandbox.palettes import TILE_PIXELS as SIZE
from tilecade.models.sandbox.shapes import canvas, orb, plate, shard, text_sprite
from tilecade.models.sandbox.slabs import slab

_LAVA_SURFACE = 3  # pixels below the top of its cell


def _puffball(variant: int) -> Pixels:
    pixels = canvas()
    for x, radius in ((11.5, 3.4), (6, 5)):
        orb(pixels, (x, 16 - radius), radius, p.STALK)
    for x, y in ((4, 10), (7, 8), (8, 12), (12, 12)):
        fill_box(pixels, x, y, 1, 1, p.SPORE.base)
    return pixels


def _vine(variant: int) -> Pixels:
    pixels = canvas()
    for y in range(SIZE):
        fill_box(pixels, 7 + (y + 2) // 4 % 2, y, 2, 1, p.MOSS.dark)
    for y, side in ((2, -1), (7, 1), (12, -1)):
        stroke(pixels, (8 + side, y), (8 + 4 * side, y + 2), 2.2, p.MOSS.base)
    fill_box(pixels, 11, 10, 2, 2, p.SPORE.light)
    return pixels


def _cluster(variant: int) -> Pixels:
    pixels, material = canvas(), (p.CRYSTAL, p.COLD_LIGHT)[variant]
    for x, tip, width in ((6, (1, 6), 5), (10, (15, 5), 5), (8, (7, 0), 7)):
        shard(pixels, (x, 17), tip, width, material)
    return pixels


def _icicle(variant: int) -> Pixels:
    pixels = canvas()
    for x, length in ((3, 9), (8, 16), (13, 7 + 4 * variant)):
        shard(pixels, (x, -2), (x, length), 5, p.GLASS)
    return pixels


def _fire_lily(variant: int) -> Pixels:
    pixels = canvas()
    for tip in ((8, 7), (3, 11), (13, 10)):
        stroke(pixels, (8, 16), tip, 1.4, p.SCORCH.light)
    paste(pixels, text_sprite("r...s...r .r.sts.r. .rrstsrr. ..rsssr.. ...qrq..."), 3, 3)
    return pixels


def _ash_thorn(variant: int) -> Pixels:
    pixels = canvas()
    for x, tip in ((6, (0, 7)), (10, (16, 6)), (7, (4, 2)), (9, (11, 1))):
        shard(pixels, (x, 17), tip, 4, p.STONE)
        disc(pixels, (tip[0] + (x - tip[0]) / 6, tip[1] + 2), 1.2, p.RED.base)
    return pixels


def _cobweb(variant: int) -> Pixels:
    pixels, silk = canvas(), faded(p.SNOW.dark, 0.8)
    ends = np.array(((16, 0.5), (13, 7), (7, 13), (0.5, 16)))
    for start, end in zip(ends, [*ends[1:], ends[-1]], strict=True):
        stroke(pixels, (0.5, 0.5), tuple(start), 0.9, silk)
        for ring in (0.45, 0.8):
            stroke(pixels, tuple(start * ring), tuple(end * ring), 0.9, silk)
    return pixels


def _mine_beam(variant: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 4, -2, 8, 20, p.BARK)
    fill_box(pixels, 7, 2 + 6 * variant, 1, 5, p.BARK.deep)
    if variant:
        plate(pixels, 3, 2, 10, 3, p.STEEL)
    return pixels


_SMALL: dict[str, Callable[[int], Pixels]] = {
    "puffball": _puffball,
    "vine": _vine,
    "crystal-cluster": _cluster,
    "icicle": _icicle,
    "fire-lily": _fire_lily,
    "ash-thorn": _ash_thorn,
    "cobweb": _cobweb,
    "mine-beam": _mine_beam,
}
_THICK = ("puffball", "crystal-cluster", "icicle", "mine-beam")


def _small(name: str) -> TileLook:
    def sprite(joins: Joins, variant: int) -> Pixels:
        return _SMALL[name](variant)[:, :: -1 if variant else 1]

    def solid(joins: Joins, variant: int) -> Mesh:
        pixels = sprite(joins, variant)
        return (slab(pixels, 0.4) if name in _THICK else cut_out(pixels, p.PIXEL)).moved(z=-0.5)

    return TileLook(sprite, solid, variants=2, material=p.LUMINOUS)


@cache
def _cap_skin(variant: int) -> Pixels:
    pixels = canvas()
    pixels[:] = to_pixel(p.CAP.base)
    for x, y, radius in (((5, 6, 2.6), (12, 10, 1.5)), ((10, 6, 3),), ((4, 9, 1.6),))[variant]:
        disc(pixels, (x, y + 0.8), radius + 0.4, p.CAP.dark)
        disc(pixels, (x, y), radius, p.SPORE.light)
    return pixels


def _cap_crown(joins: Joins, variant: int) -> Pixels:
    """Domed above, with shining gills below."""
    pixels, (ys, xs) = _cap_skin(variant).copy(), np.indices((SIZE, SIZE)) + 0.5
    if not joins.bottom:
        pixels[11:13] = to_pixel(p.CAP.deep)
        pixels[13:] = to_pixel(p.MOSS.deep)
        pixels[13:, ::2] = to_pixel(p.SPORE.base)
    across = np.maximum((13 - xs) * (not joins.left), (xs - 3) * (not joins.right)).clip(0)
    out = np.hypot(across, ((13 - ys) * (not joins.top)).clip(0))
    pixels[out > 10.6] = to_pixel(p.CAP.light)
    pixels[out > 12] = to_pixel(p.CAP.deep)
    pixels[out > 13] = 0
    return pixels


def _cap_solid(joins: Joins, variant: int) -> Mesh:
    return slab(_cap_crown(joins, variant), 1.8 - 0.3 * len(joins.open_sides)).moved(z=-1)


@cache
def _lava_skin(variant: int) -> Pixels:
    pixels, random = canvas(), np.random.default_rng(variant)
    pixels[:] = to_pixel(p.FIRE.dark)
    for number, (x, y) in enumerate(random.uniform((3, 2), (10, 14), (5, 2)).tolist()):
        stroke(pixels, (x - 1, y), (x + 3, y), 2, p.FIRE.deep if number % 2 else p.FIRE.base)
    return pixels


def _lava(joins: Joins, variant: int) -> Pixels:
    pixels = _lava_skin(variant).copy()
    if not joins.top:
        pixels[:_LAVA_SURFACE] = 0
        fill_box(pixels, 0, _LAVA_SURFACE, SIZE, 3, p.FIRE.base)
        fill_box(pixels, 0, _LAVA_SURFACE, SIZE, 1, p.FIRE.light)
    return pixels


def _lava_solid(joins: Joins, variant: int) -> Mesh:
    sunk, near = 0 if joins.top else _LAVA_SURFACE / SIZE, FRONT - 0.1
    faces = [side for side in joins.open_sides if side != "bottom"]
    body = box(1, 1 - sunk, near - BACK, texture=_lava_skin(variant), faces=faces)
    front = cut_out(_lava(joins, variant), p.PIXEL).moved(z=near)
    return front + body.moved(y=-sunk / 2, z=(near + BACK) / 2)


def deep_looks() -> dict[str, TileLook]:
    return {name: _small(name) for name in _SMALL} | {
        "cap-crown": TileLook(_cap_crown, _cap_solid, "cap", 3, material=p.LUMINOUS),
        "lava": TileLook(_lava, _lava_solid, "lava", 3, material=LAVA._replace(glow=1.25)),
    }
