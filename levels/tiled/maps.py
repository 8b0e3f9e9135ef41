"""A Tiled map as plain data, which a game's state may hold. It names no file."""

from math import floor

import numpy as np
from msgspec import Struct

from tilecade.logic.core.entities import Cell

TILED_SUFFIXES = (".tmx", ".tmj")

# Tiled's custom properties. A colour is `#RRGGBB`, and a file is its name as it was written.
Properties = dict[str, bool | int | float | str]


class Tile(Struct, frozen=True):
    # Its name in a picture: the tileset, its number there, and how it is flipped.
    look: str = ""
    # Its class in Tiled.
    kind: str = ""
    properties: Properties = {}


class MapLayer(Struct):
    name: str
    # Indexed by [row, col]. Each number indexes the map's `tiles`, and 0 is an empty cell.
    cells: np.ndarray
    visible: bool = True


class MapObject(Struct):
    name: str
    kind: str
    # Its middle, in tiles. Whole numbers are the centres of cells.
    x: float
    y: float
    width: float = 0
    height: float = 0
    # The corners of a polygon or a polyline, as positions on the map.
    points: list[tuple[float, float]] = []
    properties: Properties = {}

    @property
    def cell(self) -> Cell:
        return floor(self.x + 0.5), floor(self.y + 0.5)


class TiledMap(Struct):
    width: int
    height: int
    tiles: list[Tile]
    # From the bottom up.
    layers: list[MapLayer]
    objects: list[MapObject] = []
    properties: Properties = {}
    background: str | None = None

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def tiles_at(self, cell: Cell) -> list[Tile]:
        """From the bottom up. There are none outside the map."""
        if not self.contains(cell):
            return []
        numbers = (layer.cells[cell[1], cell[0]] for layer in self.layers)
        return [self.tiles[number] for number in numbers if number]

    def has(self, kind: str, cell: Cell) -> bool:
        """Whether any layer has a tile of this class there."""
        return any(tile.kind == kind for tile in self.tiles_at(cell))

    def find(self, kind: str) -> list[Cell]:
        """The cells of the tiles and objects of this class, in reading order."""
        cells = {each.cell for each in self.objects if each.kind == kind}
        for layer in self.layers:
            rows, cols = np.nonzero(self._of_kind(kind)[layer.cells])
            cells.update(zip(cols.tolist(), rows.tolist(), strict=True))
        return sorted(cells, key=lambda cell: cell[::-1])

    def take(self, kind: str) -> list[Cell]:
        """As `find`, and removes them: for things that move, and so live in the state."""
        cells = self.find(kind)
        self.objects = [each for each in self.objects if each.kind != kind]
        for layer in self.layers:
            layer.cells[self._of_kind(kind)[layer.cells]] = 0
        return cells

    def _of_kind(self, kind: str) -> np.ndarray:
        return np.array([bool(tile.look) and tile.kind == kind for tile in self.tiles])
