"""Reads `.tmx` and `.tmj` maps, with their tilesets. It opens no picture."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import numpy as np
import pytiled_parser as tiled
from pytiled_parser import tiled_object

from tilecade.levels.text import error_in
from tilecade.levels.tiled.checks import MAX_TILESET_TILES, check_map
from tilecade.levels.tiled.maps import MapLayer, MapObject, Properties, Tile, TiledMap
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted

# The flags in the top three bits of a tile's number.
FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 4, 2, 1
_FLAGS_SHIFT, _NUMBER_MASK = 29, 2**28 - 1
# The parser checks nothing, so a damaged file fails in any of these ways.
_DAMAGE = (
    *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError),
    *(AssertionError, SyntaxError, OSError, EOFError, zlib.error, tiled.UnknownFormat),
)


class TileImage(NamedTuple):
    """Where a tile's picture is."""

    file: Path
    left: int
    top: int
    width: int
    height: int
    # The colour that the tileset says is see-through.
    clear: tuple[int, ...] | None
    properties: Properties


class TiledFile(NamedTuple):
    map: TiledMap
    tile_pixels: int
    # Of every tile of its tilesets, by the tileset's name and the tile's number.
    images: dict[tuple[str, int], TileImage]


def read_tiled(path: Path | str) -> TiledMap:
    """Raises BadInput, with the file and the cause."""
    return read_tiled_file(Path(path)).map


def read_tiled_file(path: Path) -> TiledFile:
    try:
        check_map(path)
        parsed = tiled.parse_map(path, "utf-8-sig")
        images = dict(_images(parsed))
        return TiledFile(_MapBuilder(parsed, images).map, int(parsed.tile_size.width), images)
    except _DAMAGE as error:
        detail = shorten(f"{type(error).__name__}: {error}", 120)
        cause = N_("this map or its tileset is damaged ({detail})", detail=detail)
        raise error_in(path, cause) from error


def look_name(tileset: str, number: int, flips: int) -> str:
    return f"{tileset}/{number}/{flips}"


def _images(parsed: tiled.TiledMap) -> Iterator[tuple[tuple[str, int], TileImage]]:
    path = parsed.map_file
    for tileset in parsed.tilesets.values():
        own = tileset.tiles or {}
        if max(tileset.tile_count, len(own)) > MAX_TILESET_TILES:
            cause = N_("a tileset is limited to {limit:,} tiles", limit=MAX_TILESET_TILES)
            raise error_in(path, cause)
        if sum(each.name == tileset.name for each in parsed.tilesets.values()) > 1:
            raise error_in(path, N_("two tilesets are called {name}", name=quoted(tileset.name)))
        clear = tileset.transparent_color and tuple(tileset.transparent_color[:3])
        width, height, gap = tileset.tile_width, tileset.tile_height, tileset.spacing
        for number in range(tileset.tile_count) if tileset.image else own:
            tile = own.get(number) or tiled.Tile(id=number)
            if file := tileset.image:
                row, col = divmod(number, tileset.columns)
                corner = tileset.margin + col * (width + gap), tileset.margin + row * (height + gap)
                box = *corner, width, height
            elif file := tile.image:
                box = tile.x, tile.y, tile.width or width, tile.height or height
            else:
                continue
            properties = _plain(tileset.properties) | _plain(tile.properties)
            yield (tileset.name, number), TileImage(path.parent / file, *box, clear, properties)


class _MapBuilder:
    def __init__(self, parsed: tiled.TiledMap, images: Mapping[tuple[str, int], TileImage]) -> None:
        self._parsed, self._images = parsed, images
        width, height = map(int, parsed.map_size)
        background = parsed.background_color and _hex(parsed.background_color)
        self.map = TiledMap(width, height, [Tile()], [], [], _plain(parsed.properties), background)
        self._indices = {0: 0}
        self._add_layers(parsed.layers, visible=True)

    def _add_layers(self, layers: Sequence[tiled.Layer], visible: bool) -> None:
        for layer in layers:
            if isinstance(layer, tiled.LayerGroup):
                self._add_layers(layer.layers or (), visible and layer.visible)
            elif isinstance(layer, tiled.TileLayer):
                self.map.layers.append(
                    MapLayer(layer.name, self._cells(layer), bool(visible and layer.visible))
                )
            elif isinstance(layer, tiled.ObjectLayer):
                self.map.objects += map(self._object, layer.tiled_objects)

    def _cells(self, layer: tiled.TileLayer) -> np.ndarray:
        rows = layer.data or []
        if len(rows) != self.map.height or any(len(row) != self.map.width for row in rows):
            cause = N_("the layer {name} is not the size of the map", name=quoted(layer.name))
            raise error_in(self._parsed.map_file, cause)
        return np.array([[self._index(number) for number in row] for row in rows], np.uint16)

    def _index(self, global_id: int) -> int:
        if global_id not in self._indices:
            self._indices[global_id] = len(self.map.tiles)
            self.map.tiles.append(self._tile(global_id))
        return self._indices[global_id]

    def _tile(self, global_id: int) -> Tile:
        number, tilesets = global_id & _NUMBER_MASK, self._parsed.tilesets
        first = max((each for each in tilesets if each <= number), default=None)
        if first is None or (key := (tilesets[first].name, number - first)) not in self._images:
            cause = N_("it uses tile {number}, which none of its tilesets has", number=number)
            raise error_in(self._parsed.map_file, cause)
        own = (tilesets[first].tiles or {}).get(key[1])
        look = look_name(*key, global_id >> _FLAGS_SHIFT & 7)
        return Tile(look, str((own and own.class_) or ""), self._images[key].properties)

    def _object(self, found: tiled_object.TiledObject) -> MapObject:
        pixels = self._parsed.tile_size.width
        left, top = (each / pixels - 0.5 for each in found.coordinates)
        width, height = (each / pixels for each in found.size)
        tile = Tile()
        if isinstance(found, tiled_object.Tile):
            # Tiled places a tile by its bottom left corner, and all else by its top left.
            tile, top = self._tile(found.gid), top - height
        corners = getattr(found, "points", ())
        return MapObject(
            str(found.name or ""),
            str(found.class_ or tile.kind),
            left + width / 2,
            top + height / 2,
            width,
            height,
            [(left + x / pixels, top + y / pixels) for x, y in corners],
            tile.properties | _plain(found.properties),
        )


def _plain(properties: Mapping[str, Any] | None) -> Properties:
    return {str(name): _plain_value(value) for name, value in (properties or {}).items()}


def _plain_value(value: object) -> bool | int | float | str:
    if isinstance(value, tiled.Color):
        return _hex(value)
    if isinstance(value, Path):
        return value.as_posix()
    return value if isinstance(value, bool | int | float) else str(value)


def _hex(colour: tiled.Color) -> str:
    return "#" + bytes(colour[:3]).hex().upper()
