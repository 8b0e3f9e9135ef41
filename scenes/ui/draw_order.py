"""An order of painting that keeps like pieces together, and looks the same as the order given.

A sheet is painted in coats: its boxes, its pictures, then its icons and text. A new one begins only
where a piece must cover something of a later coat, as a dialog's panel covers the words behind it.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from tilecade.scenes.ui.styling import Piece
from tilecade.scenes.ui.widgets import Box, Image

LARGEST_ICON = 48  # pixels a side


class DrawPass(IntEnum):
    # Apart from the rest because, with no blending, they cost half as much.
    SOLID_BOXES = 0
    SEE_THROUGH_BOXES = 1
    # Each has a texture of its own.
    PICTURES = 2
    ICONS_AND_TEXT = 3


def coat_of(piece: Piece) -> DrawPass:
    if not isinstance(piece, Box):
        large = isinstance(piece, Image) and max(piece.pixels.shape) > LARGEST_ICON
        return DrawPass.PICTURES if large else DrawPass.ICONS_AND_TEXT
    # A panel with a clear colour is an edge alone.
    alphas = [piece.colour[3]] if piece.edge is None else [piece.colour[3] or 1, piece.edge[3]]
    return DrawPass.SOLID_BOXES if min(alphas) == 1 else DrawPass.SEE_THROUGH_BOXES


def sheet_numbers(
    edges: Sequence[tuple[int, int, int, int]], coats: Sequence[DrawPass]
) -> list[int]:
    """For each piece, from its left, top, right and bottom and its coat."""
    table = np.array(edges, np.int32).reshape(-1, 4)
    (left, top, right, bottom), coat = table.T, np.array(coats, np.int8)
    early = np.flatnonzero(coat < DrawPass.ICONS_AND_TEXT)[:, None]
    covers = (coat[early] < coat) & (early > np.arange(len(coat)))
    covers &= (left[early] < right) & (left < right[early])
    covers &= (top[early] < bottom) & (top < bottom[early])
    sheets, first = np.zeros(len(coat), np.int32), 0
    for row, covered in np.argwhere(covers).tolist():
        if covered >= first:
            first = early[row, 0]
            sheets[first:] += 1
    return sheets.tolist()
