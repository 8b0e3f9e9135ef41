"""The materials that all maps share, and each theme's own."""

from dataclasses import dataclass
from typing import Literal

from models.core.colours import Colour, Ramp, ramp, rgb

TILE_PIXELS = 24

INK = rgb("#1B1428")
STONE = ramp("#4A4860 #73738C #A3A5B8 #D5D8E2")
IRON = ramp("#23233A #3B3D58 #5C6280 #939CB8")
WOOD = ramp("#4F2F22 #7C4A2B #B0743C #E0AE6A")
GOLD = ramp("#8A5216 #D9931F #FFD23C #FFF4B0")
BONE = ramp("#8C7F78 #C4B8A4 #F2EAD3 #FFFFFF")
RED = ramp("#5E1530 #A82240 #E8453C #FF9470")
FIRE = ramp("#8F2318 #E8581F #FF9D2E #FFE680")
FROST = ramp("#27549E #3F97DB #7FDBFA #E4FCFF")
SPARK = ramp("#3C2A80 #6A48C9 #A887FF #FFF59A")
VENOM = ramp("#1C5A34 #35A038 #86E33C #DDFF8C")
PINK = ramp("#6B1F66 #B5389B #F06CC4 #FFC2E8")
TEAL = ramp("#124D5E #1C8A8F #39CDB4 #B4FBE0")

# What a tower's shots, sparks and range are drawn in.
TOWER_COLOURS = {
    "arrow": WOOD,
    "cannon": FIRE,
    "ice": FROST,
    "lightning": SPARK,
    "poison": VENOM,
    "railgun": GOLD,
    "glacier": FROST,
    "plague": VENOM,
    "storm": TEAL,
    "viper": PINK,
}


@dataclass(frozen=True)
class Theme:
    grass: Ramp
    road: Ramp
    pond: Ramp
    leaves: Ramp
    tree: Literal["round", "pine", "cactus", "crag"]
    flowers: tuple[Colour, Colour]
    firefly: Colour
    # What lies beyond the table in 2.5D.
    beyond: Colour


_WATER = ramp("#1F4F8F #2C78BD #3F9EDB #B6ECFA")

THEMES = {
    "meadow": Theme(
        ramp("#2F6B3C #4B9444 #56A24A #7FC45A"),
        ramp("#7D5A3C #B8925C #D2B074 #E9D29B"),
        _WATER,
        ramp("#17402F #22603A #33854A #62B352"),
        "round",
        (rgb("#FFF7E0"), rgb("#FFD95A")),
        rgb("#EFFF8A"),
        rgb("#141C30"),
    ),
    "autumn": Theme(
        ramp("#5C6130 #87903C #939C42 #BDBD5A"),
        ramp("#694430 #A37A52 #BE9868 #DDBD8C"),
        _WATER,
        ramp("#6B2A24 #B04A26 #E07B2C #F7B448"),
        "round",
        (rgb("#E2602A"), rgb("#F7B448")),
        rgb("#FFD27A"),
        rgb("#24162A"),
    ),
    "desert": Theme(
        ramp("#A8783F #D7AE66 #E0B972 #F3D896"),
        ramp("#6E4034 #9C6244 #B47852 #D09A6C"),
        ramp("#14666E #1F98A0 #35BDB8 #C2F7E8"),
        ramp("#1F4D38 #2F7546 #4B9E54 #86C768"),
        "cactus",
        (rgb("#F2708C"), rgb("#FFF2D2")),
        rgb("#FFF0C0"),
        rgb("#2B1830"),
    ),
    "snow": Theme(
        ramp("#7F98C0 #C4D5EA #D2E0F0 #F4FAFF"),
        ramp("#454C6E #6F7896 #8992AC #B0B8CC"),
        ramp("#2A5C9E #4F97D4 #7CC0EA #E8FAFF"),
        ramp("#16384A #1F5658 #2F7A6C #EAF5FF"),
        "pine",
        (rgb("#D8425A"), rgb("#FFFFFF")),
        rgb("#C8ECFF"),
        rgb("#111A36"),
    ),
    "marsh": Theme(
        ramp("#1D4540 #336A52 #3B7659 #62A06A"),
        ramp("#463630 #77624A #927C5A #B39F76"),
        ramp("#14303E #1D4C5C #276470 #7FC4B0"),
        ramp("#10282C #1A4440 #286250 #4C8C5E"),
        "pine",
        (rgb("#D9A6FF"), rgb("#B4FBE0")),
        rgb("#B8FF7A"),
        rgb("#0C161E"),
    ),
    "ember": Theme(
        ramp("#261E30 #40354A #493D52 #6B5868"),
        ramp("#43302F #7C5E52 #977664 #B8987E"),
        ramp("#7A1C1C #D9431C #FF7D24 #FFE27A"),
        ramp("#1A1524 #30283E #51455E #86707E"),
        "crag",
        (rgb("#FF7D24"), rgb("#FFD23C")),
        rgb("#FF9A4A"),
        rgb("#1C0C14"),
    ),
}
