"""Dice 31's looks."""

from functools import cache

from models.core.looks import Art
from models.dice.characters import character_looks
from models.dice.dice import die_looks
from models.dice.floor import floor_looks
from models.dice.furniture import FIRE
from models.dice.palettes import TILE_PIXELS
from models.dice.plant import PLANT
from models.dice.tokens import token_looks
from models.dice.wall import WALL


@cache
def dice_art() -> Art:
    tiles = floor_looks() | {"wall": WALL, "plant": PLANT}
    return Art(TILE_PIXELS, tiles, token_looks() | die_looks() | character_looks() | {"fire": FIRE})
