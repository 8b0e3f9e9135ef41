"""Vault Runner's looks in one palette."""

from functools import cache

from models.core.looks import Art
from models.runner.figures import figure_looks
from models.runner.palettes import TILE_PIXELS, Palette
from models.runner.tiles import tile_looks


@cache
def runner_art(palette: Palette) -> Art:
    return Art(TILE_PIXELS, tile_looks(palette), figure_looks(palette), atlas_pixels=512)
