"""Reorders pieces into few draw calls, without changing how they look.

Pieces are split into sort groups, and each group is drawn in passes: boxes, pictures, then icons
and text. A new group starts only where a piece must cover one of a later pass, as a dialog's panel
covers the text behind it.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import chain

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
    if list(passes) == sorted(passes):
        return [0] * len(passes)
    numbers = np.fromiter(chain.from_iterable(edges), np.int32, 4 * len(edges))
    left, top, right, bottom = numbers.reshape(-1, 4).T
    draw_pass, index = np.fromiter(passes, np.int32, len(passes)), np.arange(len(passes))
    # One piece covers another if it overlaps it and comes later, though its pass is earlier.
    # That is six comparisons, which are made as one.
    upper = np.array([left, top, -right, -bottom, -index, draw_pass], np.int32)
    lower = np.array([right, bottom, -left, -top, -index, draw_pass], np.int32)
    early = (draw_pass < DrawPass.ICONS_AND_TEXT.value).nonzero()[0]
    covers = (upper.take(early, axis=1)[..., None] < lower[:, None]).all(axis=0)
    groups, first = [0] * len(passes), 0
    for place in covers.ravel().nonzero()[0].tolist():
        row, covered = divmod(place, len(passes))
        if covered >= first:
            first = int(early[row])
            groups[first:] = [groups[-1] + 1] * (len(passes) - first)
    return groups
