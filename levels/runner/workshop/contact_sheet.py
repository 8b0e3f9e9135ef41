"""A contact sheet: many levels on one SVG page."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, tostring

from tilecade.logic.core.grid import find
from tilecade.logic.runner.level import CLASSIC_SIZE

CELL = 6
COLUMNS = 10
_FRAME = (CLASSIC_SIZE[0] + 2) * CELL, (CLASSIC_SIZE[1] + 4) * CELL
# A shape is a few boxes within a cell, each as left, top, width and height.
_BLOCK = [(0, 0, 6, 6)]
_RUNG = [(1, 0, 1, 6), (4, 0, 1, 6), (2, 2, 2, 1)]
_PERSON = [(1, 0, 4, 6)]
_LOOKS = {
    "#": ("#a8502f", _BLOCK),
    "@": ("#69748a", _BLOCK),
    "T": ("#5c2c1c", _BLOCK),
    "H": ("#e8e2d0", _RUNG),
    "e": ("#3f8f6b", _RUNG),
    "-": ("#e8e2d0", [(0, 1, 6, 1)]),
    "$": ("#ffd23f", [(1, 2, 4, 4)]),
    "E": ("#ff4fa0", _PERSON),
    "P": ("#4fe0ff", _PERSON),
}


def contact_sheet(levels: Mapping[str, tuple[str, ...]]) -> str:
    """`levels` gives each caption's rows."""
    size = {
        "width": str(COLUMNS * _FRAME[0]),
        "height": str(-(-len(levels) // COLUMNS) * _FRAME[1]),
    }
    page = Element("svg", size, xmlns="http://www.w3.org/2000/svg")
    SubElement(page, "rect", size, fill="#0d1020")
    for index, (caption, rows) in enumerate(levels.items()):
        left, top = index % COLUMNS * _FRAME[0] + CELL, index // COLUMNS * _FRAME[1] + CELL
        for letter, (colour, shape) in _LOOKS.items():
            outline = " ".join(
                f"M{left + col * CELL + x},{top + row * CELL + y} h{width} v{height} h{-width} z"
                for col, row in find(rows, letter)
                for x, y, width, height in shape
            )
            if outline:
                SubElement(page, "path", d=outline, fill=colour, stroke="none")
        place = {"x": str(left), "y": str(top + (len(rows) + 2) * CELL), "font-size": "11"}
        SubElement(page, "text", place, fill="#ffffff", stroke="none").text = caption
    return tostring(page, "unicode")
