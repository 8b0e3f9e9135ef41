"""The colours of the characters and props, and of the five skies."""

from dataclasses import dataclass

from tilecade.models.core.colours import Colour, Ramp, ramp, rgb

TILE_PIXELS = 20
PIXEL = 1 / TILE_PIXELS  # tiles

OUTLINE = rgb("#120A1E")
SKIN = rgb("#F6B98E")
WOOD = ramp("#5A2A14 #A0521E #E08A36 #FFC878")
STEEL = ramp("#2A3048 #5A6688 #A4B2CC #EEF4FF")
GOLD = ramp("#8A4A10 #D88A18 #FFC828 #FFF2A0")
RED = ramp("#4A0A20 #A01830 #EC3844 #FF9484")
FUR = ramp("#3C3C74 #7C84BC #C2CCEE #F6F8FF")
APE_SKIN = ramp("#241A48 #3E3080 #6450B0 #9480DC")
LAMPLIGHT = rgb("#FFE8A8")
FIRE = ramp("#C82838 #FF7828 #FFD040 #FFFCE0")


@dataclass(frozen=True)
class Sky:
    high: Colour
    # The glow at the horizon, and the sun or moon.
    low: Colour
    orb: Colour
    # The sun or moon's position, in tiles across from a stage's middle and up from its bottom.
    orb_position: tuple[int, int]
    # The crane's tiles across from the middle, where the stage leaves the sky empty.
    crane_x: int
    city: Ramp
    windows: Colour
    girder: Ramp
    ladder: Ramp
    # The tallest roof, in tiles. The city sinks as the stages rise.
    roof_height: int
    low_sun: bool = False
    stars: bool = False
    rain: bool = False
    cloud_sea: bool = False


_PALE_LADDER = ramp("#1E3450 #4C88A8 #9CDCEC #F0FFFF")
_BRASS_LADDER = ramp("#4A3418 #A88438 #F0D47C #FFFAD8")

SKIES = {
    "sunset": Sky(
        high=rgb("#2A1A52"),
        low=rgb("#D8587A"),
        orb=rgb("#FFB070"),
        orb_position=(-3, 8),
        crane_x=-14,
        city=ramp("#170F30 #211540 #2C1C50 #422A68"),
        windows=rgb("#C8804C"),
        girder=ramp("#083C48 #0E7C80 #22C4B0 #A4FFE0"),
        ladder=_BRASS_LADDER,
        roof_height=7,
        low_sun=True,
    ),
    "harbour": Sky(
        high=rgb("#14487C"),
        low=rgb("#5CB4C0"),
        orb=rgb("#B4E0DC"),
        orb_position=(-13, 14),
        crane_x=14,
        city=ramp("#0C2444 #123258 #1A426C #2A5C88"),
        windows=rgb("#4C90B4"),
        girder=ramp("#581430 #B02C48 #F85C64 #FFB8A0"),
        ladder=_BRASS_LADDER,
        roof_height=6,
    ),
    "midnight": Sky(
        high=rgb("#0A0E2A"),
        low=rgb("#2C4490"),
        orb=rgb("#A8B8E8"),
        orb_position=(-13, 14),
        crane_x=14,
        city=ramp("#070A1C #0C122E #121A40 #202C5C"),
        windows=rgb("#B89C48"),
        girder=ramp("#3C1458 #7C2CA8 #C058EC #F4BCFF"),
        ladder=_PALE_LADDER,
        roof_height=6,
        stars=True,
    ),
    "storm": Sky(
        high=rgb("#161F2A"),
        low=rgb("#4A6C68"),
        orb=rgb("#5C7478"),
        orb_position=(13, 14),
        crane_x=14,
        city=ramp("#0B1218 #121C24 #1A2830 #2A4048"),
        windows=rgb("#7C9458"),
        girder=ramp("#24480C #4C8C14 #94D42C #E4FF98"),
        ladder=_PALE_LADDER,
        roof_height=5,
        rain=True,
    ),
    "dawn": Sky(
        high=rgb("#1C1848"),
        low=rgb("#C86068"),
        orb=rgb("#F4A88C"),
        orb_position=(13, 7),
        crane_x=-15,
        city=ramp("#201844 #2E2054 #402A68 #5C3A7C"),
        windows=rgb("#D09460"),
        girder=ramp("#142C68 #2860C0 #50A4FC #C8ECFF"),
        ladder=_BRASS_LADDER,
        roof_height=5,
        stars=True,
        low_sun=True,
        cloud_sea=True,
    ),
}
