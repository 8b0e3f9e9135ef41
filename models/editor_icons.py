"""Small pictures for the editor's tools and the importer's list."""

from functools import cache

import numpy as np

from tilecade.models.core.colours import rgb
from tilecade.models.core.pixels import Pixels, from_text

_COLOURS = {
    "w": "#F4F1FF",
    "g": "#ABA4D0",
    "d": "#6E6892",
    "y": "#FFD23C",
    "o": "#DB8A1A",
    "r": "#FF6B6B",
    "v": "#2EA860",
    "k": "#0A0812",
    "t": "#D9B47A",
    "b": "#3F97DB",
}

_WITH_HOTKEY = ("pen", "box", "fill", "select", "test-here", "eraser", "waypoint", "road", "pond")

_UNDO = """
    ...w......
    ..ww......
    .wwwwwww..
    wwwwwwwww.
    .www...www
    ..ww....ww
    ...w....ww
    .......www
    ...wwwwww.
    ...ggggg..
"""
_ICONS = {
    "pen": """
        .......rr.
        ......grrr
        .....yygrr
        ....yyyog.
        ...yyyoo..
        ..yyyoo...
        .wyyoo....
        .wwoo.....
        dwww......
        dd........
    """,
    "box": """
        ww.gggg.ww
        ww......ww
        ..oooooo..
        g.oyyyyo.g
        g.oyyyyo.g
        g.oyyyyo.g
        g.oyyyyo.g
        ..oooooo..
        ww......ww
        ww.gggg.ww
    """,
    "fill": """
        ...gg.....
        ..g.ww....
        ..gwwww...
        ..wwwwww..
        .wwwwwwwy.
        wyyyyyyyyy
        .gyyyyyg.y
        ..gyyyg..y
        ...gyg..yy
        ....g...oo
    """,
    "eraser": """
        ......r...
        .....rrr..
        ....rrrrr.
        ...wrrrrrr
        ..wwwrrrr.
        .wwwwwrr..
        gwwwwwg...
        .gwwwg....
        ..ggg.....
        ..dddddddd
    """,
    "folder": """
        .........
        oooo.....
        ooooooooo
        oyyyyyyyo
        yyyyyyyyy
        yyyyyyyyy
        yyyyyyyyy
        ooooooooo
        .........
    """,
    "file": """
        .wwwwg...
        .wwwwgg..
        .wddwggg.
        .wwwwwww.
        .wdddddw.
        .wwwwwww.
        .wdddddw.
        .wwwwwww.
        .ggggggg.
    """,
    "proved": """
        ..kkkkkkk..
        .kvvvvvvvk.
        kvvvvvvvwvk
        kvvvvvvwwvk
        kvwvvvwwvvk
        kvwwvwwvvvk
        kvvwwwvvvvk
        kvvvwvvvvvk
        .kvvvvvvvk.
        ..kkkkkkk..
    """,
    "waypoint": """
        wrrrr....
        wrrrrrr..
        wrrrrrrrr
        wrrrrrr..
        wrrrr....
        w........
        w........
        w........
        gg.......
    """,
    "select": """
        ww.ww.ww.w
        w........w
        ..........
        w........w
        w...y.....
        ....yy...w
        w...yyy..w
        w...yyyy..
        ....yyo...
        ww.wy.oo..
    """,
    "test-here": """
        ..vv......
        ..vvvv....
        ..vvvvvv..
        ..vvvvvvv.
        ..vvvvvv..
        ..vvvv....
        ..vv......
        y........y
        y........y
        yyy....yyy
    """,
    "copy": """
        ggggggg...
        g.....g...
        g.....g...
        g..wwwwwww
        g..wyyyyyw
        g..wyyyyyw
        gggwyyyyyw
        ...wyyyyyw
        ...wyyyyyw
        ...wwwwwww
    """,
    "mirror": """
        .....w.....
        ...y.w.g...
        ...y...g...
        ..yy.w.gg..
        ..yy.w.gg..
        .yyy...g.g.
        .yyy.w.g.g.
        yyyy.w.g..g
        oooo...gggg
        .....w.....
    """,
    "flip": """
        ........yyo
        ......yyyyo
        ....yyyyyyo
        ..yyyyyyyyo
        ...........
        ww.ww.ww.ww
        ...........
        ..ggggggggg
        ....gg....g
        ......gg..g
        ........ggg
    """,
    "road": """
        vvvvvvttvv
        vvvvvvttvv
        vvvvvvttvv
        vvttttttvv
        vvttttttvv
        vvttvvvvvv
        vvttvvvvvv
        ttttvvvvvv
        ttttvvvvvv
        vvvvvvvvvv
    """,
    "pond": """
        vvvvvvvvvv
        vvvbbbbvvv
        vvbbbbbbbv
        vbbwwbbbbv
        vbbbbbbbbv
        vbbbbbwwbv
        vbbbbbbbbv
        vvbbbbbbvv
        vvvvbbbvvv
        vvvvvvvvvv
    """,
    "undo": _UNDO,
    "redo": " ".join(row[::-1] for row in _UNDO.split()),
}


@cache
def tool_icon(name: str) -> Pixels:
    """With room around it, where a button shows its key."""
    pixels = from_text(_ICONS[name], {letter: rgb(code) for letter, code in _COLOURS.items()})
    return np.pad(
        pixels, ((2, 3), (1, 4), (0, 0)) if name in _WITH_HOTKEY else ((2, 2), (2, 2), (0, 0))
    )
