"""A layer of tiles as vertices."""

import numpy as np
from numpy.typing import NDArray

from tilecade.models.core.looks import Art
from tilecade.models.core.mesh import RGB, Floats
from tilecade.models.core.pixels import framed
from tilecade.scenes.batching.batch import NO_VERTICES
from tilecade.scenes.core.picture import Layer
from tilecade.scenes.views.mesh_cache import MeshCache

Integers = NDArray[np.int64]

# The offsets of the neighbours, in the order of Joins.
_DOWN = np.array([-1, 1, 0, 0, -1, -1, 1, 1])[:, None]
_ACROSS = np.array([0, 0, -1, 1, -1, 1, -1, 1])[:, None]


def layer_vertices(layer: Layer, meshes: MeshCache, solid: bool) -> Floats:
    """In reading order, so that a card larger than its cell lies over the row behind it."""
    rows, cols, codes = tile_codes(layer, meshes.art)
    if not codes:
        return NO_VERTICES
    shapes = {code: tile_shape(layer, code, meshes, solid) for code in set(codes)}
    pieces = [shapes[code] for code in codes]
    vertices, lengths = np.concatenate(pieces), [len(piece) for piece in pieces]
    vertices[:, 0] += np.repeat(cols.astype(np.float32), lengths)
    vertices[:, 1] -= np.repeat(rows.astype(np.float32), lengths)
    if layer.light is not None:
        vertices[:, RGB] *= _light_at(layer.light, vertices[:, 0], -vertices[:, 1])
    return vertices


def tile_codes(layer: Layer, art: Art) -> tuple[Integers, Integers, list[int]]:
    """The row and column of each tile that is drawn, and its kind, joins and variant as a code."""
    looks = [art.tiles.get(name) for name in layer.names]
    tiles = layer.tiles.astype(np.int64)
    drawn = np.array([look is not None for look in looks])[tiles]
    if layer.margin:
        drawn[[0, -1]] = drawn[:, [0, -1]] = False
    rows, cols = np.nonzero(drawn)
    kinds = tiles[rows, cols]

    families = [look.family if look else "" for look in looks]
    numbers = np.array([families.index(family) + 1 if family else 0 for family in families])
    joins = _join_bits(framed(numbers[tiles]), rows, cols)
    joins &= np.array([255 if look and look.uses_corners else 15 for look in looks])[kinds]
    variant_counts = np.array([look.variants if look else 1 for look in looks])
    variants = _cell_hash(cols + layer.x, rows + layer.y) % variant_counts[kinds]
    return rows, cols, (kinds << 16 | joins << 8 | variants).tolist()


def tile_shape(layer: Layer, code: int, meshes: MeshCache, solid: bool) -> Floats:
    return meshes.tile(layer.names[code >> 16], code >> 8 & 255, code & 255, solid)


def _join_bits(framed_families: Integers, rows: Integers, cols: Integers) -> Integers:
    own = framed_families[rows + 1, cols + 1]
    same = (framed_families[rows + 1 + _DOWN, cols + 1 + _ACROSS] == own) & (own > 0)
    # A corner counts only with both its sides.
    same[4:] &= same[[0, 0, 1, 1]] & same[[2, 3, 2, 3]]
    return np.packbits(same, axis=0, bitorder="little")[0].astype(np.int64)


def _cell_hash(cols: Integers, rows: Integers) -> Integers:
    """A repeatable pseudo-random number for each cell."""
    mixed = (cols * 73_856_093 ^ rows * 19_349_663) & 0x7FFF_FFFF
    return (mixed ^ mixed >> 13) * 1_274_126_177 >> 16 & 0xFFFF


def _light_at(light: Floats, x: Floats, y: Floats) -> Floats:
    height, width, _ = light.shape
    x, y, cells = x.clip(0, width - 1), y.clip(0, height - 1), light.reshape(-1, 3)
    left, top = np.floor(x), np.floor(y)
    first = (top * width + left).astype(np.int64)

    def along_row(start: Integers) -> Floats:
        # Past the last row or column the weight is zero, so any cell will do.
        here, beside = cells.take(start, 0, mode="clip"), cells.take(start + 1, 0, mode="clip")
        return here + (beside - here) * (x - left)[:, None]

    above, below = along_row(first), along_row(first + width)
    return above + (below - above) * (y - top)[:, None]
