"""The one theme. Sizes are in canvas units, of which a window has at least 640×360 or 360×640."""

from tilecade.models.core.colours import WHITE, rgb, shaded

BACKGROUND = rgb("#0E0C1C")
PANEL = rgb("#1A1730")
EDGE = rgb("#3E3866")
BUTTON = rgb("#2A2650")
BUTTON_FOCUSED = rgb("#4A3F94")
GO_BUTTON = rgb("#1F6B48")
GO_BUTTON_FOCUSED = rgb("#24804F")
SCRIM = rgb("#07060F", 0.72)

TEXT = rgb("#F4F1FF")
MUTED = rgb("#ABA4D0")
DISABLED = rgb("#6E6892")
DISABLED_TINT = shaded(WHITE, 0.45)  # for icons
GOLD = rgb("#FFD23C")
GOOD = rgb("#5CF2A0")
BAD = rgb("#FF6B6B")

TITLE_SIZE = 16
BODY_SIZE = 11
SMALL_SIZE = 9
LARGE_TEXT = 1.25

ROW = 22
GAP = 4
PAD = 12
