"""Draws boxes, images and text, keeping the nodes of whatever has not changed."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Literal

import numpy as np
from panda3d.core import ColorAttrib, NodePath, TransparencyAttrib

from models.core.colours import WHITE, Colour
from models.core.mesh import COLOUR, PLACE, UV, VERTEX_FLOATS, WHOLE_SKIN, Floats
from scenes.ui import theme
from scenes.ui.fonts import LINE_HEIGHTS, MIDLINES, fitted
from scenes.ui.styling import Piece
from scenes.ui.widgets import Box, Image, Text
from scenes.views.atlas import pixel_texture
from scenes.views.batch import Batch


class Painter:
    """Works in whole screen pixels, `scale` of them to a canvas unit."""

    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("painted")
        self._root.set_attrib(ColorAttrib.make_vertex())
        # What each node looks like, and where and how it was last placed.
        self._nodes: dict[Hashable, tuple[NodePath, Hashable]] = {}
        self.scale = 1.0
        self.large_text = False

    def paint(self, pieces: Iterable[Piece]) -> None:
        stale, self._nodes = self._nodes, {}
        seen: Counter[Hashable] = Counter()
        for order, piece in enumerate(pieces):
            if isinstance(piece, Text) and not piece.text:
                continue
            x, y = round(piece.rect.x * self.scale), round(piece.rect.y * self.scale)
            width, height = (round(side * self.scale) for side in piece.rect[2:])
            look, tint = _look_and_tint(piece)
            look = look, width, height, self.scale, self.large_text
            seen[look] += 1
            key, placement = (look, seen[look]), (x, y, order, tint)
            node, placed = (
                stale.pop(key) if key in stale else (self._build(piece, width, height), None)
            )
            if placed != placement:
                node.reparent_to(self._root, order)
                node.set_pos(x, 0, -y)
                node.set_color_scale(tint)
                node.set_transparency(_blending(piece))
            self._nodes[key] = node, placement
        for node, _ in stale.values():
            node.remove_node()

    def text_pixels(self, text: Text) -> float:
        larger = self.large_text and text.size < 16
        return text.size * self.scale * (theme.LARGE_TEXT if larger else 1)

    def _build(self, piece: Piece, width: int, height: int) -> NodePath:
        node = NodePath("piece")
        if isinstance(piece, Box):
            Batch(node).fill(self._box_vertices(piece, width, height))
        elif isinstance(piece, Image):
            _build_image(node, piece, width, height)
        else:
            self._build_text(node, piece, width, height)
        return node

    def _box_vertices(self, box: Box, width: int, height: int) -> Floats:
        if box.edge is None:
            return _flat(0, 0, width, height, WHITE)
        line = max(1, round(self.scale))
        body = _flat(line, line, width - 2 * line, height - 2 * line, box.colour)
        body[:2, COLOUR] *= (0.78, 0.78, 0.78, 1)
        edges = [_flat(line, y, width - 2 * line, line, box.edge) for y in (0, height - line)]
        edges += [_flat(x, line, line, height - 2 * line, box.edge) for x in (0, width - line)]
        return np.concatenate([body, *edges])

    def _build_text(self, parent: NodePath, text: Text, width: int, height: int) -> None:
        node, size = fitted(text, self.text_pixels(text), width, height)
        drop = max(1, round(size / (8 if text.face == "pixel" else 16))) / size
        node.set_shadow(drop, drop)
        node.set_shadow_color(0, 0, 0, 0.75)
        rows_height = (node.get_num_rows() - 1) * LINE_HEIGHTS[text.face] * size
        middle = size * 0.6 if text.from_top else (height - rows_height) / 2
        x = {"left": 0, "centre": width // 2, "right": width}[text.align]
        placed = parent.attach_new_node(node.generate())
        placed.set_pos(x, 0, -round(middle + MIDLINES[text.face] * size))
        placed.set_scale(size)


def _blending(piece: Piece) -> Literal[0, 1]:
    solid = isinstance(piece, Box) and piece.colour[3] == 1
    return TransparencyAttrib.M_none if solid else TransparencyAttrib.M_alpha


def _look_and_tint(piece: Piece) -> tuple[Hashable, Colour]:
    """What needs new geometry when it changes, and the colour, which does not."""
    if isinstance(piece, Box):
        return ("box", piece.colour) if piece.edge is None else ((piece.colour, piece.edge), WHITE)
    if isinstance(piece, Image):
        return (piece.pixels.shape, piece.pixels.tobytes()), piece.tint
    return (piece.text, piece.size, piece.face, piece.align, piece.from_top), piece.colour


def _build_image(parent: NodePath, image: Image, width: int, height: int) -> None:
    rows, cols = image.pixels.shape[:2]
    zoom = min(width / cols, height / rows)
    if int(zoom) >= 0.7 * zoom:
        zoom = int(zoom)
    wide, tall = round(cols * zoom), round(rows * zoom)
    Batch(parent).fill(_flat((width - wide) // 2, (height - tall) // 2, wide, tall, WHITE))
    parent.set_texture(pixel_texture(image.pixels))


def _flat(x: int, y: int, width: int, height: int, colour: Colour) -> Floats:
    vertices = np.zeros((4, VERTEX_FLOATS), np.float32)
    right, bottom = x + width, y + height
    vertices[:, PLACE] = (x, 0, -bottom), (right, 0, -bottom), (right, 0, -y), (x, 0, -y)
    vertices[:, COLOUR], vertices[:, UV] = colour, WHOLE_SKIN
    return vertices
