"""Where the map and each part of the HUD go."""

from functools import lru_cache
from typing import NamedTuple

from tilecade.scenes.core.picture import Margins
from tilecade.scenes.ui.widgets import Rect

# In a 16:9 window this leaves 21 tiles by 15 in whole pixels: the map, and half a tile all round.
PANEL_WIDTH = 136
# For an upright window.
TOP_BAR_HEIGHT, BOTTOM_BAR_HEIGHT = 26, 158

_TOOLBAR, _COUNTERS, _STATUS, _SHOP, _TOWER_INFO = 17, 15, 12, 42, 149


class HudLayout(NamedTuple):
    map_area: Rect
    panels: tuple[Rect, ...]
    toolbar: Rect
    counters: Rect
    status: Rect
    shop: Rect
    tower_info: Rect
    waves: Rect

    @classmethod
    @lru_cache(maxsize=2)
    def within(cls, area: Rect) -> "HudLayout":
        return cls._landscape(area) if area.width >= area.height else cls._portrait(area)

    @classmethod
    def _landscape(cls, area: Rect) -> "HudLayout":
        side, map_area = area.cut_right(PANEL_WIDTH)
        toolbar, rest = side.inset(4).cut_top(_TOOLBAR, 2)
        counters, rest = rest.cut_top(_COUNTERS, 1)
        status, rest = rest.cut_top(_STATUS, 2)
        shop, rest = rest.cut_top(_SHOP, 3)
        # Over a replay's controls there is less room, and no tower to select.
        tower_info, waves = rest.cut_top(_TOWER_INFO if area.height >= 360 else 80, 2)
        return cls(map_area, (side,), toolbar, counters, status, shop, tower_info, waves)

    @classmethod
    def _portrait(cls, area: Rect) -> "HudLayout":
        top_bar, rest = area.cut_top(TOP_BAR_HEIGHT)
        bottom_bar, map_area = rest.cut_bottom(BOTTOM_BAR_HEIGHT)
        counters, status, toolbar = top_bar.inset(4).columns(3)
        left, tower_info = bottom_bar.inset(4).columns(2)
        shop, waves = left.cut_top(_SHOP, 3)
        return cls(
            map_area, (top_bar, bottom_bar), toolbar, counters, status, shop, tower_info, waves
        )

    def margins(self) -> Margins:
        map_area, last = self.map_area, self.panels[-1]
        return Margins(0, map_area.y, last.right - map_area.right, last.bottom - map_area.bottom)
