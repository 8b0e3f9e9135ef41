"""Tower Defense's looks in one theme."""

from functools import cache

from models.core.looks import Art
from models.towers.enemies import enemy_looks
from models.towers.ground import ground_looks
from models.towers.landmarks import gate_looks, tree_look
from models.towers.missiles import missile_looks
from models.towers.palettes import THEMES, TILE_PIXELS
from models.towers.signs import sign_looks
from models.towers.towers import pedestal_looks, tower_looks


@cache
def towers_art(theme: str) -> Art:
    tiles = {**ground_looks(THEMES[theme]), **pedestal_looks(), "tree": tree_look(THEMES[theme])}
    figures = tower_looks() | enemy_looks() | missile_looks() | sign_looks() | gate_looks()
    return Art(TILE_PIXELS, tiles, figures)
