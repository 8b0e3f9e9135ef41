"""Small things that grow, lie or float. None stands tall enough to look in a tower's way."""

from functools import partial
from itertools import chain

import numpy as np

from tilecade.models.core.colours import blend
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.pixels import Pixels, blank, fill_box, from_text, paste
from tilecade.models.towers.ground import SpriteFunction, flat_look
from tilecade.models.towers.palettes import BONE, RED, TILE_PIXELS, VENOM, WOOD, Theme
from tilecade.models.towers.views import billboard

SWAYS = (-1, 0, 1, 0)

_PIECES = {
    "flower": ".P. PpP .P. .g.",
    "bell": ".Q. QqQ .g. gg.",
    "clover": "G.G .G. .g.",
    "leaf": ".PP PPp pp.",
    "fallen-leaf": "QQ.. qQQQ .qq.",
    "ripple": "...GGGG.... .GGddddGG.. Gdd....ddGG",
    "tracks": "g...g... ..g...g.",
    "ember": ".p. pQP .p.",
    "pebbles": ".SS.... Sssr... .gggSs. ....gg.",
    "stone": "..SSSs.. .SSsssr. Sssssrrr .rrrrrrg ..ggggg.",
    "mushrooms": ".mBm.... mmmmB... ..b..mm. .gbgmBmm ......b. .....ggg",
    "toadstools": ".PPP.... PpppP... ..b..QQ. .gbgQqqQ ......b. .....ggg",
    "apples": ".w..... mB...w. mmg.mB. .g..mmg",
    "berries": ".P.... Pp.P.. .lPpl. l.ll.l .gggg.",
    "twig": "w....w... .WWWWw... ..gggWWWW ......ggg",
    "agave": "...L... L..L..L .L.l.L. LlllllL .ggggg.",
    "bones": "B.b.b.b.. BBBBBBBBb bgbgbgbg. b.b.b....",
    "skull": "b.....b bBBBBBb .BRBRB. ..BBb.. ..bbgg.",
    "crack": "g........ .gg...g.. ...ggg.gg ....g.... ...g.....",
    "fissure": "gp.......... .gpPg...gp.. ..ggPQPPpgpp ....gpggg.gg ...gpg......",
    "shards": "..Q... .QQq.. .Qqq.Q QQqqQq .ggggg",
    "puddle": "..gggggg... .goooooOgg. goOOooooooG .GoooooGGG. ..GGGGG....",
    "lily": "..vvv..... .vvPPv.... vvPpPvv... vv.vvv.vv. .V..V.vv.v .......VV.",
    "reeds": "..w..... ..w...w. W.v...w. W.v.v.v. v.v.v.v. .VVvVV.. OOOOOOO.",
    "floe": "..SSSSS... SSSSSSSSS. SSSSSSSSSS .ooSSSSoo. ...oooo...",
}


def _piece(theme: Theme, names: str, variant: int) -> Pixels:
    # A letter for each shade of a ramp, from the deepest. A dash is a shade that is not used.
    ramps = {
        "gd-G": theme.grass,
        "RrsS": theme.rock,
        "pPqQ": theme.petals,
        "-lL-": theme.leaves,
        "--oO": theme.pond,
        "wW--": WOOD,
        "-bB-": BONE,
        "--m-": RED,
        "Vv--": VENOM,
    }
    letters = dict(zip("".join(ramps), chain(*ramps.values()), strict=True))
    choices = names.split()
    return from_text(_PIECES[choices[variant % len(choices)]], letters)


def _scattered(theme: Theme, names: str, room: int, joins: Joins, variant: int) -> Pixels:
    """One piece, which the variant picks, and as many more as its width goes into `room`."""
    piece, pixels = _piece(theme, names, variant), blank(TILE_PIXELS, TILE_PIXELS)
    height, width = piece.shape[:2]
    start = np.random.default_rng(variant).random(2)
    for number in range(1 + room // width):
        # These two steps spread any number of points evenly, with no pattern to be seen.
        across, down = (start + number * np.array([0.755, 0.57])) % 1
        paste(pixels, piece, 2 + int(across * (21 - width)), 3 + int(down * (18 - height)))
    return pixels


def _floating(theme: Theme, joins: Joins, variant: int) -> Pixels:
    """Low in the middle of its tile, where there is water whichever sides are banks."""
    piece, pixels = _piece(theme, theme.floating, variant), blank(TILE_PIXELS, TILE_PIXELS)
    paste(pixels, piece, 6 + variant % 3, 11 + variant % 2)
    return pixels


def _spot(variant: int) -> tuple[int, int]:
    return 2 + variant * 7 % 15, 2 + variant * 11 % 16


def _tuft(theme: Theme, sway: int, joins: Joins, variant: int) -> Pixels:
    pixels, (left, top) = blank(TILE_PIXELS, TILE_PIXELS), _spot(variant)
    for x, height in ((1, 3), (3, 5), (5, 4)):
        fill_box(pixels, left + x, top + 4, 1, 2, theme.grass.deep)
        fill_box(pixels, left + x + sway, top + 6 - height, 1, height - 2, theme.grass.light)
    return pixels


def _glint(theme: Theme, sway: int, joins: Joins, variant: int) -> Pixels:
    pixels, pond = blank(TILE_PIXELS, TILE_PIXELS), theme.pond
    fill_box(pixels, 8 + variant + sway, 11 + variant * 2, 4 + sway, 1, pond.light)
    fill_box(pixels, 12 - sway, 13 + variant * 2, 3, 1, blend(pond.base, pond.light, 0.4))
    return pixels


def _standing(sprite: SpriteFunction, variants: int) -> TileLook:
    return TileLook(
        sprite, lambda joins, variant: billboard(sprite(joins, variant)), variants=variants
    )


def ground_cover_looks(theme: Theme) -> dict[str, TileLook]:
    looks = {
        "bed": flat_look(partial(_scattered, theme, theme.beds, 13), 12, z=-0.002),
        "litter": _standing(partial(_scattered, theme, theme.litter, 0), 14),
        "floating": flat_look(partial(_floating, theme), 6),
    }
    for number, sway in enumerate(SWAYS):
        looks[f"tuft-{number}"] = _standing(partial(_tuft, theme, sway), 4)
        looks[f"glint-{number}"] = flat_look(partial(_glint, theme, sway), 3)
    return looks
