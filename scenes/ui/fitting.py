"""Fitting text into a box: it wraps, then shrinks, then is cut short."""

import re
from collections.abc import Iterator

from tilecade.scenes.ui.fonts import LINE_HEIGHTS, Typeface, plain, typeface
from tilecade.scenes.ui.widgets import Text

_SHRINK_FACTORS = (1, 0.9, 0.8, 0.7, 0.6)
_SMALLEST_SIZE = 6.3  # canvas units; text that would need less is truncated instead
_SMALLEST_PIXELS = 5
_ROUNDING = 0.01  # pixels

# Chinese and Japanese have no spaces, and may break after any letter. Korean breaks at spaces.
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "\u300c\u300e\u3010\uff08"
_CLOSING = "\u3001\u3002\u300d\u300f\u3011\u30fc\uff01\uff09\uff0c\uff1a\uff1f,.!?:)"
# What stays on one row, with the spaces before it.
_WORD = re.compile(f" *(?:[{_OPENING}]*[{_UNSPACED}][{_CLOSING}]*|[^ {_UNSPACED}]+)")


def fitted(text: Text, pixels: float, width: float, height: float) -> tuple[list[str], Typeface]:
    """The rows that fit a box of screen pixels, and the typeface that they fit in."""
    lines = [_WORD.findall(line) for line in plain(text.text).split("\n")]
    legible = [each for each in _SHRINK_FACTORS if each == 1 or each * text.size >= _SMALLEST_SIZE]
    for shrink in legible:
        font = typeface(text.face, max(_SMALLEST_PIXELS, round(pixels * shrink)))
        room = max(width, font.pixels) + _ROUNDING
        max_rows = max(1, int(height / font.pixels / LINE_HEIGHTS[text.face] + 0.2))
        rows = [row for words in lines for row in _wrapped(words, font, room)]
        if len(rows) <= max_rows and max(map(font.width, rows)) <= room:
            return rows, font
    rows = [row for words in lines for row in _wrapped(_broken(words, font, room), font, room)]
    if len(rows) > max_rows:
        rows[max_rows - 1 :] = [start_of(rows[max_rows - 1], font, room - font.width("…")) + "…"]
    return rows, font


def start_of(line: str, font: Typeface, width: float) -> str:
    """As much of a line as fits."""
    for count, letter in enumerate(line):
        width -= font[letter].advance
        if width < 0:
            return line[:count]
    return line


def _wrapped(words: list[str], font: Typeface, width: float) -> Iterator[str]:
    row, used = "", 0.0
    for word in words:
        used += font.width(word)
        if row and used > width:
            yield row
            row = word.lstrip(" ")
            used = font.width(row)
        else:
            row += word
    yield row


def _broken(words: list[str], font: Typeface, width: float) -> list[str]:
    """A word that is wider than a row may break anywhere."""
    return [
        part for word in words for part in (word if font.width(word.lstrip()) > width else [word])
    ]
