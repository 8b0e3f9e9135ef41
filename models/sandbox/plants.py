"""Trees and small plants."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from tilecade.models.core.colours import Ramp
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import Material
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, disc, fill_box, to_pixel
from tilecade.models.core.solids import box, cut_out
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.palettes import TILE_PIXELS as SIZE
from tilecade.models.sandbox.shapes import canvas, standing, text_sprite

_BEHIND = -0.4  # the player walks in front of plants
_TRUNK_Z = -0.9
# By how many of a tile's sides are open.
_CROWN_DEPTHS = (2.5, 2, 1.4)

_LUMINOUS = Material(glow=1.8, only=p.TEAL[1:])

_STEMS = ("trunk", p.BARK, p.LEAF), ("cactus", p.GRASS, p.GRASS), ("cap-stalk", p.STALK, p.CAP)

_SMALL = {
    "tuft": """
        ....d.......  d...c....d..  c...c.d..c..  .c..b.c.c..d  .c.cb.c.b.c.  .bcbbcb.bcb.
    """,
    "sapling": """
        ....dd...  ...dccb..  .dd.cb...  dccbf..d.  .cb.f.dcb  ...ff.cb.  ....ff...  ....f....
        ....f....  ...efe...
    """,
    "scrub": """
        ..N...N...  N.M..M..N.  .M.M.M.M..  ..MM.MM...  ....f.....  ....f.....
    """,
    "frost-fern": """
        ....H....  .H..G..H.  ..G.F.G..  H..GFG..H  .GF.F.FG.  ...FEF...
    """,
    "flower": """
        ..HH...  .HssH..  .HssH..  ..HH...  ...c...  d..c.d.  .c.cc..  ..cb...  ...b...
    """,
    "toadstool": """
        ..oooo..  .oHoopo.  ooooHoon  nnnnnnnm  ...PO...  ...PO...  ..PPON..
    """,
    "glowcap": """
        .....xxx..  ....xHxxw.  ...wwwwwwv  .xx...G...  xHxw..G...  wwwv..G...  .G...GF...
        .GF..GF...
    """,
    "berry-bush": """
        ....cddc.....  ..cdcccpocc..  .cpoccbonccb.  cconbcccbbcb.  cbccbcpobccbb  bcbpobonbbbba
        abbonbbbbabaa  .aabbaabbaaa.
    """,
}

# The light on a crown's top, middle and underside.
_TOP_LIGHT, _MIDDLE_LIGHT, _UNDERSIDE_LIGHT = 1.3, 1.1, 0.9


def _small(text: str) -> TileLook:
    def sprite(joins: Joins, variant: int) -> Pixels:
        return standing(text_sprite(text))[:, :: -1 if variant else 1]

    def solid(joins: Joins, variant: int) -> Mesh:
        return cut_out(sprite(joins, variant), p.PIXEL).moved(z=_BEHIND - 0.8 * variant)

    return TileLook(sprite, solid, variants=2, material=_LUMINOUS)


def _stem(material: Ramp, branch: Ramp, joins: Joins, variant: int) -> Pixels:
    pixels, random = canvas(), np.random.default_rng(variant)
    for left, width, colour in zip((4, 5, 5, 6), (8, 6, 4, 1), material, strict=True):
        fill_box(pixels, left, 0, width, SIZE, colour)
    for x, y in random.integers((6, 0), (10, 13), (4, 2)).tolist():
        fill_box(pixels, x, y, 1, 3, material.dark)
    if not joins.bottom:
        fill_box(pixels, 3, 13, 10, 3, material.dark)
        fill_box(pixels, 2, 15, 12, 1, material.deep)
        fill_box(pixels, 5, 13, 4, 2, material.base)
    elif variant:
        fill_box(pixels, 0, 8, 4, 2, material.dark)
        fill_box(pixels, 0, 3, 3, 6, branch.base)
        fill_box(pixels, 0, 3, 1, 4, branch.light)
    return pixels[:, ::-1] if variant == 2 else pixels


def _stem_solid(sprite: Callable[[Joins, int], Pixels], joins: Joins, variant: int) -> Mesh:
    skin = sprite(joins, variant)
    bole = box(
        0.5, 1, 0.5, texture=skin[:, 4:12], faces=("front", "left", "right", "top")[: 4 - joins.top]
    )
    return (bole + cut_out(skin, p.PIXEL)).moved(z=_TRUNK_Z)


@cache
def _thicket(material: Ramp, variant: int) -> Pixels:
    pixels, random = canvas(), np.random.default_rng(variant)
    pixels[:] = to_pixel(material.dark)
    for x, y in random.uniform(1, 15, (7, 2)).tolist():
        disc(pixels, (x + 0.5, y + 1.2), 2.8, material.deep)
        disc(pixels, (x, y), 2.8, material.base)
        fill_box(pixels, int(x) - 1, int(y) - 2, 2, 1, material.light)
    return pixels


def _foliage(material: Ramp, joins: Joins, variant: int) -> Pixels:
    pixels = _thicket(material, variant).copy()
    ys, xs = np.indices((SIZE, SIZE)) + 0.5
    across = np.maximum((8 - xs) * (not joins.left), (xs - 8) * (not joins.right)).clip(0)
    down = np.maximum((8 - ys) * (not joins.top), (ys - 8) * (not joins.bottom)).clip(0)
    out = np.hypot(across, down) + np.sin(xs * 1.2 + variant) * np.sin(ys * 1.2 + 1) * 0.9
    pixels[(out > 5.2) & (ys < 7) & (down > 2)] = to_pixel(material.light)
    pixels[(out > 6.6) & ((ys > 7) | (down <= 2))] = to_pixel(material.deep)
    pixels[out > 7.6] = 0
    return pixels


def _foliage_solid(material: Ramp, joins: Joins, variant: int) -> Mesh:
    """The middle of a crown is thicker than its edge, which rounds it."""
    edges = len(joins.open_sides)
    depth = _CROWN_DEPTHS[min(edges, 2)] - 0.12 * variant
    faces = ["front", "top", "left", "right"]
    block = box(1, 1, depth, texture=_thicket(material, variant), faces=faces)
    sunlit = _TOP_LIGHT if not joins.top else _MIDDLE_LIGHT if joins.bottom else _UNDERSIDE_LIGHT
    return block.shaded(lambda x, y, z: sunlit + 0.2 * y).moved(z=_TRUNK_Z)


def plant_looks() -> dict[str, TileLook]:
    looks = {name: _small(text) for name, text in _SMALL.items()}
    for name, material, branch in _STEMS:
        stem = partial(_stem, material, branch)
        looks[name] = TileLook(stem, partial(_stem_solid, stem), "stem", 3)
    for name, material in (("leaves", p.LEAF), ("needles", p.PINE)):
        looks[name] = TileLook(
            partial(_foliage, material), partial(_foliage_solid, material), "crown", 3
        )
    return looks
