"""The table, the floor, and what stands and floats around them."""

from functools import partial
from itertools import pairwise

import numpy as np

from models.core.colours import WHITE, Colour, shaded
from models.core.looks import FigureLook, Joins, TileLook, still
from models.core.mesh import Floats, Mesh, joined, quads
from models.core.pixels import Pixels, blank, disc, fill_box, from_text, ink, outlined
from models.core.solids import box, card, extruded, lathe, rod
from models.dice.glyphs import glyph
from models.dice.palettes import BOARDS, BRASS, FELT, FLOOR, INK, LEAF, TILE_PIXELS, WALNUT
from models.dice.standing import SET_BACK, standing_solid, standing_sprite

# Half the table's width and depth, in tiles. Its outline is between an ellipse and a rectangle.
TABLE = (4.5, 2.05)
SQUARENESS = 2.7
RAIL = 0.42
APRON_PIXELS = 5
PROPS = (("lamp", -5.7, -2.3), ("lamp", 5.7, -2.3), ("plant", -5.3, 3.7), ("plant", 5.3, 3.7))
MARKS = ("target", "pointer", "chevron", "bomb", "poison")

_PLANT = """
    ......ll........ ..ll..lbl..lll.. .lbbl.lbl.lbbbl. lbddblbbdlbbddbl ld..dbbdbbbd..dl
    d..llbbdbblll..d ..lbbdbdbdbbbl.. .lbd.dbdbd..dbl. .ld..dbdbd...dl. .d....ddd.....d.
    ....WWWWWWWW.... ....wwwwwwww.... .....vvvvvv..... .....wwwwwv..... .....wwwwwv.....
    ......wwvv......
"""
_LAMP = """
    ....yyyy.... ...yYYYYy... ...yYYYYy... ..yYYYYYYy.. ..yYYYYYYy.. .yYYYYYYYYy. .oyoyooyoyo.
    .....ow..... .....ow..... .....ow..... .....yo..... .....ow..... .....ow..... .....ow.....
    .....ow..... .....yo..... .....ow..... .....ow..... .....ow..... ....oyow.... ..ooyyooww..
"""
_CUP = """
    ...YYYYYYYYYYYYYY... ...oooooooooooooo... yyyyYYyyyyyyyyooyyyy y...YYyyyyyyyyoo...y
    y...YYyyyooyyyoo...y y...YYyyooooyyoo...y .y..YYyyyooyyyoo..y. ..yyyYYyyyyyyooyyy..
    .....YYyyyyyyoo..... ......Yyyyyyoo...... .......oyyyoo....... .........yo.........
    .........yo......... ........Yyyo........ .........yo......... .......Yyyyoo.......
    .....WWWWWWWWWW..... .....wwyyyyyyww..... ....vvvvvvvvvvvv....
"""
_PROP_PICTURES = {"plant": _PLANT, "lamp": _LAMP}
_PROP_COLOURS = {
    **dict(zip("dbl", LEAF[1:], strict=True)),
    **dict(zip("vwW", WALNUT[1:], strict=True)),
    **dict(zip("oyY", BRASS[1:], strict=True)),
}


def outline(angles: Floats | float, inset: float = 0) -> tuple[Floats, Floats]:
    """Points round the table, `inset` tiles in from its edge."""
    across, down = np.cos(angles), np.sin(angles)
    reach = (abs(across) ** SQUARENESS + abs(down) ** SQUARENESS) ** (-1 / SQUARENESS)
    return across * reach * (TABLE[0] - inset), down * reach * (TABLE[1] - inset)


def _table_top() -> Pixels:
    width, height = (round(2 * half * TILE_PIXELS) for half in TABLE)
    rows, cols = np.indices((height, width))
    x, y = (cols + 0.5 - width / 2) / TILE_PIXELS, (rows + 0.5 - height / 2) / TILE_PIXELS
    pixels, pixel = blank(width, height), 1 / TILE_PIXELS

    def lay(inset: float, colour: Colour, drop: float = 0, dithered: bool = False) -> None:
        across, down = abs(x) / (TABLE[0] - inset), abs(y - drop) / (TABLE[1] - inset)
        inside = across**SQUARENESS + down**SQUARENESS <= 1
        pixels[inside & ((rows + cols) % 2 == 0) if dithered else inside] = ink(colour)

    lay(0, WALNUT.light)
    lay(pixel, WALNUT.base)
    lay(RAIL - 2 * pixel, WALNUT.dark, pixel)
    lay(RAIL - pixel, BRASS.dark)
    lay(RAIL, FELT.deep)
    lay(RAIL + 1.5 * pixel, FELT.dark, pixel)
    lay(RAIL + 0.3, FELT.base, dithered=True)
    lay(RAIL + 0.45, FELT.base)
    lay(RAIL + 0.62, FELT.light)
    lay(RAIL + 0.62 + pixel, FELT.base)
    return pixels


def _table_sprite() -> Pixels:
    top = _table_top()
    pixels = np.pad(top, ((APRON_PIXELS, APRON_PIXELS), (0, 0), (0, 0)))
    for drop in range(1, APRON_PIXELS + 1):
        band = pixels[APRON_PIXELS + drop :][: len(top)]
        colour = {3: BRASS.deep, APRON_PIXELS: WALNUT.deep}.get(drop, WALNUT.dark)
        band[(top[..., 3] > 0) & (band[..., 3] == 0)] = ink(colour)
    return outlined(pixels, INK)


def _table_solid() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 41)

    def ring(inset: float, z: float) -> Floats:
        return np.stack([*outline(angles, inset), np.full_like(angles, z)], axis=1)

    def band(lower: Floats, upper: Floats) -> Floats:
        return np.stack([lower[:-1], lower[1:], upper[1:], upper[:-1]], axis=1)

    profile = [
        (0.3, FLOOR, WALNUT.deep),
        (0.2, -0.32, WALNUT.base),
        (0.0, -0.26, BRASS.base),
        (0.0, -0.2, WALNUT.light),
        (0.0, 0.06, WALNUT.light),
        (0.08, 0.14, WALNUT.base),
        (RAIL - 0.08, 0.14, BRASS.base),
        (RAIL, 0.08, FELT.deep),
        (RAIL, 0.0, FELT.deep),
    ]
    walls = [
        quads(band(ring(*lower[:2]), ring(*upper[:2])), lower[2])
        for lower, upper in pairwise(profile)
    ]
    felt = band(ring(RAIL, 0), ring(RAIL, 0) * 0)
    uv = felt[..., :2] / TABLE * (0.5, -0.5) + 0.5
    return joined(walls) + quads(felt, skin=_table_top(), uv=uv)


def _streak(width: int, height: int, drop: int, colour: Colour) -> TileLook:
    """A thin mark, `drop` pixels down its tile. The boards are the sky's colour, which is free."""
    sprite = blank(width, TILE_PIXELS)
    fill_box(sprite, 0, drop, width, height, colour)
    solid = box(width, height, 0, colour, faces=["front"]).moved(
        y=(TILE_PIXELS - height) / 2 - drop
    )
    return TileLook(lambda *_: sprite, lambda *_: solid.scaled(1 / TILE_PIXELS))


def _prop_sprite(name: str) -> Pixels:
    return standing_sprite(outlined(from_text(_PROP_PICTURES[name], _PROP_COLOURS), INK))


def _furniture(joins: Joins, variant: int) -> Mesh:
    """The table and props as one tile, so that they are not rebuilt for every frame."""
    solids = [_table_solid()]
    for name, x, y in PROPS:
        picture = from_text(_PROP_PICTURES[name], _PROP_COLOURS)
        solids.append(
            standing_solid(extruded(picture, 1, 4).moved(y=len(picture) / 2)).moved(x, -y)
        )
    return joined(solids)


def _cup_sprite() -> Pixels:
    return outlined(from_text(_CUP, _PROP_COLOURS), INK).repeat(2, 0).repeat(2, 1)


def _cup_solid() -> Mesh:
    stem = [(0.45, 0.3), (0.12, 0.5), (0.1, 0.75), (0.22, 0.85), (0.1, 0.95), (0.12, 1.1)]
    bowl = [(0.5, 1.3), (0.68, 1.7), (0.72, 2.2), (0.8, 2.3), (0.66, 2.3), (0.45, 1.6), (0, 1.4)]
    bends = [(0.7, 0, 2.1), (1.15, 0, 2.15), (1.1, 0, 1.7), (0.55, 0, 1.4)]
    handle = joined(rod(*ends, 0.08, BRASS.base) for ends in pairwise(bends))
    plinth = lathe([(0.7, 0), (0.62, 0.3), (0, 0.3)], WALNUT.base, 12)
    gold = lathe(stem + bowl, BRASS.base, 12) + handle + handle.scaled(-1, 1, 1)
    return (plinth + gold.tinted((1.4, 1.3, 1, 1))).moved(y=-0.6)


def _mark(name: str) -> FigureLook:
    """White, to be tinted."""

    def picture() -> Pixels:
        return glyph(name, WHITE, shaded(WHITE, 0.75))

    def solid() -> Mesh:
        return extruded(picture(), 1 / TILE_PIXELS, 0.07)

    if name == "chevron":
        # It is inlaid, and an outline turns ragged on what is small and rotated.
        return still(picture, lambda: card(picture(), 0.7, 0.7))
    return still(lambda: outlined(picture(), INK), solid)


def _spot() -> Pixels:
    pixels = blank(28, 28)
    disc(pixels, (14, 14), 14, WHITE)
    return pixels[1::2]


def _spot_solid() -> Mesh:
    return lathe([(0.85, 0), (0, 0)], WHITE, 20).scaled(1, 0.7, 1).moved(y=SET_BACK)


def mark_name(name: str) -> str:
    return f"mark {name}"


def room_figures() -> dict[str, FigureLook]:
    return {
        **{name: still(partial(_prop_sprite, name)) for name in _PROP_PICTURES},
        "cup": still(_cup_sprite, _cup_solid),
        "spot": still(_spot, _spot_solid),
        **{mark_name(name): _mark(name) for name in (*MARKS, *"0123456789-")},
    }


def room_tiles() -> dict[str, TileLook]:
    return {
        "furniture": TileLook(lambda *_: _table_sprite(), _furniture),
        # One long quad costs a software renderer far less than a row of short ones.
        "seam": _streak(40 * TILE_PIXELS, 1, 0, BOARDS.deep),
        "joint": _streak(1, TILE_PIXELS, 0, BOARDS.deep),
        "sheen": _streak(52, 1, 1, BOARDS.light),
        "grain": _streak(22, 1, 8, BOARDS.base),
    }
