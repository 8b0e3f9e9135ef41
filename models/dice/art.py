"""Dice 31's looks."""

from functools import cache

from models.core.looks import Art
from models.dice.characters import character_looks
from models.dice.dice import die_looks
from models.dice.palettes import TILE_PIXELS
from models.dice.room import room_figures, room_tiles


@cache
def dice_art() -> Art:
    return Art(TILE_PIXELS, room_tiles(), room_figures() | die_looks() | character_looks())
