"""A back room after dark: green felt, walnut, brass and lamplight."""

from tilecade.models.core.colours import ramp, rgb

TILE_PIXELS = 16
# The table's top is at z = 0.
FLOOR = -0.8

INK = rgb("#140D1E")
CREAM = rgb("#FFF6E0")
PINK = rgb("#FF9DB0")

FELT = ramp("#0B4038 #116050 #177A5E #2A9A72")
WALNUT = ramp("#2E1620 #59291F #8A4A2A #BC7440")
BRASS = ramp("#8A5210 #DB8A1A #FFD23C #FFF3B0")
BOARDS = ramp("#1A0E16 #2C1820 #3C2226 #52302C")
RUG = ramp("#2A0E22 #48142C #621C34 #8A2E3C")
RUG_BORDER = ramp("#141430 #20224A #34386E #A8743E")
WALLPAPER = ramp("#0C2028 #143640 #1A444C #2A5E5E")
BRICK = ramp("#3A1C22 #6A3030 #8E4638 #AE6248")
SLATE = ramp("#1E1C30 #32304A #4A4866 #625F7E")
NIGHT = ramp("#10143A #1E2A66 #34489A #C8D8FF")
LAMPLIGHT = rgb("#FFB45A")
STONE = ramp("#3A3852 #625F7E #8F8CA8 #B9B6CE")
UNDEAD_GREEN = ramp("#27402E #4C7A4A #7DB068 #BCDD9A")
LEAF = ramp("#12352E #1E6044 #2F8F54 #6CC46A")
# The letters that props are drawn in.
PROP_COLOURS = {
    **dict(zip("dbl", LEAF[1:], strict=True)),
    **dict(zip("vwW", WALNUT[1:], strict=True)),
    **dict(zip("oyY", BRASS[1:], strict=True)),
}

COATS = {
    "red": ramp("#5E1024 #B0243A #F0484E #FF9A8A"),
    "blue": ramp("#16246A #2552C0 #3F8CFF #9CD0FF"),
    "gold": BRASS,
    "plain": ramp("#261F44 #4A3F7A #6F60AE #A99CE0"),
}
DIE_COLOURS = {
    "white": ramp("#8A8098 #CFC6CC #FFF6E6 #FFFFFF"),
    "green": ramp("#1C5C24 #35A038 #62D44C #B8F58A"),
    "red": ramp("#5E1024 #A81E36 #E23A48 #FF8A80"),
    "purple": ramp("#2E1460 #6228B0 #9448E8 #CFA0FF"),
}
