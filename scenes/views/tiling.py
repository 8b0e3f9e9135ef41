"""A layer of tiles as vertices."""

import numpy as np
from numpy.typing import NDArray

from models.core.mesh import PLACE, RGB, Floats
from scenes.core.picture import Layer
from scenes.views.wardrobe import NO_VERTICES, Wardrobe

Integers = NDArray[np.int64]

# (down, across) to each neighbour, in the order of Joins.
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def layer_vertices(layer: Layer, wardrobe: Wardrobe, solid: bool) -> Floats:
    looks = [wardrobe.art.tiles.get(name) for name in layer.names]
    tiles = layer.tiles.astype(np.int64)
    drawn = np.array([look is not None for look in looks])[tiles]
    if layer.margin:
        drawn[[0, -1]] = drawn[:, [0, -1]] = False
    rows, cols = np.nonzero(drawn)
    if not len(rows):
        return NO_VERTICES
    kinds = tiles[rows, cols]

    families = [look.family if look else "" for look in looks]
    numbers = np.array([families.index(family) + 1 if family else 0 for family in families])
    joins = _join_bits(numbers[tiles])[rows, cols]
    joins &= np.array([255 if look and look.uses_corners else 15 for look in looks])[kinds]
    variant_counts = np.array([look.variants if look else 1 for look in looks])
    variants = _scatter(cols + layer.x, rows + layer.y) % variant_counts[kinds]

    codes = kinds << 16 | joins << 8 | variants
    places = np.stack([cols, -rows, np.zeros_like(rows)], axis=1).astype(np.float32)
    # In reading order, so that a card larger than its cell lies over the row behind it.
    shapes = {
        code: wardrobe.tile(layer.names[code >> 16], code >> 8 & 255, code & 255, solid)
        for code in set(codes.tolist())
    }
    pieces = [shapes[code] for code in codes.tolist()]
    vertices = np.concatenate(pieces)
    vertices[:, PLACE] += np.repeat(places, [len(piece) for piece in pieces], axis=0)
    if layer.light is not None:
        vertices[:, RGB] *= _light_at(layer.light, vertices[:, 0], -vertices[:, 1])
    return vertices


def _join_bits(families: Integers) -> Integers:
    height, width = families.shape
    around = np.pad(families, 1)
    same = {
        (down, across): (around[1 + down :, 1 + across :][:height, :width] == families)
        & (families > 0)
        for down, across in _SIDES + _CORNERS
    }
    for down, across in _CORNERS:
        same[down, across] &= same[down, 0] & same[0, across]
    return sum(
        (joined.astype(np.int64) << bit for bit, joined in enumerate(same.values())), families * 0
    )


def _scatter(cols: Integers, rows: Integers) -> Integers:
    """A number for each cell with no pattern that the eye can find."""
    mixed = (cols * 73_856_093 ^ rows * 19_349_663) & 0x7FFF_FFFF
    return (mixed ^ mixed >> 13) * 1_274_126_177 >> 16 & 0xFFFF


def _light_at(light: Floats, x: Floats, y: Floats) -> Floats:
    padded = np.pad(light, ((0, 1), (0, 1), (0, 0)), "edge")
    x, y = x.clip(0, light.shape[1] - 1), y.clip(0, light.shape[0] - 1)
    col, row = x.astype(np.int64), y.astype(np.int64)
    across, down = (x - col)[:, None], (y - row)[:, None]
    top = padded[row, col] * (1 - across) + padded[row, col + 1] * across
    bottom = padded[row + 1, col] * (1 - across) + padded[row + 1, col + 1] * across
    blended: Floats = top * (1 - down) + bottom * down
    return blended
