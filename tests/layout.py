"""Finds text that is cut short, off the window, or lying on other text."""

from itertools import combinations
from unittest.mock import patch

from tilecade.scenes.controller import SceneController
from tilecade.scenes.ui import styling
from tilecade.scenes.ui.fitting import fitted
from tilecade.scenes.ui.fonts import LINE_HEIGHTS
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text

# Of a row's size. Rows may come closer than their line height without their letters touching.
_INK_HEIGHT = 0.8


def problems(driver, size, large_text):
    """Of the top screen, laid out for a window of this size."""
    canvas = driver.app.canvas
    canvas.resize(*size)
    canvas.painter.large_text = large_text
    # Labels in the world, such as damage numbers, go wherever their figures do.
    with patch.object(SceneController, "_label_widgets", lambda *_: []):
        widgets = driver.widgets()
    found = _problems_of(
        [each for widget in widgets for each in canvas._pieces(widget, False)], canvas
    )
    for each in widgets:
        if isinstance(each, Button) and each.tooltip:
            tooltip = styling.tooltip_pieces(each.tooltip, each.rect, canvas.area, [])
            found |= _problems_of(tooltip, canvas)
    canvas.resize(*driver.base.win.size)
    return found


def _problems_of(pieces, canvas):
    found, showing = set(), []
    for piece in pieces:
        if isinstance(piece, Box) and piece.colour[3] > 0.85:
            showing = [each for each in showing if not piece.rect.contains(*each[1].centre)]
        elif isinstance(piece, Text) and piece.text.strip() and piece.colour[3] > 0.2:
            rows, inks = _rows(piece, canvas)
            if rows[-1].endswith("…") and not piece.text.endswith("…"):
                found.add(f"cut short: {piece.text!r}")
            if any(_outside(ink, canvas.area) for ink in inks):
                found.add(f"off the window: {piece.text!r}")
            showing += [(piece, ink) for ink in inks]
    for (first, one), (second, other) in combinations(showing, 2):
        # The same words twice are an outline or a shadow.
        if first.text != second.text and one.inset(0.5).overlap(other.inset(0.5)):
            found.add(f"overlapping: {first.text!r} and {second.text!r}")
    return found


def _rows(text, canvas):
    """The rows as they are drawn, and the place of each one's letters."""
    scale, rect = canvas.scale, text.rect
    box = round(rect.width * scale), round(rect.height * scale)
    rows, font = fitted(text, canvas.painter.text_pixels(text), *box)
    size = font.pixels / scale
    step = LINE_HEIGHTS[text.face] * size
    first = size * 0.6 if text.from_top else (rect.height - (len(rows) - 1) * step) / 2
    inks = []
    for number, row in enumerate(rows):
        width, height = font.width(row) / scale, size * _INK_HEIGHT
        x = rect.x + (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[text.align]
        inks.append(Rect(x, rect.y + first + number * step - height / 2, width, height))
    return rows, inks


def _outside(ink, area):
    return ink.x < -1 or ink.y < -1 or ink.right > area.right + 1 or ink.bottom > area.bottom + 1
