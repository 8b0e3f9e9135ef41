"""Deepworks' materials, each from shadow to highlight."""

from tilecade.models.core.colours import Colour, ramp, rgb
from tilecade.models.core.materials import Material

TILE_PIXELS = 16
PIXEL = 1 / TILE_PIXELS  # in tiles

INK = rgb("#1B1424")

GRASS = ramp("#1F5A3C #2F8040 #55AB45 #93D65C")
LEAF = ramp("#17483A #22693C #38913F #6CBE4E")
PINE = ramp("#12373A #1B5349 #2A7458 #DDEEF7")
DIRT = ramp("#42282A #603A2E #7D4F35 #9C6B43")
SAND = ramp("#9A6E45 #C49A5C #E0BE77 #F5DFA0")
SANDSTONE = ramp("#74432F #A0633D #BE834E #D9A766")
SNOW = ramp("#7F93BE #B1C5E2 #DDEBF7 #FFFFFF")
STONE = ramp("#383A4E #54586C #70768A #939AAA")
SLATE = ramp("#283050 #42517A #5A6F9E #8096C0")
BASALT = ramp("#261A2C #472E48 #6A425C #A05A60")
BEDROCK = ramp("#0E0C16 #191624 #262234 #38334A")
WOOD = ramp("#4A2B22 #7A4A2A #A9703B #D29E5A")
BARK = ramp("#2E1C1E #4E3026 #6E472E #8F6440")
BRICK = ramp("#3D3242 #77535A #9A6B68 #BD8F80")
COAL = ramp("#12111A #1E1D29 #302F40 #6A6A88")
COPPER = ramp("#6B2F22 #B5532B #E8833C #FFC07A")
IRON = ramp("#2C3347 #56637D #8C9BB3 #D5E0EC")
# Dull, so that it is not taken for iron ore.
GRAVEL = ramp("#33343A #4E4F52 #76746E #96938A")
# Cool enough that even by torchlight it is not taken for copper.
IRON_ORE = ramp("#54485A #A396A6 #DCD2DC #FFFAFF")
GOLD = ramp("#7A4A16 #C98A1E #FFCF3F #FFF6B0")
CRYSTAL = ramp("#3A2A8C #7A4FE0 #B78CFF #F3E6FF")
TEAL = ramp("#12404A #1C6E74 #2FA6A0 #8BE6CF")
RED = ramp("#5A1626 #9E2833 #E04A44 #FF9478")
WATER = ramp("#173F8A #2163BE #3A92E6 #BDE8FF")
GLASS = ramp("#3E6E8E #78B2CC #B6E3F0 #FFFFFF")
FIRE = ramp("#C2361E #F57A1F #FFC93C #FFF9D0")
PURPLE = ramp("#140E26 #2E2050 #4F3A82 #8466C2")
STEEL = ramp("#171B2B #333B54 #4E5A78 #8290B0")
BRASS = ramp("#4A3018 #8A6226 #C0923A #EED27A")
COBALT = ramp("#141E66 #2440C0 #3F74FF #A8CCFF")
ASH = ramp("#3C1414 #7A6A6A #B0A29C #E4D8CC")
CINDERS = ramp("#3C1414 #8C2A16 #D85A1C #FFB040")
BRIMSTONE = ramp("#5E5410 #A89C14 #E6E02E #FFFFA8")
MOSSROCK = ramp("#1E2E38 #34505A #4A6E72 #669490")
MOSS = ramp("#0F4A44 #178060 #2FBA7C #8AF0A8")
FROST = ramp("#34508A #6C96C8 #98C4E8 #D8F2FF")
SCORCH = ramp("#221A22 #50444E #74646A #A08C86")
OBSIDIAN = ramp("#0A0714 #1C1234 #2C1E4E #7458B0")
CAP = ramp("#3A1050 #7A2488 #B840B0 #F08AD8")
STALK = ramp("#4E4468 #948AAE #CFC6DC #F6F0F4")
SPORE = ramp("#14604E #22A888 #52F0C0 #C8FFE8")
COLD_LIGHT = ramp("#2A62B0 #56A8F0 #A4E4FF #F2FEFF")
GOBLIN = ramp("#23401C #487428 #7CAC38 #BCDC60")

# Wherever a sprite has the colours of fire, it glows: flames, sparks and live wires.
FLAMES = Material(glow=1.7, only=FIRE)
LUMINOUS = Material(glow=1.6, only=(*FIRE, *SPORE[2:], *COLD_LIGHT[1:], *CRYSTAL[2:]))
# The colour of each block's light, where it is not that of a flame.
LIGHT_COLOURS = {
    "lamp": rgb("#FFF2CE"),
    "glowcap": rgb("#4DFFE0"),
    "crystal-seam": rgb("#C080FF"),
    "lode": rgb("#FF9440"),
    "lava": rgb("#FF6420"),
    "fire-lily": rgb("#FF8030"),
    "brimstone-seam": rgb("#F0E840"),
    "cap-crown": rgb("#E070FF"),
    "puffball": rgb("#70FFC8"),
    "queen-nest": rgb("#70FFC8"),
    "crystal-cluster": rgb("#90A8FF"),
    "cobalt-seam": rgb("#5080FF"),
    "old-lamp": rgb("#B0E8FF"),
    "arc-furnace": rgb("#C8E0FF"),
}

# What is far away, as it looks at noon.
HAZE = rgb("#8FC0E8")
# In 2.5D, this makes an upright cut-out as bright as its sprite.
CUT_OUT_LIGHT = 1.08, 1.1, 1.06, 1
FAR_ROCK = ramp("#6784C0 #7394CE #86A8DC #92B9E6")
FAR_SNOW = ramp("#B4CBEE #C2D6F4 #EAF3FF #FFFFFF")
FAR_HILLS = {
    "meadow": rgb("#8AD2AE"),
    "forest": rgb("#72BCB0"),
    "desert": rgb("#F6C09E"),
    "tundra": rgb("#C6DAFF"),
}

_RAMPS = {
    "abcd": GRASS,
    "efgh": WOOD,
    "ijkl": IRON,
    "mnop": RED,
    "qrst": FIRE,
    "uvwx": TEAL,
    "ABCD": PURPLE,
    "EFGH": SNOW,
    "IJKL": WATER,
    "MNOP": SAND,
}

# The letters of every sprite that is written as text.
LETTERS: dict[str, Colour] = {
    "#": INK,
    "y": rgb("#E3A071"),
    "z": rgb("#B9744F"),
    **{
        letter: colour
        for letters, material in _RAMPS.items()
        for letter, colour in zip(letters, material, strict=True)
    },
}
