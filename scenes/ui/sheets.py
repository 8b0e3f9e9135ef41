"""An order of painting that keeps like pieces together, and looks the same as the order given.

A sheet is painted in coats: its boxes, then its images, then its text. A new sheet begins only
where a piece must cover something of a later coat, as a dialog's panel covers the words behind it.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from scenes.ui.styling import Piece
from scenes.ui.widgets import Box, Image


class Coat(IntEnum):
    # Apart from the rest because, with no blending, they cost half as much.
    SOLID_BOXES = 0
    SEE_THROUGH_BOXES = 1
    IMAGES = 2
    TEXT = 3


def coat_of(piece: Piece) -> Coat:
    if not isinstance(piece, Box):
        return Coat.IMAGES if isinstance(piece, Image) else Coat.TEXT
    # A panel with a clear colour is an edge alone.
    alphas = [piece.colour[3]] if piece.edge is None else [piece.colour[3] or 1, piece.edge[3]]
    return Coat.SOLID_BOXES if min(alphas) == 1 else Coat.SEE_THROUGH_BOXES


def sheet_numbers(edges: Sequence[tuple[int, int, int, int]], coats: Sequence[Coat]) -> list[int]:
    """For each piece, from its left, top, right and bottom and its coat."""
    left, top, right, bottom = np.array(edges, np.int32).reshape(-1, 4).T.copy()
    coat = np.array(coats, np.int8)
    across, down = left[:, None] < right, top[:, None] < bottom
    overlaps = across & across.T & down & down.T
    sheets, first = np.zeros(len(coat), np.int32), 0
    for piece, covered in np.argwhere(overlaps & (coat[:, None] < coat)).tolist():
        if first <= covered < piece:
            first = piece
            sheets[first:] += 1
    return sheets.tolist()
