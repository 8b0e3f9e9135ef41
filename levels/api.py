"""The public names for a game's levels. docs/add-on-api.md describes them."""

from tilecade.levels.tiled.folder import level_map
from tilecade.levels.tiled.maps import MapLayer, MapObject, Tile, TiledMap
from tilecade.levels.tiled.reader import read_tiled

__all__ = ["MapLayer", "MapObject", "Tile", "TiledMap", "level_map", "read_tiled"]
