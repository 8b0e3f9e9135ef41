"""Tower Defense's looks in one theme."""

from functools import cache

from models.core.looks import Art
from models.towers.enemies import enemy_looks
from models.towers.ground import ground_looks
from models.towers.island import island_looks
from models.towers.landmarks import gate_looks, landmark_looks
from models.towers.missiles import missile_looks
from models.towers.palettes import THEMES, TILE_PIXELS
from models.towers.signs import sign_looks
from models.towers.towers import pedestal_looks, tower_looks
from models.towers.undergrowth import undergrowth_looks
from models.towers.woods import tree_looks


@cache
def towers_art(theme: str) -> Art:
    country = THEMES[theme]
    tiles = ground_looks(country) | undergrowth_looks(country) | tree_looks(country)
    tiles |= landmark_looks(country) | island_looks(country) | pedestal_looks(country)
    figures = tower_looks() | enemy_looks(country) | missile_looks() | sign_looks() | gate_looks()
    return Art(TILE_PIXELS, tiles, figures)
