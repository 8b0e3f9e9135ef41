"""Strict play keeps the Apple II's colours, shaded. Modern play has a palette for each vault."""

from dataclasses import dataclass, replace

from models.core.colours import Colour, Ramp, ramp, rgb

TILE_PIXELS = 20


@dataclass(frozen=True)
class Palette:
    brick: Ramp
    solid: Ramp
    ladder: Ramp
    escape: Ramp
    bar: Ramp
    gold: Ramp
    wall: Ramp
    hero: Ramp
    hero_trousers: Ramp
    guard: Ramp
    guard_trousers: Ramp
    skin: Colour
    accent: Colour
    leather: Colour
    lamp: Colour


_WHITE = ramp("#5A6078 #A9B2CC #FFFFFF #FFFFFF")

APPLE = Palette(
    brick=ramp("#2A0045 #7A00BD #AA00FF #CB62FF"),
    solid=ramp("#0A1250 #1630A8 #2450E6 #6C96FF"),
    ladder=ramp("#004A30 #00AAAA #00FF00 #A6FFA6"),
    escape=ramp("#004A4A #00AAAA #3CF0F0 #FFFFFF"),
    bar=ramp("#4A2208 #8B4513 #FF8800 #FFC470"),
    gold=ramp("#8B4513 #FF8800 #FFFF00 #FFFFFF"),
    wall=ramp("#0D0A1C #19142F #221B40 #2E2552"),
    hero=_WHITE,
    hero_trousers=_WHITE,
    guard=ramp("#4A0000 #A80000 #FF0000 #FF5A4A"),
    guard_trousers=ramp("#4A0000 #8C0000 #D40000 #FF0000"),
    skin=rgb("#FFD2A0"),
    accent=rgb("#00AAAA"),
    leather=rgb("#FF8800"),
    lamp=rgb("#8CA8FF"),
)

CELLAR = Palette(
    brick=ramp("#3B1A1C #8F3F2E #B85A3A #DE8A58"),
    solid=ramp("#1E2433 #414D66 #5E6E8C #93A5C0"),
    ladder=ramp("#3A2412 #8A5A28 #D19A4A #F5D48A"),
    escape=ramp("#0A4A44 #1FA890 #5CF2C8 #FFFFFF"),
    bar=ramp("#1C2A30 #4A7480 #8FC4CC #E0FAFA"),
    gold=ramp("#7A3E10 #DB8A1A #FFD23C #FFF8C8"),
    wall=ramp("#12101C #211D30 #2B263D #38324E"),
    hero=ramp("#5A6078 #B4BED6 #F4F6FF #FFFFFF"),
    hero_trousers=ramp("#12305A #2460A8 #3C8CE6 #80BEFF"),
    guard=ramp("#4A0A14 #A31A2C #F0323C #FF7A68"),
    guard_trousers=ramp("#1A1426 #4A3E66 #6E5E94 #9484BA"),
    skin=rgb("#FFC89A"),
    accent=rgb("#2ED0C0"),
    leather=rgb("#A8642C"),
    lamp=rgb("#FFA850"),
)

TEMPLE = replace(
    CELLAR,
    brick=ramp("#42280F #9C6A30 #C4924A #E8C278"),
    solid=ramp("#0E2E30 #1F5E5C #2F8880 #6CC4AE"),
    ladder=ramp("#30120C #8A3620 #D0603A #F5A070"),
    wall=ramp("#150F10 #281D1C #342622 #45332A"),
)

CISTERN = replace(
    CELLAR,
    brick=ramp("#10282A #2E6A5A #459070 #7CC490"),
    solid=ramp("#201A36 #463C6E #665A98 #9E92CC"),
    wall=ramp("#08121A #11222E #172E3C #213E4E"),
    lamp=rgb("#70E0FF"),
)

MODERN_PALETTES = (CELLAR, TEMPLE, CISTERN)
LEVELS_A_PALETTE = 3


def palette_of(profile: str, level_number: int) -> Palette:
    if profile == "strict":
        return APPLE
    return MODERN_PALETTES[(level_number - 1) // LEVELS_A_PALETTE % len(MODERN_PALETTES)]
