"""The back wall: one long picture, with lamps and furniture before it."""

from functools import cache

import numpy as np

from tilecade.models.core.colours import Colour, shaded
from tilecade.models.core.looks import TileLook
from tilecade.models.core.materials import GLOWING, Material
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    from_text,
    outlined,
    paste,
    to_pixel,
)
from tilecade.models.core.solids import box, card, lathe
from tilecade.models.dice.furniture import (
    bar,
    bookcase,
    clock,
    fireplace,
    furniture_solid,
    furniture_sprite,
)
from tilecade.models.dice.palettes import (
    BRASS,
    COATS,
    FLOOR,
    INK,
    LAMPLIGHT,
    NIGHT,
    PROP_COLOURS,
    TILE_PIXELS,
    WALLPAPER,
    WALNUT,
)

# In pixels. It spans a 32:9 window.
WIDTH, HEIGHT = 800, 56
WAINSCOT = 12
# Tiles from the table to the wall's foot. Solid characters lean back, and so need more room.
CARD_DISTANCE, SOLID_DISTANCE = 2.5, 3.75
# Pixels from the middle of the wall. Windows lie between the far seats, clear of their names.
FIREPLACE = -86
_FURNITURE = ((fireplace, FIREPLACE), (bar, 86), (clock, -120), (bookcase, 134), (bookcase, -214))
WINDOWS = (-300, -252, -150, -24, 24, 176, 224, 272)
SCONCES = (-276, -178, -48, 0, 48, 200, 248)
SCONCE_HEIGHT = 35
_POOL_REACH = 19
# The moon, the stars and the city's windows shine by themselves.
_NIGHT_VIEW = Material(glow=1.2, only=(*NIGHT, BRASS.base, BRASS.light))
_SCONCE = "..YYY.. .yYYYy. .yYYYy. yyyYyyy ...o... ..ooo.."
# A lamp's pool of light: its steps, and what its middle adds to a channel of 255.
_POOL_STEPS, _POOL_BRIGHTNESS = 4, 95


def _wallpaper() -> Pixels:
    rows, cols = np.indices((HEIGHT, 16))
    bay = blank(16, HEIGHT, WALLPAPER.dark)
    bay[cols % 8 < 4] = to_pixel(WALLPAPER.base)
    bay[(cols % 8 == 6) & ((rows + cols // 8 * 4) % 8 == 0)] = to_pixel(WALLPAPER.light)
    top = HEIGHT - WAINSCOT
    for x, y, width, height, colour in (
        (0, 0, 16, 3, WALNUT.dark),
        (0, 3, 16, 1, WALLPAPER.deep),
        (0, top, 16, WAINSCOT, WALNUT.dark),
        (0, top, 16, 1, WALNUT.light),
        (0, top + 1, 16, 1, WALNUT.base),
        (2, top + 4, 12, 5, WALNUT.base),
        (2, top + 4, 11, 4, WALNUT.deep),
        (3, top + 5, 10, 3, WALNUT.dark),
        (0, HEIGHT - 1, 16, 1, WALNUT.deep),
    ):
        fill_box(bay, x, y, width, height, colour)
    return np.tile(bay, (1, WIDTH // 16, 1))


def _window(x: int) -> Pixels:
    """Each looks out on its own piece of the city."""
    random, pixels = np.random.default_rng(abs(x + 1)), blank(20, 24, NIGHT.dark)
    fill_box(pixels, 0, 11, 20, 13, NIGHT.base)
    pixels[random.integers(2, 10, 5), random.integers(3, 17, 5)] = to_pixel(NIGHT.light)
    if x == min(each for each in WINDOWS if each > 0):
        disc(pixels, (12.5, 6.5), 2.5, BRASS.light)
    for left, roof in zip(range(2, 18, 4), random.integers(12, 18, 4), strict=True):
        fill_box(pixels, left, roof, 4, 12, NIGHT.deep)
        pixels[roof + 2 : 22 : 3, left + random.integers(1, 3)] = to_pixel(BRASS.base)
    fill_box(pixels, 9, 0, 1, 24, WALNUT.base)
    fill_box(pixels, 0, 22, 20, 2, WALNUT.light)
    folds = np.tile([to_pixel(COATS["red"].deep), to_pixel(COATS["red"].dark)], (3, 1))
    for row, width in enumerate([6] * 3 + [5] * 4 + [4] * 4 + [3] * 3 + [2] * 2 + [3] * 6):
        pixels[row, :width] = pixels[row, : -width - 1 : -1] = folds[:width]
    pixels[15, [0, 1, -2, -1]] = pixels[0] = to_pixel(BRASS.dark)
    return outlined(pixels, WALLPAPER.deep)


def _paste_on_wall(wall: Pixels, picture: Pixels, x: int, bottom: int) -> None:
    paste(wall, picture, (WIDTH - picture.shape[1]) // 2 + x, HEIGHT - bottom - len(picture))


def _light(wall: Pixels, x: int, height: int, colour: Colour) -> None:
    """A pool of light, in the steps that pixel art would have."""
    reach = _POOL_REACH
    down, across = np.ogrid[:HEIGHT, -reach:reach]
    near = 1 - np.hypot(across + 0.5, 0.9 * (down - HEIGHT + height)) / reach
    strength = (np.ceil(_POOL_STEPS * near.clip(0)) / _POOL_STEPS) ** 2
    pool = wall[:, WIDTH // 2 + x - reach :][:, : 2 * reach, :3]
    pool[:] = (pool + _POOL_BRIGHTNESS * strength[..., None] * colour[:3]).clip(0, 255)


@cache
def _bare_wall(lamplit: bool = True) -> Pixels:
    wall = _wallpaper()
    for x in SCONCES if lamplit else ():
        _light(wall, x, SCONCE_HEIGHT, LAMPLIGHT)
    for x in WINDOWS:
        _paste_on_wall(wall, _window(x), x, WAINSCOT)
    return wall


def _sprite() -> Pixels:
    """Its foot is CARD_DISTANCE above its middle. Furniture reaches a little way below that."""
    below = HEIGHT + 2 * round(CARD_DISTANCE * TILE_PIXELS)
    pixels = np.pad(_bare_wall(), ((0, below), (0, 0), (0, 0)))
    for x in SCONCES:
        _paste_on_wall(pixels, from_text(_SCONCE, PROP_COLOURS), x, SCONCE_HEIGHT - 5)
    for slabs, x in _FURNITURE:
        _paste_on_wall(pixels, outlined(furniture_sprite(slabs()), INK), x, -4)
    return pixels


def _solid() -> Mesh:
    # A shade is lit from within, so it is tinted brighter than the sun could make it.
    shade = lathe([(4, 0), (2.2, 5), (0, 5)], shaded(BRASS.base, 1.25), 6).turned(x=-90)
    bracket = box(1.5, 3, 5, BRASS.dark, faces=["front"]).moved(y=-1.5, z=2)
    sconce = shade.made_of(GLOWING).moved(z=4) + bracket
    rail = box(WIDTH, 1, 2, WALNUT.light, faces=["top"]).moved(y=WAINSCOT - 0.5, z=1)
    lying = joined(
        [
            *(furniture_solid(slabs()).moved(x) for slabs, x in _FURNITURE),
            *(sconce.moved(x, SCONCE_HEIGHT) for x in SCONCES),
            rail,
            card(_bare_wall(lamplit=False), WIDTH, HEIGHT).made_of(_NIGHT_VIEW).moved(y=HEIGHT / 2),
        ]
    )
    return _stood_up(lying)


def _pools() -> Mesh:
    """The painted lamplight, cut out so that the lit view can do without it."""
    pools = []
    for x in SCONCES:
        left, rows = WIDTH // 2 + x - _POOL_REACH, HEIGHT - WAINSCOT
        lit, bare = (_bare_wall(on)[:rows, left:][:, : 2 * _POOL_REACH] for on in (True, False))
        pool = lit * (lit != bare).any(axis=2, keepdims=True)
        pools.append(card(pool, 2 * _POOL_REACH, rows).moved(x, HEIGHT - rows / 2, 0.3))
    return _stood_up(joined(pools))


def _stood_up(lying: Mesh) -> Mesh:
    return lying.scaled(1 / TILE_PIXELS).turned(x=90).moved(y=SOLID_DISTANCE, z=FLOOR)


WALL = TileLook(lambda *_: _sprite(), lambda *_: _solid())
LAMP_POOLS = TileLook(lambda *_: blank(1, 1), lambda *_: _pools(), stand_in=True)
