"""Dice 31's looks."""

from functools import cache

from tilecade.models.core.looks import Art
from tilecade.models.dice.characters import character_looks
from tilecade.models.dice.dice import die_looks
from tilecade.models.dice.floor import floor_looks
from tilecade.models.dice.furniture import FIRE
from tilecade.models.dice.palettes import TILE_PIXELS
from tilecade.models.dice.plant import PLANT
from tilecade.models.dice.tokens import token_looks
from tilecade.models.dice.wall import LAMP_POOLS, WALL


@cache
def dice_art() -> Art:
    tiles = floor_looks() | {"wall": WALL, "lamp pools": LAMP_POOLS, "plant": PLANT}
    return Art(TILE_PIXELS, tiles, token_looks() | die_looks() | character_looks() | {"fire": FIRE})
