"""Finds text that is cut short, off the window, or lying on other text."""

from functools import cache

from tilecade.scenes.ui import styling
from tilecade.scenes.ui.fitting import fitted
from tilecade.scenes.ui.fonts import LINE_HEIGHTS
from tilecade.scenes.ui.painter import text_pixels
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text

# The scale, and whether text is larger: 640×360 with larger text, and 1920×1080.
WINDOWS = ((1, True), (3, False))
# Of a row's size. Rows may come closer than their line height without their letters touching.
_INK_HEIGHT = 0.8


def problems(canvas, widgets):
    """In each of the windows. Both have the same shape, so one set of widgets does for both."""
    pieces = canvas._pieces(widgets)
    found = _in_each_window(pieces, canvas.area)
    for each in widgets:
        if isinstance(each, Button) and each.tooltip and each.tooltip_rect:
            found |= _in_each_window(styling.placed_tooltips([each]), canvas.area)
        elif isinstance(each, Button) and each.tooltip:
            found |= _in_tooltip(each.tooltip, canvas.area)
    return found


def _in_each_window(pieces, area):
    return {
        f"{problem} at {round(360 * scale)}p"
        for scale, large_text in WINDOWS
        for problem in _problems_of(pieces, area, scale, large_text)
    }


@cache
def _in_tooltip(text, area):
    return _in_each_window(styling.tooltip_pieces(text, area.middle(20, 20), area, []), area)


def _problems_of(pieces, area, scale, large_text):
    showing = []
    for piece in pieces:
        if isinstance(piece, Box) and piece.colour[3] > 0.85:
            left, top, right, bottom = *piece.rect[:2], piece.rect.right, piece.rect.bottom
            showing = [
                each
                for each in showing
                if not (left <= each[0] < right and top <= each[1] < bottom)
            ]
        elif isinstance(piece, Text) and piece.text.strip() and piece.colour[3] > 0.2:
            is_cut, inks = _drawn(piece, scale, large_text)
            if is_cut:
                yield f"cut short: {piece.text!r}"
            if any(_outside(ink, area) for ink in inks):
                yield f"off the window: {piece.text!r}"
            showing += [(*ink.centre, piece.text, ink) for ink in inks]
    showing.sort(key=lambda each: each[3].y)
    for number, (*_, first, one) in enumerate(showing, 1):
        for *_, second, other in showing[number:]:
            if other.y >= one.bottom:
                break
            # The same words twice are an outline or a shadow.
            if first != second and one.overlap(other):
                yield f"overlapping: {first!r} and {second!r}"


@cache
def _drawn(text, scale, large_text):
    """Whether it is cut short, and the place of each row's letters."""
    rect = text.rect
    pixels = text_pixels(text.size, scale, large_text)
    rows, font = fitted(text, pixels, round(rect.width * scale), round(rect.height * scale))
    size = font.pixels / scale
    step = LINE_HEIGHTS[text.face] * size
    first = size * 0.6 if text.from_top else (rect.height - (len(rows) - 1) * step) / 2
    inks = []
    for number, row in enumerate(rows):
        width, height = font.width(row) / scale, size * _INK_HEIGHT
        x = rect.x + (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[text.align]
        inks.append(Rect(x, rect.y + first + number * step - height / 2, width, height).inset(0.5))
    return rows[-1].endswith("…") and not text.text.endswith("…"), inks


def _outside(ink, area):
    return ink.x < -1 or ink.y < -1 or ink.right > area.right + 1 or ink.bottom > area.bottom + 1
