"""Vault Runner's looks in one palette."""

from functools import cache

from tilecade.models.core.looks import Art
from tilecade.models.runner.figures import figure_looks
from tilecade.models.runner.hall import hall_tiles, lamp_look
from tilecade.models.runner.palettes import TILE_PIXELS, Palette
from tilecade.models.runner.tiles import tile_looks


@cache
def runner_art(palette: Palette) -> Art:
    tiles = tile_looks(palette) | hall_tiles(palette)
    figures = figure_looks(palette) | {"lamp": lamp_look(palette)}
    return Art(TILE_PIXELS, tiles, figures, atlas_pixels=512)
