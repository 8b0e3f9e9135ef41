"""What is always on screen: health, the goal, the minimap and the hotbar."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from msgspec import structs

from tilecade.levels.sandbox.shipped import plans
from tilecade.logic.sandbox.achievements import ChainGoal, goal_chain
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import FULL_HEALTH, HOTBAR_SLOTS, Stack, State
from tilecade.logic.sandbox.world.bag import best_item
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels, outlined
from tilecade.models.sandbox.art import icon_name
from tilecade.models.sandbox.items import heart
from tilecade.models.sandbox.palettes import INK
from tilecade.scenes.i18n import _, cache_per_language
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.alerts import boss_of
from tilecade.scenes.sandbox.panels.slots import ROW_WIDTH, SLOT, slot_button, slot_place
from tilecade.scenes.sandbox.plans import plan_picture
from tilecade.scenes.sandbox.wording import KeyName
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.formatting import dotted
from tilecade.scenes.ui.hud import Banner, plate_rect, text_plate
from tilecade.scenes.ui.styling import button_pieces
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, panel

EDGE = 5
GOAL_WIDTH = 200

_CORNER_HEIGHT, _MINIMAP_ROOM, _TOOLS_ROOM = 18, 100, 125
# Less than the room inside the panel, as wrapping leaves the end of each line empty.
_HINT_LINE_WIDTH = 166


def hotbar(
    state: State, art: Art, area: Rect, select: Callable[[int], object] | None, caption: str
) -> list[Widget]:
    """With no `select`, as in a replay, its slots are pictures and not buttons."""
    player, row = state.player, _hotbar_row(area)
    return [
        Box(slot_place(row, player.selected_slot).inset(-2), theme.GOLD),
        *_slots(tuple(player.bag[:HOTBAR_SLOTS]), state.creative, art, row, select),
        *(
            text_plate(caption, 10, area._replace(y=row.y - 17, height=14), theme.SCRIM)
            if caption
            else []
        ),
    ]


def _hotbar_row(area: Rect) -> Rect:
    return area.inset(EDGE).cut_bottom(SLOT)[0].middle(ROW_WIDTH, SLOT)


@cache_per_language(maxsize=1)
def _slots(
    stacks: tuple[Stack | None, ...],
    creative: bool,
    art: Art,
    row: Rect,
    select: Callable[[int], object] | None,
) -> list[Widget]:
    widgets: list[Widget] = []
    for slot, stack in enumerate(stacks):
        # In creative play nothing runs out, so counts would only hide the icons.
        button = slot_button(art, stack, f"hotbar {slot}", slot_place(row, slot), not creative)
        if select:
            widgets.append(structs.replace(button, on_click=partial(select, slot)))
        else:
            widgets += button_pieces(button, focused=False, pressed=False)
    return widgets


def slot_keys(area: Rect, key_name: KeyName) -> list[Widget]:
    """In the corner of each slot of the hotbar, the key that picks it."""
    return _slot_keys(area, tuple(key_name(f"slot-{slot + 1}") for slot in range(HOTBAR_SLOTS)))


@lru_cache(maxsize=1)
def _slot_keys(area: Rect, keys: tuple[str, ...]) -> list[Widget]:
    row = _hotbar_row(area)
    corners = (slot_place(row, slot).inset(2, 0).cut_top(11)[0] for slot in range(HOTBAR_SLOTS))
    return [
        Text(key, corner, theme.MUTED, 7, shadow=True)
        for key, corner in zip(keys, corners, strict=True)
    ]


def status(
    registry: Registry, state: State, art: Art, area: Rect, key_name: KeyName
) -> list[Widget]:
    top, rest = area.inset(EDGE).cut_top(10, 4)
    if state.creative:
        words = dotted(_("Creative"), _("hold {key} to fly", key=key_name("up")))
        tag = top._replace(width=plate_rect(words, theme.SMALL_SIZE, top).width, height=15)
        return [panel(tag), Text(words, tag, size=theme.SMALL_SIZE, align="centre")]
    widgets: list[Widget] = [Image(_hearts(state.player.health), top._replace(width=90))]
    share, armour = best_item(registry, state.player, "armour")
    if armour:
        icon, beside = top._replace(x=top.x + 96, width=60).inset(0, -2).cut_left(14, 2)
        widgets += [
            Image(art.icon(icon_name(armour)), icon),
            Text(f"{share}%", beside, size=theme.SMALL_SIZE, shadow=True),
        ]
    goals = goal_chain(registry)[state.goal :]
    if goals and not (state.player.dead or boss_of(registry, state)):
        widgets += _goal(state, goals[0], art, rest.cut_left(GOAL_WIDTH)[0], key_name)
    return widgets


def _goal(state: State, step: ChainGoal, art: Art, column: Rect, key_name: KeyName) -> list[Widget]:
    hint = wording.goal_hint(state, step, key_name)
    way = wording.way_to(state, step.site) if step.site else ""
    lines = width_of(hint, theme.SMALL_SIZE) // _HINT_LINE_WIDTH + bool(way)
    frame, below = column.cut_top(36 + 12 * lines, 2)
    top, rest = frame.inset(6, 3).cut_top(16)
    foot, words = rest.cut_bottom(12 * bool(way))
    icon, name = top.cut_left(16, 4)
    widgets: list[Widget] = [
        panel(frame),
        Image(art.icon(icon_name(step.icon)), icon),
        Text(wording.goal_heading(state, step), name, theme.GOLD, 10),
        Text(hint, words, theme.TEXT, theme.SMALL_SIZE),
        *([Text(way, foot, theme.GOOD, theme.SMALL_SIZE)] if way else []),
    ]
    if step.icon in plans() and not state.raid:
        picture = plan_picture(step.icon)
        sheet = Rect(below.x, below.y, picture.shape[1] + 8, picture.shape[0] + 8)
        widgets += [Box(sheet, theme.BUTTON, theme.EDGE), Image(picture, sheet.inset(4))]
    return widgets


def middle_column(area: Rect) -> Rect:
    """Clear of the goal and the minimap: between them or, in a narrow window, under them."""
    if area.width < area.height:
        return area.cut_top(130)[1]
    return area.inset(GOAL_WIDTH, 0)


def banner(words: Banner, area: Rect, beside_goal: bool) -> list[Widget]:
    """Under the toasts, clear of the goal or the tools, and above the miner."""
    if area.width < area.height:
        return words.fitted(middle_column(area).inset(EDGE, 56), down=0)
    left, right = (GOAL_WIDTH, _MINIMAP_ROOM) if beside_goal else (_TOOLS_ROOM, _TOOLS_ROOM)
    room = area.inset(0, 56).cut_left(left, 2 * EDGE)[1]
    return words.fitted(room.cut_right(right)[1], down=0)


def tool_strip(buttons: list[Button], area: Rect) -> list[Widget]:
    """Down the left edge, under the word Creative."""
    width = max(_button_width(button.text, button.value) for button in buttons)
    column = Rect(EDGE, EDGE + 19, width, len(buttons) * (_CORNER_HEIGHT + 2))
    places = column.rows(len(buttons), 2)
    return [structs.replace(each, rect=rect) for each, rect in zip(buttons, places, strict=True)]


def pickups(lines: list[tuple[str, str]], art: Art, area: Rect) -> list[Widget]:
    """Each item that has just been picked up, with the words for it."""
    widgets: list[Widget] = []
    for number, (item, words) in enumerate(lines):
        board = Rect(
            EDGE, area.bottom - 90 - 19 * number, plate_rect(words, 10, area).width + 18, 18
        )
        icon, rest = board.inset(1).cut_left(16, 4)
        widgets += [
            Box(board, theme.SCRIM),
            Image(art.icon(icon_name(item)), icon),
            Text(words, rest, size=10),
        ]
    return widgets


def corners(left: list[Button], right: list[Button], area: Rect) -> list[Widget]:
    """Beside the hotbar or, in a narrow window, above it."""
    strip = area.inset(EDGE).cut_bottom(_CORNER_HEIGHT)[0]
    if area.width < area.height:
        strip, room = strip._replace(y=strip.y - 44), (strip.width - theme.GAP) / 2
    else:
        room = (strip.width - ROW_WIDTH) / 2 - theme.GAP
    return _corner(left, strip.cut_left, room) + _corner(right, strip.cut_right, room)


def _corner(
    buttons: list[Button], cut: Callable[[float], tuple[Rect, Rect]], room: float
) -> list[Widget]:
    """Each is as wide as its words. Where a row of them would not fit, they are piled up."""
    widths = [_button_width(button.text, button.value) for button in buttons]
    row_width, placed = sum(widths) + theme.GAP * (len(buttons) - 1), []
    if row_width <= room:
        rest = cut(row_width)[0]
        for width in widths:
            place, rest = rest.cut_left(width, theme.GAP)
            placed.append(place)
    else:
        foot = cut(min(max(widths), room))[0]
        rises = reversed(range(len(buttons)))
        placed = [foot._replace(y=foot.y - rise * (_CORNER_HEIGHT + 2)) for rise in rises]
    return [structs.replace(each, rect=rect) for each, rect in zip(buttons, placed, strict=True)]


@lru_cache(maxsize=16)
def _button_width(text: str, key: str) -> float:
    """Enough even with larger text on."""
    key_width = max(7, width_of(key, theme.SMALL_SIZE)) + 6 if key else 0
    return width_of(text, theme.BODY_SIZE) * theme.LARGE_TEXT + key_width + 14


def minimap(state: State, pixels: Pixels, area: Rect) -> list[Widget]:
    (height, width), lines = pixels.shape[:2], wording.time_and_depth(state)
    frame = area.inset(EDGE).cut_right(width + 2)[0].cut_top(height + 2 + 12 * len(lines))[0]
    picture, under = frame.inset(1).cut_top(height)
    captions = (
        Text(line, place, size=theme.SMALL_SIZE, align="centre")
        for line, place in zip(lines, under.rows(len(lines), 0), strict=True)
    )
    return [panel(frame), Image(pixels, picture), *captions]


@lru_cache(maxsize=FULL_HEALTH + 1)
def _hearts(health: int) -> Pixels:
    halves = (max(0, min(2, health - first)) for first in range(0, FULL_HEALTH, 2))
    return np.hstack([outlined(heart(each), INK) for each in halves])
