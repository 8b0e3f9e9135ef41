"""What is always on screen: health, the goal, the minimap and the hotbar."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from msgspec import structs

from levels.sandbox.shipped import plans
from logic.sandbox.achievements import CHAIN
from logic.sandbox.state import FULL_HEALTH, HOTBAR, State
from models.core.looks import Art
from models.core.pixels import Pixels, outlined
from models.sandbox.art import icon_name
from models.sandbox.items import heart
from models.sandbox.palettes import INK
from scenes.sandbox import wording
from scenes.sandbox.plans import plan_picture
from scenes.sandbox.slots import ROW_WIDTH, SLOT, slot_button, slot_place
from scenes.sandbox.wording import KeyName
from scenes.ui import layout, theme
from scenes.ui.readouts import Banner, board_for
from scenes.ui.styling import button_pieces
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, panel

EDGE = 5
GOAL_WIDTH = 200

_LETTERS_A_LINE = 40  # of a hint, roughly


def hotbar(
    state: State, art: Art, area: Rect, select: Callable[[int], object] | None, caption: str
) -> list[Widget]:
    """With no `select`, as in a replay, its slots are pictures and not buttons."""
    player = state.player
    strip, rest = area.inset(EDGE).cut_bottom(SLOT, 3)
    row = strip.middle(ROW_WIDTH, SLOT)
    widgets: list[Widget] = [Box(slot_place(row, player.hand).inset(-2), theme.GOLD)]
    for slot, stack in enumerate(player.bag[:HOTBAR]):
        # In creative play nothing runs out, so counts would only hide the icons.
        button = slot_button(
            art, stack, f"hotbar {slot}", slot_place(row, slot), not state.creative
        )
        if select:
            widgets.append(structs.replace(button, on_click=partial(select, slot)))
        else:
            widgets += button_pieces(button, focused=False, pressed=False)
    return widgets + (_caption(caption, rest.cut_bottom(14)[0]) if caption else [])


def _caption(words: str, strip: Rect) -> list[Widget]:
    """On a board, as it may lie over sky or snow."""
    board = board_for(words, 10, strip)
    return [Box(board, theme.VEIL), Text(words, board, size=10, align="centre")]


def status(state: State, art: Art, area: Rect, key_name: KeyName) -> list[Widget]:
    top, rest = area.inset(EDGE).cut_top(10, 4)
    if state.creative:
        tag = top._replace(width=130, height=15)
        words = f"Creative   ·   hold {key_name('up')} to fly"
        return [panel(tag), Text(words, tag, size=theme.SMALL_SIZE, align="centre")]
    widgets: list[Widget] = [Image(_hearts(state.player.health), top._replace(width=90))]
    if state.goal < len(CHAIN) and not state.player.dead:
        widgets += _goal(state, art, rest.cut_left(GOAL_WIDTH)[0], key_name)
    return widgets


def _goal(state: State, art: Art, column: Rect, key_name: KeyName) -> list[Widget]:
    step, hint = CHAIN[state.goal], wording.goal_hint(state, key_name)
    frame, below = column.cut_top(36 + 12 * (len(hint) // _LETTERS_A_LINE), 2)
    top, words = frame.inset(6, 3).cut_top(16)
    icon, name = top.cut_left(16, 4)
    widgets: list[Widget] = [
        panel(frame),
        Image(art.icon(icon_name(step.icon)), icon),
        Text(wording.goal_heading(state), name, theme.GOLD, 10),
        Text(hint, words, theme.TEXT, theme.SMALL_SIZE),
    ]
    if step.icon in plans():
        picture = plan_picture(step.icon)
        sheet = Rect(below.x, below.y, picture.shape[1] + 8, picture.shape[0] + 8)
        widgets += [Box(sheet, theme.BUTTON, theme.EDGE), Image(picture, sheet.inset(4))]
    return widgets


def banner(words: Banner, area: Rect) -> list[Widget]:
    """Under the toasts, and above what the miner is working on."""
    return words.fitted(area.inset(EDGE, 56), down=0)


def haul(lines: list[tuple[str, str]], art: Art, area: Rect) -> list[Widget]:
    """Each item that has just been picked up, with the words for it."""
    widgets: list[Widget] = []
    for number, (item, words) in enumerate(lines):
        board = Rect(
            EDGE, area.bottom - 90 - 19 * number, board_for(words, 10, area).width + 18, 18
        )
        icon, rest = board.inset(1).cut_left(16, 4)
        widgets += [
            Box(board, theme.VEIL),
            Image(art.icon(icon_name(item)), icon),
            Text(words, rest, size=10),
        ]
    return widgets


def corners(left: list[Button], right: list[Button], area: Rect) -> list[Widget]:
    """Beside the hotbar or, in a narrow window, above it."""
    strip = area.inset(EDGE).cut_bottom(18)[0]
    if area.width < area.height:
        strip = strip._replace(y=strip.y - 44)
    return layout.row(left, strip.cut_left(176)[0]) + layout.row(right, strip.cut_right(160)[0])


def minimap(state: State, pixels: Pixels, area: Rect) -> list[Widget]:
    height, width = pixels.shape[:2]
    frame = area.inset(EDGE).cut_right(width + 2)[0].cut_top(height + 14)[0]
    picture, under = frame.inset(1).cut_top(height)
    caption = Text(wording.whereabouts(state), under, size=theme.SMALL_SIZE, align="centre")
    return [panel(frame), Image(pixels, picture), caption]


@lru_cache(maxsize=FULL_HEALTH + 1)
def _hearts(health: int) -> Pixels:
    halves = (max(0, min(2, health - first)) for first in range(0, FULL_HEALTH, 2))
    return np.hstack([outlined(heart(each), INK) for each in halves])
