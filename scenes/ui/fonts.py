"""The two fonts, rasterised at the size they are shown, and fitting text into a box."""

import unicodedata
from functools import lru_cache

import fontpkg_press_start_2p
import fontpkg_rubik
from panda3d.core import DynamicTextFont, Filename, SamplerState, TextNode

from tilecade.scenes.ui.widgets import Face, Text

# The high 16 bits of a face index choose a variable font's named weight. Rubik's third is Medium.
_FILES = {
    "body": (fontpkg_rubik.ROOT / "files" / "Rubik[wght].ttf", 3 << 16),
    "pixel": (fontpkg_press_start_2p.ROOT / "files" / "PressStart2P-Regular.ttf", 0),
}
LINE_HEIGHTS = {"body": 1.2, "pixel": 1.35}
# How far the middle of a capital is above the baseline.
MIDLINES = {"body": 0.35, "pixel": 0.56}

# Clear pixels around each glyph, so that inexact sampling shows none of its neighbour.
GLYPH_MARGIN = 1

_SHRINK_FACTORS = (1, 0.9, 0.8, 0.7, 0.6)
_SMALLEST_SIZE = 6.3  # canvas units; text that would need less is truncated instead
_MAX_CHARACTERS = 2000
_MEASURING_PIXELS = 20


@lru_cache(maxsize=24)
def font(face: Face, pixels: int, smooth: bool = False) -> DynamicTextFont:
    """`smooth` is for text that Panda3D lays out itself, which does not land on whole pixels."""
    path, index = _FILES[face]
    loaded = DynamicTextFont(Filename.from_os_specific(str(path)), index)
    loaded.pixels_per_unit = pixels
    loaded.scale_factor = 1
    loaded.native_antialias = True
    loaded.line_height = LINE_HEIGHTS[face]
    page = 256 if pixels <= 40 else 1024
    loaded.set_page_size(page, page)
    loaded.minfilter = loaded.magfilter = (
        SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    )
    loaded.texture_margin = GLYPH_MARGIN
    loaded.space_advance = loaded.get_glyph(ord(" ")).advance
    return loaded


def plain(text: str) -> str:
    """Panda3D reads some control characters as markup, so none but a new line may reach it."""
    return "".join(
        " " if letter != "\n" and unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text[:_MAX_CHARACTERS]
    )


@lru_cache(maxsize=256)
def width_of(words: str, size: float, face: Face = "body") -> float:
    """The width of one line, in the units of `size`."""
    node = TextNode("text")
    node.font = font(face, _MEASURING_PIXELS)
    return node.calc_width(plain(words)) * size


def fitted(text: Text, pixels: float, width: float, height: float) -> tuple[TextNode, int]:
    """A node that fits a box of screen pixels, and the size in pixels to scale it by."""
    node = TextNode("text")
    words = plain(text.text)
    legible = [each for each in _SHRINK_FACTORS if each == 1 or each * text.size >= _SMALLEST_SIZE]
    for shrink in legible:
        size = max(5, round(pixels * shrink))
        node.font = font(text.face, size)
        node.wordwrap = max(width / size, 1)
        node.text = words
        max_rows = max(1, int(height / size / LINE_HEIGHTS[text.face] + 0.2))
        longest_word = max(map(node.calc_width, words.split()), default=0)
        if node.get_num_rows() <= max_rows and longest_word <= node.wordwrap:
            return node, size
    while words and node.get_num_rows() > max_rows:
        words = words[: len(words) * 9 // 10]
        node.text = words + "…"
    return node, size
