"""Text as quads over an atlas, with every glyph on whole pixels so that it stays sharp."""

from typing import NamedTuple, cast

import numpy as np
from panda3d.core import DynamicTextGlyph, LVecBase4

from tilecade.models.core.mesh import COLOUR, FULL_UV, UV, VERTEX_FLOATS, Floats
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.batching.atlas import Atlas
from tilecade.scenes.ui.fonts import GLYPH_MARGIN, LINE_HEIGHTS, MIDLINES, fitted, font
from tilecade.scenes.ui.widgets import Face, Text

SHADOW = (0, 0, 0, 0.75)


class _Glyph(NamedTuple):
    advance: float
    # Four corners of x, z, u and v, or none for a space.
    corners: list[tuple[float, float, float, float]]


class GlyphCache:
    """Panda3D gives each size of a font its own texture. In one atlas, all text is one batch."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._glyphs: dict[tuple[Face, int, str], _Glyph] = {}

    def quads(self, text: Text, pixels: float, width: int, height: int) -> Floats:
        """White quads for the text, fitted to a box whose top left corner is the origin."""
        node, size = fitted(text, pixels, width, height)
        rows, line_height = node.get_wordwrapped_wtext().split("\n"), LINE_HEIGHTS[text.face] * size
        middle = size * 0.6 if text.from_top else (height - (len(rows) - 1) * line_height) / 2
        corners = []
        for number, row in enumerate(rows):
            glyphs = [self._glyph(text.face, size, letter) for letter in row]
            spare = width - sum(glyph.advance for glyph in glyphs)
            pen = {"left": 0, "centre": spare // 2, "right": spare}[text.align]
            baseline = -round(middle + MIDLINES[text.face] * size + number * line_height)
            for glyph in glyphs:
                corners += [(x + round(pen), z + baseline, u, v) for x, z, u, v in glyph.corners]
                pen += glyph.advance
        offset = max(1, round(size / (8 if text.face == "pixel" else 14))) if text.shadow else 0
        return _with_shadow(np.array(corners).reshape(-1, 4), offset)

    def _glyph(self, face: Face, size: int, letter: str) -> _Glyph:
        if (key := (face, size, letter)) not in self._glyphs:
            glyph = cast(DynamicTextGlyph, font(face, size).get_glyph(ord(letter)))
            self._glyphs[key] = _Glyph(glyph.advance * size, self._corners(glyph, size))
        return self._glyphs[key]

    def _corners(
        self, glyph: DynamicTextGlyph, size: int
    ) -> list[tuple[float, float, float, float]]:
        box, uv = LVecBase4(), LVecBase4()
        if not (isinstance(glyph, DynamicTextGlyph) and glyph.get_quad(box, uv)):
            return []
        pixels = _pixels_of(glyph, uv)
        # Panda3D adds the whole of the margin at the right and the bottom.
        left, bottom = round(box[0] * size) - GLYPH_MARGIN, round(box[1] * size) + GLYPH_MARGIN
        right, top = left + pixels.shape[1], bottom + pixels.shape[0]
        positions = (left, bottom), (right, bottom), (right, top), (left, top)
        uvs = self._atlas.locate(pixels, np.array(FULL_UV)).tolist()
        return [(x, z, u, v) for (x, z), (u, v) in zip(positions, uvs, strict=True)]


def _pixels_of(glyph: DynamicTextGlyph, uv: LVecBase4) -> Pixels:
    side = glyph.page.get_x_size()
    page = np.frombuffer(cast(bytes, glyph.page.get_ram_image()), np.uint8).reshape(side, side)
    # Panda3D gives the middles of texels, and its rows run up the page.
    left, bottom, right, top = (round(n) for n in uv * side + LVecBase4(-0.5, 0.5, -0.5, 0.5))
    alpha = page[bottom:top, left:right][::-1]
    pixels = np.full((*alpha.shape, 4), 255, np.uint8)
    pixels[..., 3] = alpha
    return pixels


def _with_shadow(corners: Floats, offset: int) -> Floats:
    vertices = np.zeros((2, len(corners), VERTEX_FLOATS), np.float32)
    vertices[..., [0, 2]], vertices[..., UV] = corners[:, :2], corners[:, 2:]
    vertices[0, :, :3] += (offset, 0, -offset)
    vertices[0, :, COLOUR], vertices[1, :, COLOUR] = SHADOW, 1
    return vertices[0 if offset else 1 :].reshape(-1, VERTEX_FLOATS)
