"""Draws boxes, images and text in a few batches, since a draw call each would outcost the game."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import zip_longest
from weakref import WeakValueDictionary

import numpy as np
from panda3d.core import ColorAttrib, NodePath, Texture, TransparencyAttrib

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.mesh import PLACE, UV, Floats
from tilecade.scenes.batching.atlas import Atlas, AtlasFull
from tilecade.scenes.batching.batch import NO_VERTICES, Batch
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.draw_order import DrawPass, coat_of, sheet_numbers
from tilecade.scenes.ui.glyphs import GlyphCache
from tilecade.scenes.ui.shapes import box_quads, image_quad
from tilecade.scenes.ui.styling import Piece
from tilecade.scenes.ui.widgets import Box, Image, Text

SMALLEST_ATLAS = 512  # pixels a side


@dataclass(eq=False)
class _Shape:
    """A piece at the origin and untinted, so that it can move and fade without being rebuilt."""

    vertices: Floats
    texture: Texture | None = None


@dataclass(eq=False)
class _Placed:
    shape: _Shape
    vertices: Floats
    coat: DrawPass
    # Left, top, right and bottom, in pixels.
    edges: tuple[int, int, int, int]


# What one batch draws: a sheet, a coat and a texture.
_Group = tuple[int, DrawPass, Texture | None]


class Painter:
    """Works in whole screen pixels, `scale` of them to a canvas unit."""

    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("painted")
        self._root.set_attrib(ColorAttrib.make_vertex())
        self._start_afresh(SMALLEST_ATLAS)
        self._batches: list[Batch] = []
        self._painted: list[_Placed] = []
        self._filled: list[tuple[_Group, list[_Placed]]] = []
        self.scale = 1.0
        self.large_text = False

    def paint(self, pieces: Iterable[Piece]) -> None:
        pieces = [each for each in pieces if not isinstance(each, Text) or each.text]
        placed = self._place_making_room(pieces)
        if placed == self._painted:
            return
        groups = _grouped(placed)
        while len(self._batches) < len(groups):
            self._batches.append(Batch(self._root))
        for batch, new, old in zip_longest(self._batches, groups, self._filled):
            if new is None:
                batch.fill(NO_VERTICES)
            elif new != old:
                _fill(batch, *new)
        self._painted, self._filled = placed, groups

    def text_pixels(self, text: Text) -> float:
        larger = self.large_text and text.size < 16
        return text.size * self.scale * (theme.LARGE_TEXT if larger else 1)

    def _start_afresh(self, atlas_pixels: int) -> None:
        self._atlas = Atlas(atlas_pixels)
        self._glyphs = GlyphCache(self._atlas)
        self._shapes = WeakValueDictionary[Hashable, _Shape]()
        self._placed: dict[Hashable, _Placed] = {}

    def _place_making_room(self, pieces: list[Piece]) -> list[_Placed]:
        """A full atlas is emptied. If this one frame fills it again, it is too small."""
        size = self._atlas.size
        while True:
            try:
                return self._place_all(pieces)
            except AtlasFull:
                self._start_afresh(size)
                size *= 2

    def _place_all(self, pieces: list[Piece]) -> list[_Placed]:
        """Most pieces are just as they were in the last frame, and those cost one look-up."""
        known, self._placed = self._placed, {}
        placed = []
        for piece in pieces:
            key = _hashable(piece), self.scale, self.large_text
            placed.append(known.get(key) or self._place(piece))
            self._placed[key] = placed[-1]
        return placed

    def _place(self, piece: Piece) -> _Placed:
        x, y, width, height = (round(side * self.scale) for side in piece.rect)
        look, tint = _look_and_tint(piece)
        key = look, width, height, self.scale, self.large_text
        shape = self._shapes[key] = self._shapes.get(key) or self._build(piece, width, height)
        vertices = shape.vertices * np.array((1, 1, 1, 1, 1, 1, *tint, 1, 1), np.float32)
        vertices[:, PLACE] += np.array((x, 0, -y), np.float32)
        return _Placed(shape, vertices, coat_of(piece), (x, y, x + width, y + height))

    def _build(self, piece: Piece, width: int, height: int) -> _Shape:
        if isinstance(piece, Box):
            return _Shape(box_quads(piece, width, height, max(1, round(self.scale))))
        if isinstance(piece, Text):
            quads = self._glyphs.quads(piece, self.text_pixels(piece), width, height)
            return _Shape(quads, self._atlas.texture)
        quad, atlas = image_quad(piece, width, height), self._atlas
        if coat_of(piece) is DrawPass.PICTURES:
            # Panda3D's own software renderer takes only textures whose sides are powers of two.
            atlas = Atlas(1 << (max(piece.pixels.shape) + 4).bit_length())
        quad[:, UV] = atlas.locate(piece.pixels, quad[:, UV])
        return _Shape(quad, atlas.texture)


def _grouped(placed: list[_Placed]) -> list[tuple[_Group, list[_Placed]]]:
    sheets = sheet_numbers([each.edges for each in placed], [each.coat for each in placed])
    groups: defaultdict[_Group, list[_Placed]] = defaultdict(list)
    for each, sheet in zip(placed, sheets, strict=True):
        groups[sheet, each.coat, each.shape.texture].append(each)
    return sorted(groups.items(), key=lambda item: item[0][:2])


def _fill(batch: Batch, group: _Group, placed: list[_Placed]) -> None:
    _, coat, texture = group
    batch.fill(np.concatenate([each.vertices for each in placed]))
    batch.shade_flat(texture is not None)
    solid = coat is DrawPass.SOLID_BOXES
    batch.path.set_transparency(TransparencyAttrib.M_none if solid else TransparencyAttrib.M_alpha)
    if texture is None:
        batch.path.clear_texture()
    else:
        batch.path.set_texture(texture)


def _hashable(piece: Piece) -> Hashable:
    if isinstance(piece, Image):
        return piece.pixels.shape, piece.pixels.tobytes(), piece.rect, piece.tint
    return piece


def _look_and_tint(piece: Piece) -> tuple[Hashable, Colour]:
    """What needs new geometry when it changes, and the colour, which does not."""
    if isinstance(piece, Box):
        return ("box", piece.colour) if piece.edge is None else ((piece.colour, piece.edge), WHITE)
    if isinstance(piece, Image):
        return (piece.pixels.shape, piece.pixels.tobytes()), piece.tint
    look = piece.text, piece.size, piece.face, piece.align, piece.from_top, piece.shadow
    return look, piece.colour
