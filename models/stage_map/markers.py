"""What lies on a map and changes: the stages' discs, the walker and the weather."""

from functools import cache

from tilecade.models.core.colours import Colour, ramp, rgb
from tilecade.models.core.pixels import Pixels, blank, disc, from_text, outlined, side_by_side

_OUTLINE = rgb("#1A1028")
_DISC = """
    ...lllll...
    .llbbbbbll.
    lbbwwbbbbbd
    lbwbbbbbbbd
    dbbbbbbbbdd
    oddbbbbbddo
    .oodddddoo.
    ...ooooo...
"""
_DISCS = {
    "locked": ramp("#34304C #524E70 #747094 #9C98B8"),
    "open": ramp("#7A1428 #C02838 #F44C48 #FFA088"),
    "cleared": ramp("#8A4A0C #DB8A1A #FFD23C #FFF8C8"),
}
_WALKER = """
    ..hhhh.. ..hhhh.. ........ ..hhhh..
    .hHHHhh. .hHHHhh. ..hhhh.. .hHHHhh.
    hhhhhhhh hhhhhhhh .hHHHhh. hhhhhhhh
    .tsesse. .tsesse. hhhhhhhh .tsesse.
    ..sssss. ..sssss. .tsesse. ..sssss.
    ptCCcc.. ptCCccs. ..sssss. ptCCcc..
    ptsCccs. psCCcc.. ptCCcc.. ptCscc..
    ..cccc.. ..cccc.. ptsCccs. ..cccct.
    ..t..t.. .tt..t.. ..cccc.. ..t...t.
    ..t..t.. .....tt. ...tt... .tt.....
"""
_WALKER_COLOURS = {
    "h": "#C83040",
    "H": "#F86858",
    "s": "#FFD0A0",
    "e": "#1A1028",
    "t": "#5C3A26",
    "p": "#C89048",
    "c": "#2A5CC8",
    "C": "#58A0F8",
}

_CLOUD_SHADE, _CLOUD_LIGHT = rgb("#B8CCEC"), rgb("#FFFFFF")


@cache
def stage_disc(state: str) -> Pixels:
    colours = dict(zip("odbl", _DISCS[state], strict=True))
    return outlined(from_text(_DISC, colours | {"w": colours["l"]}), _OUTLINE)


@cache
def padlock() -> Pixels:
    colours = {"s": rgb("#C6D0E6"), "g": rgb("#E8B84C"), "d": rgb("#A87428"), "o": _OUTLINE}
    return outlined(from_text(".sss. .s.s. ggggd ggogd gdddd", colours), _OUTLINE)


@cache
def pointer() -> Pixels:
    colours = {"w": rgb("#FFFFFF"), "g": rgb("#FFD23C")}
    return outlined(from_text("wwwwwwg .wwwwg. ..wwg.. ...g...", colours), _OUTLINE)


@cache
def walker() -> list[Pixels]:
    """It faces right. The first frame stands, and all four walk."""
    colours = {letter: rgb(code) for letter, code in _WALKER_COLOURS.items()}
    return [outlined(each, _OUTLINE) for each in side_by_side(_WALKER, colours, 4)]


@cache
def road_piece(colour: Colour) -> Pixels:
    return blank(3, 3, colour)


@cache
def cloud(variant: int) -> Pixels:
    pixels = blank(40, 15)
    puffs = ((7, 11, 5), (15, 8 - variant, 6.5), (24, 8 + variant, 6), (32, 11, 4.5))
    for lift, colour in ((0, _CLOUD_SHADE), (2, _CLOUD_LIGHT)):
        for x, y, radius in puffs:
            disc(pixels, (x, y + 1 - lift), radius - lift / 4, colour)
    return pixels
