"""Tower Defense's looks in one theme."""

from functools import cache

from tilecade.models.core.looks import Art
from tilecade.models.towers.enemies import enemy_looks
from tilecade.models.towers.ground import ground_looks
from tilecade.models.towers.island import island_looks
from tilecade.models.towers.landmarks import gate_looks, landmark_looks
from tilecade.models.towers.missiles import missile_looks
from tilecade.models.towers.palettes import THEMES, TILE_PIXELS
from tilecade.models.towers.signs import sign_looks
from tilecade.models.towers.towers import pedestal_looks, tower_looks
from tilecade.models.towers.undergrowth import undergrowth_looks
from tilecade.models.towers.woods import tree_looks


@cache
def towers_art(theme: str) -> Art:
    country = THEMES[theme]
    tiles = ground_looks(country) | undergrowth_looks(country) | tree_looks(country)
    tiles |= landmark_looks(country) | island_looks(country) | pedestal_looks(country)
    figures = tower_looks() | enemy_looks(country) | missile_looks() | sign_looks() | gate_looks()
    return Art(TILE_PIXELS, tiles, figures)
