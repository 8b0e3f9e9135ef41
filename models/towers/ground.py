"""Grass, road and pond, and what grows on them."""

from functools import partial

import numpy as np

from models.core.colours import CLEAR, Colour, Ramp, blend, shaded
from models.core.looks import Joins, TileLook
from models.core.mesh import Floats, Mesh, joined, quads
from models.core.pixels import Pixels, blank, disc, fill_box, from_text, ink, paste, stroke
from models.core.solids import box, card
from models.towers.baking import cut_out
from models.towers.palettes import STONE, TILE_PIXELS, WOOD, Theme

# In tiles below the grass.
ROAD_DEPTH, POND_DEPTH, TABLE_DEPTH = 0.07, 0.1, 1.7
SWAYS = (-1, 0, 1, 0)
# Quarter turns anticlockwise.
WAYS = ("right", "up", "left", "down")

_SIZE = TILE_PIXELS
_OPPOSITES = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
_OUTWARD = {"top": (0, 1), "bottom": (0, -1), "left": (-1, 0), "right": (1, 0)}


def _from_the_bank(joins: Joins, variant: int, roundness: float) -> Floats:
    """How far each pixel is from the grass, along a bank that wanders but meets its neighbours."""
    ys, xs = np.indices((_SIZE, _SIZE)) + 0.5
    gaps = {"top": ys, "bottom": _SIZE - ys, "left": xs, "right": _SIZE - xs}
    distance = np.full((_SIZE, _SIZE), float(_SIZE))
    for side in joins.open_sides:
        distance = np.minimum(distance, gaps[side])
    for upright in ("top", "bottom"):
        for level in ("left", "right"):
            down, across = gaps[upright], gaps[level]
            if upright in joins.open_sides and level in joins.open_sides:
                inward = np.hypot((roundness - down).clip(0), (roundness - across).clip(0))
                distance = np.where(inward > 0, np.minimum(distance, roundness - inward), distance)
            elif not getattr(joins, f"{upright}_{level}"):
                distance = np.minimum(distance, np.hypot(down, across))
    turn = 2 * np.pi / _SIZE
    return distance + 0.55 * (np.sin(xs * turn * (2 + variant % 2)) + np.sin(ys * turn * 2))


def _banked(surface: Pixels, distance: Floats, theme: Theme, material: Ramp) -> Pixels:
    surface[distance < 3.4] = ink(material.dark)
    surface[distance < 1.9] = ink(material.deep)
    surface[distance < 1] = ink(theme.grass.deep)
    surface[distance < -0.2] = ink(theme.grass.base)
    return surface


def _road(theme: Theme, joins: Joins, variant: int, roundness: float = 9) -> Pixels:
    road, random = theme.road, np.random.default_rng(variant)
    pixels = blank(_SIZE, _SIZE, road.base)
    for x, y, length in random.integers((0, 0, 3), (20, 24, 7), (7, 3)).tolist():
        fill_box(pixels, x, y, length, 1, blend(road.base, road.dark, 0.45))
    for x, y, width in random.integers((2, 2, 1), (20, 20, 4), (3 + variant % 3, 3)).tolist():
        fill_box(pixels, x, y + 1, width, 1, blend(road.dark, road.deep, 0.3))
        fill_box(pixels, x, y, width, 1, road.light)
    return _banked(pixels, _from_the_bank(joins, variant, roundness), theme, road)


def _pond(theme: Theme, joins: Joins, variant: int, roundness: float = 11) -> Pixels:
    pond, distance = theme.pond, _from_the_bank(joins, variant, roundness)
    pixels = blank(_SIZE, _SIZE, pond.dark)
    pixels[distance < 7] = ink(pond.base)
    pixels[distance < 4] = ink(pond.light)
    return _banked(pixels, distance, theme, theme.road._replace(dark=theme.road.base))


def _sunken(surface: Pixels, depth: float, theme: Theme, joins: Joins) -> Mesh:
    banks = (
        box(1, 1, depth, theme.road.deep, faces=[_OPPOSITES[side]]).moved(
            *_OUTWARD[side], -depth / 2
        )
        for side in joins.open_sides
    )
    return joined([card(surface).moved(z=-depth), *banks])


def _table_edge(theme: Theme, joins: Joins, variant: int) -> Mesh:
    """Turf, soil and rock, wherever the table ends."""
    sides = [side for side in joins.open_sides if side != "top"]
    soil = 0.8 + variant * 0.08
    strata = (
        (POND_DEPTH / 4, 0.2, theme.grass.deep),
        (0.2, soil, WOOD.dark),
        (soil, TABLE_DEPTH, shaded(STONE.deep, 1 + variant * 0.05)),
    )
    return joined(
        box(1, 1, bottom - top, colour, faces=sides).moved(z=-(top + bottom) / 2)
        for top, bottom, colour in strata
    )


def _patch(theme: Theme, joins: Joins, variant: int) -> Pixels:
    """Darker grass, in 2D, where the rest of the lawn is only the background's colour."""
    pixels, random = blank(_SIZE, _SIZE), np.random.default_rng(variant)
    for x, y, radius in random.uniform((6, 9, 2), (18, 15, 5), (5, 3)).tolist():
        stroke(pixels, (x - 2, y), (x + 2, y), 2 * radius, theme.grass.dark)
    for x, y in random.integers((4, 7), (20, 17), (5, 2)).tolist():
        fill_box(pixels, x, y, 1, 2, CLEAR)
    return pixels


def _somewhere(piece: Pixels, variant: int) -> Pixels:
    pixels = blank(_SIZE, _SIZE)
    paste(pixels, piece, *_spot(variant))
    return pixels


def _spot(variant: int) -> tuple[int, int]:
    return 2 + variant * 7 % 15, 2 + variant * 11 % 16


def _on_the_spot(mesh: Mesh, variant: int) -> Mesh:
    x, y = _spot(variant)
    return mesh.moved(x + 3 - _SIZE / 2, _SIZE / 2 - y - 3).scaled(1 / _SIZE)


def _tuft(theme: Theme, sway: int, joins: Joins, variant: int) -> Pixels:
    tuft = blank(9, 6)
    for x, height in ((2, 3), (4, 5), (6, 4)):
        fill_box(tuft, x, 4, 1, 2, theme.grass.deep)
        fill_box(tuft, x + sway, 6 - height, 1, height - 2, theme.grass.light)
    return _somewhere(tuft, variant)


def _tuft_solid(theme: Theme, sway: int, joins: Joins, variant: int) -> Mesh:
    blades = [
        [(x - 1, 0, 0), (x + 1, 0, 0), *[(x * 1.5 + sway * 1.3, 2, height)] * 2]
        for x, height in ((-2, 4), (0, 6.5), (2, 5))
    ]
    colours = [theme.grass.deep] * 2 + [shaded(theme.grass.light, 1.15)] * 2
    return _on_the_spot(quads(blades, colours), variant)


def _flowers(theme: Theme, joins: Joins, variant: int) -> Pixels:
    petals, heart = theme.flowers[:: 1 if variant % 2 else -1]
    letters = {
        "p": petals,
        "h": heart,
        "s": theme.grass.deep,
        **dict(zip("dbl", STONE[1:], strict=True)),
    }
    flower, pebbles = ".p.... php... .p..p. .s..s.", ".ll... lbbd.. .ddd.l ....dd"
    return _somewhere(from_text(flower if variant % 3 else pebbles, letters), variant + 3)


def _ripple(theme: Theme, sway: int, joins: Joins, variant: int) -> Pixels:
    pixels = blank(_SIZE, _SIZE)
    fill_box(pixels, 8 + variant + sway, 9 + variant * 2, 4 + sway, 1, theme.pond.light)
    disc(pixels, (14.5 - sway, 14.5 - variant), 0.6, theme.pond.base)
    return pixels


def _chevron(theme: Theme, turns: int, joins: Joins, variant: int) -> Pixels:
    paint = blend(theme.road.deep, theme.road.dark, 0.6)
    half = from_text("aa.... aaa... .aaa.. ..aaa. ...aaa", {"a": paint})
    return np.rot90(np.concatenate([half, half[::-1]]), turns).copy()


def _flat(sprite: partial[Pixels], z: float, variants: int = 1) -> TileLook:
    """Lies on the ground in both views."""

    def solid(joins: Joins, variant: int) -> Mesh:
        return cut_out(sprite(joins, variant)).moved(z=z + 0.012)

    return TileLook(sprite, solid, variants=variants)


def _hollow(sprite: partial[Pixels], depth: float, theme: Theme, family: str) -> TileLook:
    def solid(joins: Joins, variant: int) -> Mesh:
        return _sunken(sprite(joins, variant, roundness=0), depth, theme, joins)

    return TileLook(sprite, solid, family, variants=6, uses_corners=True)


def _turf(colour: Colour) -> TileLook:
    return TileLook(
        lambda joins, variant: blank(_SIZE, _SIZE, colour),
        lambda joins, variant: box(1, 1, 0, colour, faces=["front"]),
    )


def ground_looks(theme: Theme) -> dict[str, TileLook]:
    looks = {
        "road": _hollow(partial(_road, theme), ROAD_DEPTH, theme, "road"),
        "pond": _hollow(partial(_pond, theme), POND_DEPTH, theme, "pond"),
        "turf": _turf(theme.grass.base),
        "mown-turf": _turf(blend(theme.grass.base, theme.grass.deep, 0.12)),
        "wild-turf": _turf(blend(theme.grass.base, theme.grass.deep, 0.62)),
        "table": TileLook(
            lambda joins, variant: blank(1, 1), partial(_table_edge, theme), "table", 4
        ),
        "patch": TileLook(partial(_patch, theme), variants=8),
        "flowers": _flat(partial(_flowers, theme), 0, 9),
    }
    for number, sway in enumerate(SWAYS):
        looks[f"tuft-{number}"] = TileLook(
            partial(_tuft, theme, sway), partial(_tuft_solid, theme, sway), variants=5
        )
        looks[f"ripple-{number}"] = _flat(partial(_ripple, theme, sway), -POND_DEPTH, 3)
    for turns, way in enumerate(WAYS):
        looks[f"to-{way}"] = _flat(partial(_chevron, theme, turns), -ROAD_DEPTH)
    return looks
