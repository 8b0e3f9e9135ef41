"""Text as quads over a font's pages, with every glyph on whole pixels so that it stays sharp."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np
from panda3d.core import DynamicTextGlyph, LVecBase4, Texture

from models.core.mesh import COLOUR, UV, VERTEX_FLOATS, Floats
from scenes.ui.fonts import GLYPH_MARGIN, LINE_HEIGHTS, MIDLINES, fitted, font
from scenes.ui.widgets import Face, Text

SHADOW = (0, 0, 0, 0.75)


class _Glyph(NamedTuple):
    # Holding it keeps Panda3D from reusing its place on the page.
    source: DynamicTextGlyph
    advance: float
    page: Texture | None = None
    # Four corners of x, z, u and v.
    corners: tuple[tuple[float, float, float, float], ...] = ()


@lru_cache(maxsize=24)
def _glyphs(face: Face, size: int) -> dict[str, _Glyph]:
    return {}


def _load_glyph(face: Face, size: int, letter: str) -> _Glyph:
    glyph = cast(DynamicTextGlyph, font(face, size).get_glyph(ord(letter)))
    box, uv = LVecBase4(), LVecBase4()
    if not (isinstance(glyph, DynamicTextGlyph) and glyph.get_quad(box, uv)):
        return _Glyph(glyph, glyph.advance * size)
    # Panda3D adds the whole of the margin at the right and the bottom.
    left, bottom = round(box[0] * size) - GLYPH_MARGIN, round(box[1] * size) + GLYPH_MARGIN
    right, top = left + round((box[2] - box[0]) * size), bottom + round((box[3] - box[1]) * size)
    # Panda3D gives the middles of texels, and unfiltered text needs their edges.
    uv += LVecBase4(-0.5, 0.5, -0.5, 0.5) / glyph.page.get_x_size()
    corners = (
        (left, bottom, uv[0], uv[1]),
        (right, bottom, uv[2], uv[1]),
        (right, top, uv[2], uv[3]),
        (left, top, uv[0], uv[3]),
    )
    return _Glyph(glyph, glyph.advance * size, glyph.page, corners)


def text_quads(text: Text, pixels: float, width: int, height: int) -> list[tuple[Texture, Floats]]:
    """White, and fitted to a box whose top left corner is the origin."""
    node, size = fitted(text, pixels, width, height)
    rows, glyphs = node.get_wordwrapped_wtext().split("\n"), _glyphs(text.face, size)
    pitch = LINE_HEIGHTS[text.face] * size
    middle = size * 0.6 if text.from_top else (height - (len(rows) - 1) * pitch) / 2
    pages: defaultdict[Texture, list[tuple[float, ...]]] = defaultdict(list)
    for number, row in enumerate(rows):
        for letter in set(row) - glyphs.keys():
            glyphs[letter] = _load_glyph(text.face, size, letter)
        spare = width - sum(glyphs[letter].advance for letter in row)
        pen = {"left": 0, "centre": spare // 2, "right": spare}[text.align]
        baseline = -round(middle + MIDLINES[text.face] * size + number * pitch)
        for glyph in map(glyphs.__getitem__, row):
            if glyph.page is not None:
                left = round(pen)
                pages[glyph.page] += [
                    (x + left, z + baseline, u, v) for x, z, u, v in glyph.corners
                ]
            pen += glyph.advance
    drop = max(1, round(size / (8 if text.face == "pixel" else 14))) if text.shadow else 0
    return [(page, _with_shadow(np.array(corners), drop)) for page, corners in pages.items()]


def _with_shadow(corners: Floats, drop: int) -> Floats:
    vertices = np.zeros((2, len(corners), VERTEX_FLOATS), np.float32)
    vertices[..., 0], vertices[..., 2], vertices[..., UV] = (
        corners[:, 0],
        corners[:, 1],
        corners[:, 2:],
    )
    vertices[0, :, :3] += (drop, 0, -drop)
    vertices[0, :, COLOUR], vertices[1, :, COLOUR] = SHADOW, 1
    return vertices[0 if drop else 1 :].reshape(-1, VERTEX_FLOATS)
