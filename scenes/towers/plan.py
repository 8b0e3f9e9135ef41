"""Where the map and each part of the HUD go."""

from typing import NamedTuple

from tilecade.scenes.core.picture import Margins
from tilecade.scenes.ui.widgets import Rect

# In a 16:9 window this leaves 21 tiles by 15 in whole pixels: the map, and half a tile all round.
PANEL_WIDTH = 136
# For an upright window.
STRIP_HEIGHT, FOOT_HEIGHT = 26, 158

_CLOCK, _PURSE, _TALLY, _SHOP, _CARD = 17, 15, 12, 42, 149


class Plan(NamedTuple):
    field: Rect
    panels: tuple[Rect, ...]
    clock: Rect
    purse: Rect
    tally: Rect
    shop: Rect
    card: Rect
    waves: Rect

    @classmethod
    def within(cls, area: Rect) -> "Plan":
        return cls._beside(area) if area.width >= area.height else cls._upright(area)

    @classmethod
    def _beside(cls, area: Rect) -> "Plan":
        side, field = area.cut_right(PANEL_WIDTH)
        clock, rest = side.inset(4).cut_top(_CLOCK, 2)
        purse, rest = rest.cut_top(_PURSE, 1)
        tally, rest = rest.cut_top(_TALLY, 2)
        shop, rest = rest.cut_top(_SHOP, 3)
        # Over a replay's controls there is less room, and no tower to select.
        card, waves = rest.cut_top(_CARD if area.height >= 360 else 80, 2)
        return cls(field, (side,), clock, purse, tally, shop, card, waves)

    @classmethod
    def _upright(cls, area: Rect) -> "Plan":
        strip, rest = area.cut_top(STRIP_HEIGHT)
        foot, field = rest.cut_bottom(FOOT_HEIGHT)
        purse, tally, clock = strip.inset(4).columns(3)
        left, card = foot.inset(4).columns(2)
        shop, waves = left.cut_top(_SHOP, 3)
        return cls(field, (strip, foot), clock, purse, tally, shop, card, waves)

    def margins(self) -> Margins:
        field, last = self.field, self.panels[-1]
        return Margins(0, field.y, last.right - field.right, last.bottom - field.bottom)
