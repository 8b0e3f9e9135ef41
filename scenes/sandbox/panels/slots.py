"""A stack as a square button, in the hotbar, the bag, a chest or the list of recipes."""

from functools import lru_cache

from tilecade.logic.sandbox.state import HOTBAR_SLOTS, Stack
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels, blank, tinted
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Rect, Text

SLOT, PITCH = 24, 26
LABEL_HEIGHT = 17
ROW_WIDTH = (HOTBAR_SLOTS - 1) * PITCH + SLOT

_EMPTY = blank(1, 1)
_DIM = (0.75, 0.75, 0.85, 0.5)


def slot_button(
    art: Art, stack: Stack | None, key: str, rect: Rect, counted: bool = True
) -> Button:
    icon = art.icon(icon_name(stack.item)) if stack else _EMPTY
    count = str(stack.count) if counted and stack and stack.count > 1 else ""
    return Button(key, "", rect=rect, icon=icon, value=count)


def slot_place(grid: Rect, index: int) -> Rect:
    row, col = divmod(index, HOTBAR_SLOTS)
    return Rect(grid.x + col * PITCH, grid.y + row * PITCH, SLOT, SLOT)


@lru_cache(maxsize=256)
def dim_icon(art: Art, item: str) -> Pixels:
    return tinted(art.icon(icon_name(item)), _DIM)


def label(text: str, rect: Rect) -> Text:
    """The heading over a grid of slots."""
    return Text(text, rect.cut_top(14)[0], theme.GOLD, 10)
