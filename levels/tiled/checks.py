"""Limits that must hold before pytiled-parser runs, since it reads and unpacks without any."""

import base64
import json
import zlib
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tilecade.levels.text import error_at, error_in, read_text
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted

MAX_SIDE = 256
MAX_LAYERS = 32
MAX_OBJECTS = 10_000
MAX_LINKED_FILES = 64
MAX_TILESET_TILES = 4096
MAX_TILE_PIXELS = 128

_BYTES_PER_CELL = 4
# Tells zlib to take a gzip header as well as its own.
_ANY_HEADER = 32 + zlib.MAX_WBITS

# An XML element's attributes, or a JSON object. Tiled gives both the same keys.
Element = dict[str, Any]


def check_map(path: Path) -> None:
    elements = _elements(path)
    _check_kind(path, elements[0])
    if sum("x" in each and "y" in each for each in elements) > MAX_OBJECTS + MAX_LAYERS:
        raise error_in(path, N_("a map is limited to {limit:,} objects", limit=MAX_OBJECTS))
    layers = [each for each in elements if "data" in each]
    if len(layers) > MAX_LAYERS:
        raise error_in(path, N_("a map is limited to {limit} tile layers", limit=MAX_LAYERS))
    for layer in layers:
        _check_packing(path, layer)
    _check_links(path, elements, {path.resolve()})


def _check_kind(path: Path, root: Element) -> None:
    if "orientation" not in root:
        raise error_in(path, N_("this is not a Tiled map"))
    if root["orientation"] != "orthogonal":
        cause = N_("this map is {kind}, and only orthogonal maps can be read")
        raise error_in(path, cause.with_params(kind=quoted(str(root["orientation"]))))
    if root.get("infinite") in (True, "1"):
        raise error_in(path, N_("this map is infinite; untick Infinite in its Map Properties"))
    if not all(0 < int(root[side]) <= MAX_SIDE for side in ("width", "height")):
        raise error_in(path, N_("a map is limited to {side}×{side} cells", side=MAX_SIDE))
    if not 0 < int(root["tilewidth"]) == int(root["tileheight"]) <= MAX_TILE_PIXELS:
        cause = N_("a map's tiles must be square, and at most {side} pixels wide")
        raise error_in(path, cause.with_params(side=MAX_TILE_PIXELS))


def _check_packing(path: Path, layer: Element) -> None:
    packing, most = layer.get("compression"), MAX_SIDE**2 * _BYTES_PER_CELL
    if packing == "zstd" or layer["data"] is None:
        raise error_in(path, N_("its Tile Layer Format must be CSV, Base64, gzip or zlib"))
    if packing:
        unpacker = zlib.decompressobj(_ANY_HEADER)
        unpacker.decompress(base64.b64decode(layer["data"]), most + 1)
        if unpacker.unconsumed_tail or unpacker.unused_data or not unpacker.eof:
            raise error_in(path, N_("a layer is damaged, or larger than the map"))


def _check_links(path: Path, elements: list[Element], seen: set[Path]) -> None:
    """The tilesets and templates that a file names, and those that they name."""
    for element in elements:
        name = element.get("source") if "firstgid" in element else element.get("template")
        if name is None or (linked := path.parent / name).resolve() in seen:
            continue
        if not linked.is_file():
            what = N_("its template {name} is missing; it was looked for at {place}")
            if "firstgid" in element:
                what = N_("its tileset {name} is missing; it was looked for at {place}")
            raise error_in(path, what.with_params(name=quoted(name), place=linked))
        seen.add(linked.resolve())
        if len(seen) > 1 + MAX_LINKED_FILES:
            cause = N_("a map is limited to {limit} tilesets and templates", limit=MAX_LINKED_FILES)
            raise error_in(path, cause)
        _check_links(linked, _elements(linked), seen)


def _elements(path: Path) -> list[Element]:
    """The root first."""
    text = read_text(path)
    found: list[Element] = []
    try:
        if text.startswith("<"):
            return [_attributes(each) for each in ElementTree.fromstring(text).iter()]
        json.loads(text, object_hook=found.append)
    except ElementTree.ParseError as error:
        raise error_at(path, error.position[0], N_("this is not XML as Tiled saves it")) from error
    except json.JSONDecodeError as error:
        raise error_at(path, error.lineno, N_("this is not a file that Tiled saved")) from error
    return found[::-1] or [{}]


def _attributes(element: ElementTree.Element) -> Element:
    if element.tag != "data":
        return element.attrib
    return {**element.attrib, "data": element.text if "encoding" in element.attrib else None}
