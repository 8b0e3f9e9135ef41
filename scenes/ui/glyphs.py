"""Text as quads over an atlas, with every glyph on whole pixels so that it stays sharp."""

import numpy as np

from tilecade.models.core.mesh import COLOUR, FULL_UV, UV, VERTEX_FLOATS, Floats
from tilecade.scenes.batching.atlas import Atlas
from tilecade.scenes.ui.fitting import fitted
from tilecade.scenes.ui.fonts import LINE_HEIGHTS, MIDLINES, Glyph, Typeface
from tilecade.scenes.ui.widgets import Face, Text

SHADOW = (0, 0, 0, 0.75)

# Four corners of x, z, u and v, or none for a space.
_Corners = list[tuple[float, float, float, float]]


class GlyphCache:
    """With every size of every font in one atlas, all text is one batch."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._corners: dict[tuple[Face, int, str], _Corners] = {}

    def quads(self, text: Text, pixels: float, width: int, height: int) -> Floats:
        """White quads for the text, fitted to a box whose top left corner is the origin."""
        rows, font = fitted(text, pixels, width, height)
        size, line_height = font.pixels, LINE_HEIGHTS[text.face] * font.pixels
        middle = size * 0.6 if text.from_top else (height - (len(rows) - 1) * line_height) / 2
        corners = []
        for number, row in enumerate(rows):
            spare = width - font.width(row)
            pen = {"left": 0, "centre": spare // 2, "right": spare}[text.align]
            baseline = -round(middle + MIDLINES[text.face] * size + number * line_height)
            for letter in font.letters(row):
                quad = self._quad(font, letter)
                corners += [(x + round(pen), z + baseline, u, v) for x, z, u, v in quad]
                pen += font[letter].advance
        offset = max(1, round(size / (8 if text.face == "pixel" else 14))) if text.shadow else 0
        return _with_shadow(np.array(corners).reshape(-1, 4), offset)

    def _quad(self, font: Typeface, letter: str) -> _Corners:
        if (key := (font.face, font.pixels, letter)) not in self._corners:
            self._corners[key] = self._packed(font[letter]) if font[letter].alpha.size else []
        return self._corners[key]

    def _packed(self, glyph: Glyph) -> _Corners:
        pixels = np.full((*glyph.alpha.shape, 4), 255, np.uint8)
        pixels[..., 3] = glyph.alpha
        left, bottom = glyph.left, glyph.bottom
        right, top = left + pixels.shape[1], bottom + pixels.shape[0]
        positions = (left, bottom), (right, bottom), (right, top), (left, top)
        uvs = self._atlas.locate(pixels, np.array(FULL_UV)).tolist()
        return [(x, z, u, v) for (x, z), (u, v) in zip(positions, uvs, strict=True)]


def _with_shadow(corners: Floats, offset: int) -> Floats:
    vertices = np.zeros((2, len(corners), VERTEX_FLOATS), np.float32)
    vertices[..., [0, 2]], vertices[..., UV] = corners[:, :2], corners[:, 2:]
    vertices[0, :, :3] += (offset, 0, -offset)
    vertices[0, :, COLOUR], vertices[1, :, COLOUR] = SHADOW, 1
    return vertices[0 if offset else 1 :].reshape(-1, VERTEX_FLOATS)
