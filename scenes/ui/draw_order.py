"""Reorders pieces into few draw calls, without changing how they look.

Pieces are split into sort groups, and each group is drawn in passes: boxes, pictures, then icons
and text. A new group starts only where a piece must cover one of a later pass, as a dialog's panel
covers the text behind it.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from tilecade.scenes.ui.styling import Piece
from tilecade.scenes.ui.widgets import Box, Image

LARGEST_ICON = 48  # pixels a side


class DrawPass(IntEnum):
    # A pass of their own, because without blending they cost half as much.
    OPAQUE_BOXES = 0
    TRANSLUCENT_BOXES = 1
    # Each has a texture of its own.
    PICTURES = 2
    ICONS_AND_TEXT = 3


def draw_pass_of(piece: Piece) -> DrawPass:
    if not isinstance(piece, Box):
        large = isinstance(piece, Image) and max(piece.pixels.shape) > LARGEST_ICON
        return DrawPass.PICTURES if large else DrawPass.ICONS_AND_TEXT
    # A panel with a clear colour draws only its edge.
    alphas = [piece.colour[3]] if piece.edge is None else [piece.colour[3] or 1, piece.edge[3]]
    return DrawPass.OPAQUE_BOXES if min(alphas) == 1 else DrawPass.TRANSLUCENT_BOXES


def sort_groups(
    edges: Sequence[tuple[int, int, int, int]], passes: Sequence[DrawPass]
) -> list[int]:
    """Each piece's sort group, given its (left, top, right, bottom) and its pass."""
    table = np.array(edges, np.int32).reshape(-1, 4)
    (left, top, right, bottom), draw_pass = table.T, np.array(passes, np.int8)
    early = np.flatnonzero(draw_pass < DrawPass.ICONS_AND_TEXT)[:, None]
    covers = (draw_pass[early] < draw_pass) & (early > np.arange(len(draw_pass)))
    covers &= (left[early] < right) & (left < right[early])
    covers &= (top[early] < bottom) & (top < bottom[early])
    groups, first = np.zeros(len(draw_pass), np.int32), 0
    for row, covered in np.argwhere(covers).tolist():
        if covered >= first:
            first = early[row, 0]
            groups[first:] += 1
    return groups.tolist()
