"""A contact sheet: many levels on one SVG page."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, tostring

from logic.core.grid import find
from logic.runner.level import CLASSIC_SIZE

CELL = 6
COLUMNS = 10
_FRAME = (CLASSIC_SIZE[0] + 2) * CELL, (CLASSIC_SIZE[1] + 4) * CELL
_BLOCK, _RUNG = "m0 0h6v6h-6z", "m1 0h1v2h2v-2h1v6h-1v-3h-2v3h-1z"
# Each letter's colour, and its shape within a cell.
_LOOKS = {
    "#": ("#a8502f", _BLOCK),
    "@": ("#69748a", _BLOCK),
    "T": ("#5c2c1c", _BLOCK),
    "H": ("#e8e2d0", _RUNG),
    "e": ("#3f8f6b", _RUNG),
    "-": ("#e8e2d0", "m0 1h6v1h-6z"),
    "$": ("#ffd23f", "m1 2h4v4h-4z"),
    "E": ("#ff4fa0", "m1 0h4v6h-4z"),
    "P": ("#4fe0ff", "m1 0h4v6h-4z"),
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
            cells = (f"M{left + c * CELL} {top + r * CELL}{shape}" for c, r in find(rows, letter))
            if outline := "".join(cells):
                SubElement(page, "path", d=outline, fill=colour)
        place = {"x": str(left), "y": str(top + (len(rows) + 2) * CELL), "font-size": "11"}
        SubElement(page, "text", place, fill="#ffffff").text = caption
    return tostring(page, "unicode")
