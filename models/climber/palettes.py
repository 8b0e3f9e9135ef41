"""The colours of the characters and props, and of each sky."""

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
BLUE = ramp("#101C58 #2448B8 #4080F8 #A8D0FF")
GREEN = ramp("#0C3820 #1C7434 #48C050 #B4F490")
RUST = ramp("#38241C #7C5838 #B89464 #ECD8A8")
LAMPLIGHT = rgb("#FFE8A8")
FIRE = ramp("#C82838 #FF7828 #FFD040 #FFFCE0")


@dataclass(frozen=True)
class Sky:
    high: Colour
    # The glow at the horizon, and the sun or moon.
    low: Colour
    orb: Colour
    # Its halo and its rays, under real light. Like the sun, they are never orange.
    halo: Colour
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
    # Which district's landmarks stand in the city, if any.
    landmarks: str = ""


# Ladders are cool and no lighter than this, so that the hero's white and yellow stand out on them.
# Nor is any sun orange, since barrels cross it.
_BLUE_LADDER = ramp("#14244C #3468B0 #60ACEC #A0D4F8")
_GREEN_LADDER = ramp("#0C3434 #1C7868 #38B494 #7CDCB8")

SKIES = {
    "sunset": Sky(
        high=rgb("#2A1A52"),
        low=rgb("#D8587A"),
        orb=rgb("#E8609C"),
        halo=rgb("#904848"),
        orb_position=(-3, 8),
        crane_x=-14,
        city=ramp("#170F30 #211540 #2C1C50 #422A68"),
        windows=rgb("#C8804C"),
        girder=ramp("#083C48 #0E7C80 #22C4B0 #A4FFE0"),
        ladder=_BLUE_LADDER,
        roof_height=7,
        low_sun=True,
    ),
    "harbour": Sky(
        high=rgb("#14487C"),
        low=rgb("#5CB4C0"),
        orb=rgb("#B4E0DC"),
        halo=rgb("#90885C"),
        orb_position=(-13, 14),
        crane_x=14,
        city=ramp("#0C2444 #123258 #1A426C #2A5C88"),
        windows=rgb("#4C90B4"),
        girder=ramp("#581430 #B02C48 #F85C64 #FFB8A0"),
        ladder=_GREEN_LADDER,
        roof_height=6,
    ),
    "midnight": Sky(
        high=rgb("#0A0E2A"),
        low=rgb("#2C4490"),
        orb=rgb("#A8B8E8"),
        halo=rgb("#384878"),
        orb_position=(-13, 14),
        crane_x=14,
        city=ramp("#070A1C #0C122E #121A40 #202C5C"),
        windows=rgb("#B89C48"),
        girder=ramp("#3C1458 #7C2CA8 #C058EC #F4BCFF"),
        ladder=_BLUE_LADDER,
        roof_height=6,
        stars=True,
    ),
    "storm": Sky(
        high=rgb("#161F2A"),
        low=rgb("#4A6C68"),
        orb=rgb("#5C7478"),
        halo=rgb("#283838"),
        orb_position=(13, 14),
        crane_x=14,
        city=ramp("#0B1218 #121C24 #1A2830 #2A4048"),
        windows=rgb("#7C9458"),
        girder=ramp("#24480C #4C8C14 #94D42C #E4FF98"),
        ladder=_BLUE_LADDER,
        roof_height=5,
        rain=True,
    ),
    "dawn": Sky(
        high=rgb("#1C1848"),
        low=rgb("#C86068"),
        orb=rgb("#E878A8"),
        halo=rgb("#985050"),
        orb_position=(13, 7),
        crane_x=-15,
        city=ramp("#201844 #2E2054 #402A68 #5C3A7C"),
        windows=rgb("#D09460"),
        girder=ramp("#142C68 #2860C0 #50A4FC #C8ECFF"),
        ladder=_GREEN_LADDER,
        roof_height=5,
        stars=True,
        low_sun=True,
        cloud_sea=True,
    ),
    "docks": Sky(
        high=rgb("#1A4480"),
        low=rgb("#4C94B4"),
        orb=rgb("#94C8D4"),
        halo=rgb("#988858"),
        orb_position=(11, 13),
        crane_x=-15,
        city=ramp("#10305C #183E6C #224E80 #34689C"),
        windows=rgb("#68A8C8"),
        girder=ramp("#500C24 #A82038 #EC4C50 #FFB09C"),
        ladder=_GREEN_LADDER,
        roof_height=4,
        landmarks="docks",
    ),
    "foundry": Sky(
        high=rgb("#22101C"),
        low=rgb("#98283C"),
        orb=rgb("#B43848"),
        halo=rgb("#90343C"),
        orb_position=(-9, 9),
        crane_x=15,
        city=ramp("#120810 #1E0E18 #2C1420 #48202C"),
        windows=rgb("#C85038"),
        girder=ramp("#1C2C44 #40608C #7CA4CC #D8F0FF"),
        ladder=_GREEN_LADDER,
        roof_height=4,
        low_sun=True,
        landmarks="foundry",
    ),
    "neon": Sky(
        high=rgb("#100A2C"),
        low=rgb("#6C249C"),
        orb=rgb("#7C68B8"),
        halo=rgb("#503880"),
        orb_position=(12, 14),
        crane_x=-15,
        city=ramp("#08061C #100C30 #1A1444 #2C2064"),
        windows=rgb("#40A8C0"),
        girder=ramp("#04404C #0888A0 #20D8E4 #C0FFFC"),
        ladder=ramp("#34145C #7030B0 #A860E8 #D4A4FC"),
        roof_height=8,
        stars=True,
        landmarks="neon",
    ),
    "spire": Sky(
        high=rgb("#0C1C40"),
        low=rgb("#5C8CC8"),
        orb=rgb("#8CA8D8"),
        halo=rgb("#385078"),
        orb_position=(-11, 13),
        crane_x=15,
        city=ramp("#142450 #1E3464 #2C487C #40609C"),
        windows=rgb("#98B8D8"),
        girder=ramp("#48144C #983090 #E460C4 #FFC8F0"),
        ladder=_GREEN_LADDER,
        roof_height=3,
        stars=True,
        cloud_sea=True,
        landmarks="spire",
    ),
}
