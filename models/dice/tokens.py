"""What is put on the table and beside the players: signs, tokens, numerals, coins and the cup."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from tilecade.models.core.colours import WHITE, shaded
from tilecade.models.core.looks import FigureLook, still
from tilecade.models.core.materials import GLOSSY, METAL
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, disc, enlarged, from_text, outlined
from tilecade.models.core.solids import cut_out, extruded, lathe, rod
from tilecade.models.dice.glyphs import glyph
from tilecade.models.dice.palettes import (
    BRASS,
    COATS,
    CREAM,
    INK,
    PROP_COLOURS,
    STONE,
    TILE_PIXELS,
    WALNUT,
)
from tilecade.models.dice.standing import SET_BACK

DIGITS = tuple("0123456789-")
SIGNS = ("target", "pointer", "chevron", "bomb", "poison", "skull", "star", *DIGITS)
COIN_HEIGHT, _DIGIT_HEIGHT = 0.13, 0.07  # tiles

# Each token's two colours.
_TOKENS = {
    "shield": (COATS["blue"].base, CREAM),
    "ghost": (CREAM, INK),
    "trophy": (BRASS.base, BRASS.dark),
    "heart": (COATS["red"].base, COATS["red"].light),
    "locked": (BRASS.base, STONE.base),
    "unlocked": (STONE.light, STONE.dark),
    "crown": (BRASS.base, COATS["red"].base),
    "helmet": (STONE.light, COATS["red"].base),
    "tonic": (COATS["red"].base, COATS["blue"].light),
    "purse": (WALNUT.light, BRASS.base),
}
_CUP = """
    ...YYYYYYYYYYYYYY... ...oooooooooooooo... yyyyYYyyyyyyyyooyyyy y...YYyyyyyyyyoo...y
    y...YYyyyooyyyoo...y y...YYyyooooyyoo...y .y..YYyyyooyyyoo..y. ..yyyYYyyyyyyooyyy..
    .....YYyyyyyyoo..... ......Yyyyyyoo...... .......oyyyoo....... .........yo.........
    .........yo......... ........Yyyo........ .........yo......... .......Yyyyoo.......
    .....WWWWWWWWWW..... .....wwyyyyyyww..... ....vvvvvvvvvvvv....
"""
_COIN = "..yyyy.. .yYYYyy. yYyyyyyy oyyyyyyo .oyyyyo. ..oooo.."


def _coin_solid() -> Mesh:
    """Its foot is dark, so that those in a pile can be counted."""
    foot = lathe([(0.27, 0), (0.27, COIN_HEIGHT / 2)], BRASS.deep)
    top = lathe([(0.27, COIN_HEIGHT / 2), (0.27, COIN_HEIGHT), (0.18, COIN_HEIGHT)], BRASS.base)
    return foot + top + lathe([(0.18, COIN_HEIGHT), (0, COIN_HEIGHT)], BRASS.dark)


def _cup_sprite() -> Pixels:
    return enlarged(outlined(from_text(_CUP, PROP_COLOURS), INK), 2)


def _cup_solid() -> Mesh:
    stem = [(0.45, 0.3), (0.12, 0.5), (0.1, 0.75), (0.22, 0.85), (0.1, 0.95), (0.12, 1.1)]
    bowl = [(0.5, 1.3), (0.68, 1.7), (0.72, 2.2), (0.8, 2.3), (0.66, 2.3), (0.45, 1.6), (0, 1.4)]
    bends = [(0.7, 0, 2.1), (1.15, 0, 2.15), (1.1, 0, 1.7), (0.55, 0, 1.4)]
    handle = joined(rod(*ends, 0.08, BRASS.base) for ends in pairwise(bends))
    plinth = lathe([(0.7, 0), (0.62, 0.3), (0, 0.3)], WALNUT.base, 12)
    gold = lathe(stem + bowl, BRASS.base, 12) + handle + handle.scaled(-1, 1, 1)
    return (plinth + gold.tinted((1.4, 1.3, 1, 1)).made_of(METAL)).moved(y=-0.7)


def _white(name: str) -> Pixels:
    """To be tinted."""
    return glyph(name, WHITE, shaded(WHITE, 0.75))


def _sign_sprite(name: str) -> Pixels:
    # A chevron is inlaid, and an outline turns ragged on what is small and rotated.
    return _white(name) if name == "chevron" else outlined(_white(name), INK)


def _sign_solid(name: str) -> Mesh:
    if name in DIGITS:
        raised = extruded(_white(name), 1 / TILE_PIXELS, _DIGIT_HEIGHT)
        return raised.shaded(lambda x, y, z: 0.6 + 0.9 * z / _DIGIT_HEIGHT)
    return cut_out(_sign_sprite(name), 1 / TILE_PIXELS)


def _token_sprite(name: str) -> Pixels:
    return outlined(glyph(name, *_TOKENS[name]), INK)


def _token_solid(name: str) -> Mesh:
    return cut_out(_token_sprite(name), 1 / TILE_PIXELS)


def _spot() -> Pixels:
    pixels = blank(28, 28)
    disc(pixels, (14, 14), 14, WHITE)
    return pixels[1::2]


def _spot_solid() -> Mesh:
    return lathe([(0.85, 0), (0, 0)], WHITE, 14).scaled(1, 0.7, 1).moved(y=SET_BACK)


def sign_name(name: str) -> str:
    return f"sign {name}"


def token_looks() -> dict[str, FigureLook]:
    return {
        "coin": still(lambda: outlined(from_text(_COIN, PROP_COLOURS), INK), _coin_solid, GLOSSY),
        "cup": still(_cup_sprite, _cup_solid),
        "spot": still(_spot, _spot_solid),
        "shade": replace(still(_spot, _spot_solid), stand_in=True),
        **{
            name: still(partial(_token_sprite, name), partial(_token_solid, name))
            for name in _TOKENS
        },
        **{
            sign_name(name): still(partial(_sign_sprite, name), partial(_sign_solid, name))
            for name in SIGNS
        },
    }
