"""Letters as pictures, at the size they are shown, from the first font that has them."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import DynamicTextFont, DynamicTextGlyph, Filename, LVecBase4

from tilecade.scenes.ui.widgets import Face

# The fallback has Hangul, kana, Chinese characters and Greek. It is read when first needed.
_FontName = Literal["body", "pixel", "fallback"]
# A package, its file and a face index, whose high 16 bits choose a weight. Rubik's third is Medium.
_FILES = {
    "body": ("fontpkg_rubik", "files/Rubik[wght].ttf", 3 << 16),
    "pixel": ("fontpkg_press_start_2p", "files/PressStart2P-Regular.ttf", 0),
    "fallback": ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf", 0),
}
LINE_HEIGHTS = {"body": 1.2, "pixel": 1.35}
# How far the middle of a capital is above the baseline.
MIDLINES = {"body": 0.35, "pixel": 0.56}
_FALLBACK_MIDLINE = 0.38

# In a heading the fallback is drawn this much larger, because the pixel font fills its square.
_HEADING_SCALE = 1.25
# On a coarser grid than this, a syllable's strokes run together.
_FEWEST_DOTS = 15
_INK_THRESHOLD = 96  # of 255
# The fallback has only a regular weight. Below 1, this darkens its edges towards Medium.
_EDGE_GAMMA = 0.65

# The pixel font squeezes these under their accents, so that they look lowercase.
_SQUEEZED_CAPITALS = "ЙЁ"
_ACCENT_HEIGHT = 0.25  # of its square
# The pixel font's own space is a whole square, which is too wide between Korean words.
_HALF_SPACE = "\u2002"
_HANGUL = re.compile("[가-힣]")

_MARGIN = 1  # clear pixels round each glyph on Panda3D's page
_MAX_CHARACTERS = 2000
_MEASURING_PIXELS = 20
_ABOVE = 230  # the combining class of an accent over its letter

Alpha = NDArray[np.uint8]


class Glyph(NamedTuple):
    """In pixels from the pen, which is on the baseline. The picture's rows run down."""

    advance: float
    alpha: Alpha = np.zeros((0, 0), np.uint8)
    left: int = 0
    bottom: int = 0


class Typeface(dict[str, Glyph]):
    """A face at one size: any letter's glyph, made when it is first asked for."""

    def __init__(self, face: Face, pixels: int) -> None:
        self.face, self.pixels = face, pixels

    def __missing__(self, letter: str) -> Glyph:
        self[letter] = _glyph(self.face, self.pixels, letter) or _box(self.face, self.pixels)
        return self[letter]

    def letters(self, line: str) -> str:
        """Those whose glyphs are drawn for a line."""
        korean_heading = self.face == "pixel" and _HANGUL.search(line)
        return line.replace(" ", _HALF_SPACE) if korean_heading else line

    def width(self, line: str) -> float:
        return sum([self[letter].advance for letter in self.letters(line)])


@lru_cache(maxsize=48)
def typeface(face: Face, pixels: int) -> Typeface:
    return Typeface(face, pixels)


def plain(text: str) -> str:
    """What is drawn of a text: composed, and with no control character but the new line."""
    text = unicodedata.normalize("NFC", text[:_MAX_CHARACTERS])
    return text if text.isascii() and text.isprintable() else "".join(map(_visible, text))


@lru_cache(maxsize=512)
def width_of(words: str, size: float, face: Face = "body") -> float:
    """The width of the longest line, in the units of `size`."""
    widest = max(map(typeface(face, _MEASURING_PIXELS).width, plain(words).split("\n")))
    return widest * size / _MEASURING_PIXELS


def missing_letters(text: str) -> set[str]:
    """Those that would be drawn as boxes."""
    letters = set(plain(text)) - {"\n"}
    return {each for each in letters if not _glyph("body", _MEASURING_PIXELS, each)}


def _visible(letter: str) -> str:
    category = unicodedata.category(letter)
    if category == "Cf" or "\ufe00" <= letter <= "\ufe0f":
        return ""  # joiners, direction marks and variation selectors have no shape
    return " " if letter != "\n" and category in ("Cc", "Zl", "Zp") else letter


def _glyph(face: Face, pixels: int, letter: str) -> Glyph | None:
    if letter == _HALF_SPACE:
        return Glyph(pixels // 2)
    if glyph := _rasterised(face, pixels, letter):
        squeezed = face == "pixel" and letter in _SQUEEZED_CAPITALS
        return _full_height(pixels, letter, glyph) if squeezed else glyph
    if face == "pixel":
        return _pixelated(pixels, letter)
    if glyph := _rasterised("fallback", pixels, letter):
        return glyph._replace(alpha=((glyph.alpha / 255) ** _EDGE_GAMMA * 255).astype(np.uint8))
    return _accented(pixels, letter)


def _full_height(pixels: int, letter: str, squeezed: Glyph) -> Glyph:
    """The plain capital, with the accent above it."""
    capital = typeface("pixel", pixels)[unicodedata.normalize("NFD", letter)[0]]
    accent = squeezed.alpha[: _MARGIN + round(pixels * _ACCENT_HEIGHT)]
    return capital._replace(alpha=np.vstack([accent, capital.alpha[_MARGIN:]]))


def _pixelated(pixels: int, letter: str) -> Glyph | None:
    """A letter that the pixel font lacks, in its manner: square dots and thick uprights."""
    em = round(pixels * _HEADING_SCALE)
    dot = max(1, em // _FEWEST_DOTS)
    dots = round(em / dot)
    glyph = _rasterised("fallback", dots, letter) or _glyph("body", dots, letter)
    if glyph is None:
        return None
    lift = round(MIDLINES["pixel"] * pixels - _FALLBACK_MIDLINE * dots * dot)
    if dots < _FEWEST_DOTS:
        return glyph._replace(bottom=glyph.bottom + lift)
    ink = np.pad(glyph.alpha >= _INK_THRESHOLD, ((0, 0), (0, 2)))
    # A stroke grows to the right, unless that would join it to the next.
    ink |= np.roll(ink, 1, axis=1) & ~np.roll(ink, -1, axis=1)
    alpha = ink.repeat(dot, 0).repeat(dot, 1) * np.uint8(255)
    return Glyph((glyph.advance + 1) * dot, alpha, glyph.left * dot, glyph.bottom * dot + lift)


def _accented(pixels: int, letter: str) -> Glyph | None:
    """A letter built from its parts. Neither text font has the Greek vowels with accents."""
    parts = unicodedata.normalize("NFD", letter)
    if len(parts) < 2 or unicodedata.combining(parts[-1]) != _ABOVE:
        return None
    base = _glyph("body", pixels, unicodedata.normalize("NFC", parts[:-1]))
    mark = _glyph("body", pixels, parts[-1])
    if base is None or mark is None:
        return None
    width = max(base.alpha.shape[1], mark.alpha.shape[1])

    def centred(alpha: Alpha) -> Alpha:
        spare = width - alpha.shape[1]
        return np.pad(alpha, ((0, 0), (spare // 2, spare - spare // 2)))

    alpha = np.vstack([centred(mark.alpha[mark.alpha.any(axis=1)]), centred(base.alpha)])
    return base._replace(alpha=alpha, left=base.left - (width - base.alpha.shape[1]) // 2)


def _box(face: Face, pixels: int) -> Glyph:
    """Stands for a letter that no font has."""
    line, width, height = max(1, pixels // 12), round(pixels * 0.55), round(pixels * 0.75)
    alpha = np.full((height, width), 255, np.uint8)
    alpha[line:-line, line:-line] = 0
    return Glyph(width + 2 * line, alpha, line, round(MIDLINES[face] * pixels - height / 2))


def _rasterised(name: _FontName, pixels: int, letter: str) -> Glyph | None:
    glyph = _font(name, pixels).get_glyph(ord(letter))
    if not isinstance(glyph, DynamicTextGlyph):
        return None
    box, uv = LVecBase4(), LVecBase4()
    if not glyph.get_quad(box, uv):
        return Glyph(glyph.advance * pixels)
    page = np.frombuffer(cast(bytes, glyph.page.get_ram_image()), np.uint8)
    page = page.reshape(glyph.page.get_y_size(), glyph.page.get_x_size())
    # Panda3D gives the middles of texels, and its rows run up the page.
    left, bottom, right, top = (round(n) for n in uv * len(page) + LVecBase4(-0.5, 0.5, -0.5, 0.5))
    return Glyph(
        glyph.advance * pixels,
        page[bottom:top, left:right][::-1].copy(),
        # Panda3D adds the whole of the margin at the right and the bottom.
        round(box[0] * pixels) - _MARGIN,
        round(box[1] * pixels) + _MARGIN,
    )


@lru_cache(maxsize=24)
def _font(name: _FontName, pixels: int) -> DynamicTextFont:
    font = cast(DynamicTextFont, _font_file(name).make_copy())
    font.pixels_per_unit = pixels
    font.scale_factor = 1
    font.native_antialias = True
    page = 256 if pixels <= 40 else 1024
    font.set_page_size(page, page)
    font.texture_margin = _MARGIN
    return font


@cache
def _font_file(name: _FontName) -> DynamicTextFont:
    """Its copies share the file's bytes, which for the fallback are 16 MB."""
    package, file, index = _FILES[name]
    path = Path(str(import_module(package).__file__)).parent / file
    return DynamicTextFont(Filename.from_os_specific(str(path)), index)
