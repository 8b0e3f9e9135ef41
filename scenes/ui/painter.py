"""Draws boxes, images and text in a few batches, because a draw call for each is too slow."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import zip_longest
from weakref import WeakValueDictionary

import numpy as np
from panda3d.core import ColorAttrib, NodePath, Texture, TransparencyAttrib

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.mesh import COLOUR, UV, VERTEX_FLOATS, Floats
from tilecade.scenes.batching.atlas import Atlas, AtlasFull
from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.draw_order import DrawPass, draw_pass_of, sort_groups
from tilecade.scenes.ui.glyphs import GlyphCache
from tilecade.scenes.ui.shapes import box_quads, image_quad
from tilecade.scenes.ui.styling import Piece
from tilecade.scenes.ui.widgets import Box, Image, Text

SMALLEST_ATLAS = 512  # pixels a side
_ALL_BUT_POSITION = (0,) * (VERTEX_FLOATS - 3)


@dataclass(eq=False)
class _Shape:
    """A piece at the origin and untinted, so that it can move and fade without being rebuilt."""

    vertices: Floats
    draw_pass: DrawPass
    texture: Texture | None = None


@dataclass(eq=False)
class _Placed:
    shape: _Shape
    vertices: Floats
    # Left, top, right and bottom, in pixels.
    edges: tuple[int, int, int, int]


# What one batch draws: a sort group, a pass and a texture.
_BatchKey = tuple[int, DrawPass, Texture | None]


def text_pixels(size: float, scale: float, large_text: bool) -> float:
    return size * scale * (theme.LARGE_TEXT if large_text and size < theme.TITLE_SIZE else 1)


class Painter:
    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("painted")
        self._root.set_attrib(ColorAttrib.make_vertex())
        self._placed: dict[Hashable, _Placed] = {}
        self._reset_atlas(SMALLEST_ATLAS)
        self._batches: list[Batch] = []
        self._painted: list[_Placed] = []
        self._filled: list[tuple[_BatchKey, list[_Placed]]] = []
        self._scale, self._large_text = 1.0, False

    def paint(self, pieces: Iterable[Piece], scale: float, large_text: bool) -> None:
        """In whole screen pixels, `scale` of them to a canvas unit."""
        if (scale, large_text) != (self._scale, self._large_text):
            self._scale, self._large_text, self._placed = scale, large_text, {}
        pieces = [each for each in pieces if not isinstance(each, Text) or each.text]
        placed = self._place_growing_atlas(pieces)
        if placed == self._painted:
            return
        groups = _by_batch(placed)
        while len(self._batches) < len(groups):
            self._batches.append(Batch(self._root))
        for batch, new, old in zip_longest(self._batches, groups, self._filled):
            if new is None:
                batch.fill()
            elif new != old:
                batch.fill(*[each.vertices for each in new[1]])
                if old is None or new[0] != old[0]:
                    _set_state(batch, new[0])
        self._painted, self._filled = placed, groups

    def _reset_atlas(self, atlas_pixels: int) -> None:
        self._atlas = Atlas(atlas_pixels)
        self._glyphs = GlyphCache(self._atlas)
        self._shapes = WeakValueDictionary[Hashable, _Shape]()
        self._placed = {}

    def _place_growing_atlas(self, pieces: list[Piece]) -> list[_Placed]:
        """Empty the atlas if it is full, and double its size if this frame alone fills it."""
        size = self._atlas.size
        while True:
            try:
                return self._place_all(pieces)
            except AtlasFull:
                self._reset_atlas(size)
                size *= 2

    def _place_all(self, pieces: list[Piece]) -> list[_Placed]:
        """Most pieces have not changed since the last frame, and come from the cache."""
        cached = self._placed
        keys = [_image_key(each) if isinstance(each, Image) else each for each in pieces]
        placed = [
            cached.get(key) or self._place(piece) for key, piece in zip(keys, pieces, strict=True)
        ]
        self._placed = dict(zip(keys, placed, strict=True))
        return placed

    def _place(self, piece: Piece) -> _Placed:
        x, y, width, height = [round(side * self._scale) for side in piece.rect]
        look, tint = _look_and_tint(piece)
        key = look, width, height, self._scale, self._large_text
        if (shape := self._shapes.get(key)) is None:
            shape = self._shapes[key] = self._build(piece, width, height)
        vertices = shape.vertices + np.array((x, 0, -y, *_ALL_BUT_POSITION), np.float32)
        if tint != WHITE:
            vertices[:, COLOUR] *= np.array(tint, np.float32)
        return _Placed(shape, vertices, (x, y, x + width, y + height))

    def _build(self, piece: Piece, width: int, height: int) -> _Shape:
        draw_pass = draw_pass_of(piece)
        if isinstance(piece, Box):
            return _Shape(box_quads(piece, width, height, max(1, round(self._scale))), draw_pass)
        if isinstance(piece, Text):
            pixels = text_pixels(piece.size, self._scale, self._large_text)
            quads = self._glyphs.quads(piece, pixels, width, height)
            return _Shape(quads, draw_pass, self._atlas.texture)
        quad, atlas = image_quad(piece, width, height), self._atlas
        if draw_pass is DrawPass.PICTURES:
            # Panda3D's own software renderer takes only textures whose sides are powers of two.
            atlas = Atlas(1 << (max(piece.pixels.shape) + 4).bit_length())
        quad[:, UV] = atlas.locate(piece.pixels, quad[:, UV])
        return _Shape(quad, draw_pass, atlas.texture)


def _by_batch(placed: list[_Placed]) -> list[tuple[_BatchKey, list[_Placed]]]:
    passes = [each.shape.draw_pass for each in placed]
    indices = sort_groups([each.edges for each in placed], passes)
    groups: defaultdict[_BatchKey, list[_Placed]] = defaultdict(list)
    for each, index in zip(placed, indices, strict=True):
        groups[index, each.shape.draw_pass, each.shape.texture].append(each)
    return sorted(groups.items(), key=lambda item: item[0][:2])


def _set_state(batch: Batch, key: _BatchKey) -> None:
    _, draw_pass, texture = key
    batch.shade_flat(texture is not None)
    opaque = draw_pass is DrawPass.OPAQUE_BOXES
    batch.path.set_transparency(TransparencyAttrib.M_none if opaque else TransparencyAttrib.M_alpha)
    if texture is None:
        batch.path.clear_texture()
    else:
        batch.path.set_texture(texture)


def _image_key(image: Image) -> Hashable:
    return image.pixels.shape, image.pixels.tobytes(), image.rect, image.tint, image.exact


def _look_and_tint(piece: Piece) -> tuple[Hashable, Colour]:
    """The cache key of a piece's geometry, and its tint, which needs no new geometry."""
    if isinstance(piece, Box):
        if piece.edge is None:
            return ("box", piece.colour[3] == 1), piece.colour
        return (piece.colour, piece.edge), WHITE
    if isinstance(piece, Image):
        return (piece.pixels.shape, piece.pixels.tobytes(), piece.exact), piece.tint
    look = piece.text, piece.size, piece.face, piece.align, piece.from_top, piece.shadow
    return look, piece.colour
