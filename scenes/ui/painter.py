"""Draws boxes, images and text in a few batches, since a draw call each would outcost the game.

Each piece lies nearer than the one before, so the depth test keeps their order among the batches.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from panda3d.core import ColorAttrib, NodePath, Texture, TransparencyAttrib

from models.core.colours import WHITE, Colour
from models.core.mesh import COLOUR, PLACE, UV, Floats
from scenes.ui import theme
from scenes.ui.lettering import text_quads
from scenes.ui.shapes import box_quads, image_quad
from scenes.ui.styling import Piece
from scenes.ui.widgets import Box, Image, Text
from scenes.views.atlas import Atlas, AtlasFull
from scenes.views.batch import Batch
from scenes.views.wardrobe import NO_VERTICES

ICON_ATLAS_PIXELS = 512
LARGEST_ICON = 48  # pixels a side; a larger image gets a texture of its own
DEPTH_STEP = 0.25

_Shape = list[tuple[Texture | None, Floats]]


class _Group(NamedTuple):
    """What one batch draws. Groups are drawn in this order of their fields."""

    # See-through things cannot hide others by depth, so each see-through box starts a new sheet.
    sheet: int
    is_text: bool
    texture: Texture | None


class _Placed(Struct):
    # First, so that comparing two of these never has to look inside different arrays.
    vertices_id: int
    place_and_tint: tuple[float, ...]
    vertices: Floats


_SOLID_BOXES = _Group(-1, False, None)


class Painter:
    """Works in whole screen pixels, `scale` of them to a canvas unit."""

    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("painted")
        self._root.set_attrib(ColorAttrib.make_vertex())
        self._root.set_depth_test(True)
        self._icons = Atlas(ICON_ATLAS_PIXELS)
        self._shapes: dict[Hashable, _Shape] = {}
        self._batches: list[Batch] = []
        self._filled: list[tuple[_Group, list[_Placed]]] = []
        self.scale = 1.0
        self.large_text = False

    def paint(self, pieces: Iterable[Piece]) -> None:
        pieces = [each for each in pieces if not isinstance(each, Text) or each.text]
        try:
            groups = self._grouped(pieces)
        except AtlasFull:
            self._icons, self._shapes = Atlas(ICON_ATLAS_PIXELS), {}
            groups = self._grouped(pieces)
        while len(self._batches) < len(groups):
            self._batches.append(Batch(self._root))
        for batch, new, old in zip_longest(self._batches, groups, self._filled):
            if new is None:
                batch.fill(NO_VERTICES)
            elif new != old:
                _fill(batch, *new)
        self._filled = groups

    def text_pixels(self, text: Text) -> float:
        larger = self.large_text and text.size < 16
        return text.size * self.scale * (theme.LARGE_TEXT if larger else 1)

    def _grouped(self, pieces: list[Piece]) -> list[tuple[_Group, list[_Placed]]]:
        known, self._shapes = self._shapes, {}
        groups: defaultdict[_Group, list[_Placed]] = defaultdict(list)
        scale, sheet = self.scale, 0
        for order, piece in enumerate(pieces):
            x, y, width, height = [round(side * scale) for side in piece.rect]
            look, tint = _look_and_tint(piece)
            key = look, width, height, scale, self.large_text
            shape = known[key] if key in known else self._build(piece, width, height)
            known[key] = self._shapes[key] = shape
            solid = isinstance(piece, Box) and _is_solid(piece)
            sheet += isinstance(piece, Box) and not solid
            for texture, vertices in shape:
                group = _SOLID_BOXES if solid else _Group(sheet, isinstance(piece, Text), texture)
                groups[group].append(
                    _Placed(id(vertices), (x, -order * DEPTH_STEP, -y, *tint), vertices)
                )
        return sorted(groups.items(), key=lambda item: item[0][:2])

    def _build(self, piece: Piece, width: int, height: int) -> _Shape:
        if isinstance(piece, Box):
            return [(None, box_quads(piece, width, height, max(1, round(self.scale))))]
        if isinstance(piece, Text):
            return list(text_quads(piece, self.text_pixels(piece), width, height))
        quad = image_quad(piece, width, height)
        side = max(piece.pixels.shape[:2])
        # Panda3D's own software renderer takes only textures whose sides are powers of two.
        atlas = self._icons if side <= LARGEST_ICON else Atlas(1 << (side + 1).bit_length())
        quad[:, UV] = atlas.locate(piece.pixels, quad[:, UV])
        return [(atlas.texture, quad)]


def _fill(batch: Batch, group: _Group, placed: list[_Placed]) -> None:
    solid = group is _SOLID_BOXES
    if solid:
        placed = placed[::-1]  # nearest first, so that what they hide is never shaded
    vertices = np.concatenate([each.vertices for each in placed])
    rows = np.array([each.place_and_tint for each in placed], np.float32)
    rows = np.repeat(rows, [len(each.vertices) for each in placed], axis=0)
    vertices[:, PLACE] += rows[:, :3]
    vertices[:, COLOUR] *= rows[:, 3:]
    batch.fill(vertices)
    batch.path.set_depth_write(solid)
    batch.path.set_transparency(TransparencyAttrib.M_none if solid else TransparencyAttrib.M_alpha)
    if group.texture is None:
        batch.path.clear_texture()
    else:
        batch.path.set_texture(group.texture)


def _is_solid(box: Box) -> bool:
    if box.edge is None:
        return box.colour[3] == 1
    return box.edge[3] == 1 and box.colour[3] in (0, 1)


def _look_and_tint(piece: Piece) -> tuple[Hashable, Colour]:
    """What needs new geometry when it changes, and the colour, which does not."""
    if isinstance(piece, Box):
        return ("box", piece.colour) if piece.edge is None else ((piece.colour, piece.edge), WHITE)
    if isinstance(piece, Image):
        return (piece.pixels.shape, piece.pixels.tobytes()), piece.tint
    return (
        piece.text,
        piece.size,
        piece.face,
        piece.align,
        piece.from_top,
        piece.shadow,
    ), piece.colour
