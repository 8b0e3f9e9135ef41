"""Tower Defense's looks in one theme."""

from functools import cache

from tilecade.models.core.looks import Art
from tilecade.models.towers.buildings import building_looks, gate_looks
from tilecade.models.towers.enemies import enemy_looks
from tilecade.models.towers.fighters import fighter_looks
from tilecade.models.towers.ground import ground_looks
from tilecade.models.towers.ground_cover import ground_cover_looks
from tilecade.models.towers.island import island_looks
from tilecade.models.towers.overlays import overlay_looks
from tilecade.models.towers.palettes import THEMES, TILE_PIXELS
from tilecade.models.towers.projectiles import projectile_looks
from tilecade.models.towers.towers import pedestal_looks, tower_looks
from tilecade.models.towers.trees import tree_looks


@cache
def towers_art(theme: str) -> Art:
    colours = THEMES[theme]
    tiles = ground_looks(colours) | ground_cover_looks(colours) | tree_looks(colours)
    tiles |= building_looks() | island_looks(colours) | pedestal_looks()
    figures = tower_looks() | enemy_looks() | projectile_looks() | overlay_looks() | gate_looks()
    return Art(TILE_PIXELS, tiles, figures | fighter_looks(), atlas_pixels=2048)
