"""The Apple II's colours, shaded, and five halls.

Brick changes from hall to hall. Bedrock is the same steel in all, and no brick is grey.
"""

from dataclasses import dataclass, replace

from tilecade.models.core.colours import Colour, Ramp, ramp, rgb

TILE_PIXELS = 20


@dataclass(frozen=True)
class Palette:
    brick: Ramp
    solid: Ramp
    ladder: Ramp
    escape: Ramp
    bar: Ramp
    gold: Ramp
    # Its dark is the colour of the bare wall.
    wall: Ramp
    hero: Ramp
    hero_trousers: Ramp
    guard: Ramp
    guard_trousers: Ramp
    skin: Colour
    accent: Colour
    leather: Colour
    lamp: Colour
    # The light that falls into the hall, and what is left in its shadows.
    daylight: Colour
    shade: Colour
    # Keys of ORNAMENTS and HANGINGS.
    ornament: str = "window"
    hanging: str = "chain"


_WHITE = ramp("#5A6078 #A9B2CC #FFFFFF #FFFFFF")

APPLE = Palette(
    brick=ramp("#2A0045 #7A00BD #AA00FF #CB62FF"),
    solid=ramp("#0A1250 #1630A8 #2450E6 #6C96FF"),
    ladder=ramp("#004A30 #00AAAA #00FF00 #A6FFA6"),
    escape=ramp("#004A4A #00AAAA #3CF0F0 #FFFFFF"),
    bar=ramp("#4A2208 #8B4513 #FF8800 #FFC470"),
    gold=ramp("#8B4513 #FF8800 #FFFF00 #FFFFFF"),
    wall=ramp("#08061A #130F2C #201A46 #322A66"),
    hero=_WHITE,
    hero_trousers=_WHITE,
    guard=ramp("#4A0000 #A80000 #FF0000 #FF5A4A"),
    guard_trousers=ramp("#4A0000 #8C0000 #D40000 #FF0000"),
    skin=rgb("#FFD2A0"),
    accent=rgb("#00AAAA"),
    leather=rgb("#FF8800"),
    lamp=rgb("#8CA8FF"),
    # White light leaves its colours as they are.
    daylight=rgb("#A0A0A0"),
    shade=rgb("#606060"),
)

CELLAR = Palette(
    brick=ramp("#3B1A1C #8F3F2E #B85A3A #DE8A58"),
    solid=ramp("#1E222C #454C5C #667084 #9CA6B8"),
    ladder=ramp("#3A2412 #8A5A28 #D19A4A #F5D48A"),
    escape=ramp("#0A4A44 #1FA890 #5CF2C8 #FFFFFF"),
    bar=ramp("#1C2A30 #4A7480 #8FC4CC #E0FAFA"),
    gold=ramp("#7A3E10 #DB8A1A #FFD23C #FFF8C8"),
    wall=ramp("#15122B #221E42 #322D5C #48417C"),
    hero=ramp("#5A6078 #B4BED6 #F4F6FF #FFFFFF"),
    hero_trousers=ramp("#12305A #2460A8 #3C8CE6 #80BEFF"),
    guard=ramp("#4A0A14 #A31A2C #F0323C #FF7A68"),
    guard_trousers=ramp("#1A1426 #4A3E66 #6E5E94 #9484BA"),
    skin=rgb("#FFC89A"),
    accent=rgb("#2ED0C0"),
    leather=rgb("#A8642C"),
    lamp=rgb("#FFA850"),
    daylight=rgb("#B4B8CC"),
    shade=rgb("#6C6074"),
)

TEMPLE = replace(
    CELLAR,
    brick=ramp("#452A20 #9C6E52 #C49872 #EBCFA6"),
    ladder=ramp("#2E1A0E #84501F #C47F34 #F0BE70"),
    wall=ramp("#0B1C18 #142E26 #20453A #336350"),
    lamp=rgb("#A8F08C"),
    daylight=rgb("#DCC490"),
    shade=rgb("#5C6C74"),
    ornament="idol",
    hanging="vine",
)

CISTERN = replace(
    CELLAR,
    brick=ramp("#10282A #2E7A5E #4AA478 #8AD69C"),
    wall=ramp("#091728 #10263F #1A3A5A #29557C"),
    lamp=rgb("#70E0FF"),
    daylight=rgb("#C8D0B8"),
    shade=rgb("#586884"),
    ornament="drain",
    hanging="moss",
)

FORGE = replace(
    CELLAR,
    brick=ramp("#26142E #6E4884 #9A6CB0 #CCA6DC"),
    guard_trousers=ramp("#2A2438 #6A5E86 #8E80B0 #B4A8D2"),
    wall=ramp("#190A12 #2B131D #432029 #633238"),
    lamp=rgb("#FF9038"),
    daylight=rgb("#E4B898"),
    shade=rgb("#686484"),
    ornament="gears",
)

GLACIER = replace(
    CELLAR,
    brick=ramp("#1C4466 #58A8CC #8CD8F0 #DCF8FF"),
    bar=ramp("#3A1E14 #A05A34 #E89458 #FFD4A0"),
    wall=ramp("#170F30 #261A4A #382968 #503E8C"),
    lamp=rgb("#FF9CE6"),
    daylight=rgb("#BCC8D0"),
    shade=rgb("#605C84"),
    ornament="crystals",
    hanging="icicles",
)

HALLS = (CELLAR, TEMPLE, CISTERN, FORGE, GLACIER)
