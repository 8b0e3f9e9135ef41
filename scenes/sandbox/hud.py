"""What is always on screen: health, the goal, the minimap and the hotbar."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np

from logic.sandbox.achievements import CHAIN
from logic.sandbox.kinds import Kinds, title
from logic.sandbox.state import DAY_TICKS, FULL_HEALTH, HOTBAR, NIGHTFALL, SEA, Stack, State
from models.core.looks import Art
from models.core.pixels import Pixels, blank, outlined
from models.sandbox.art import icon_name
from models.sandbox.items import heart
from models.sandbox.palettes import INK
from scenes.ui import layout, theme
from scenes.ui.styling import button_pieces
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

SLOT = 24
EDGE = 5

_EMPTY = blank(1, 1)


def slot_button(art: Art, stack: Stack | None, key: str, rect: Rect, **more: Any) -> Button:
    icon = art.icon(icon_name(stack.item)) if stack else _EMPTY
    value = str(stack.count) if stack and stack.count > 1 else ""
    return Button("", rect=rect, key=key, icon=icon, value=value, **more)


def describe(kinds: Kinds, item: str) -> str:
    kind = kinds.items[item]
    facts = [
        kind.about,
        f"Heals {kind.heals / 2:g} hearts." * bool(kind.heals),
        f"Hits for {kind.damage}." * bool(kind.damage),
    ]
    return "\n".join(filter(None, [title(item), " ".join(filter(None, facts))]))


def hotbar(
    state: State, art: Art, area: Rect, select: Callable[[int], object] | None, caption: str
) -> list[Widget]:
    """With no `select`, as in a replay, its slots are pictures and not buttons."""
    player = state.player
    strip, rest = area.inset(EDGE).cut_bottom(SLOT, 3)
    rects = strip.middle(HOTBAR * (SLOT + 2) - 2, SLOT).columns(HOTBAR, 2)
    widgets: list[Widget] = [Box(rects[player.hand].inset(-2), theme.GOLD)]
    for slot, rect in enumerate(rects):
        on_click = select and partial(select, slot)
        button = slot_button(art, player.bag[slot], f"hotbar {slot}", rect, on_click=on_click)
        widgets += [button] if select else button_pieces(button, focused=False, pressed=False)
    return [*widgets, Text(caption, rest.cut_bottom(14)[0], size=10, align="centre", shadow=True)]


def status(state: State, area: Rect, label: Callable[[str], str]) -> list[Widget]:
    top, rest = area.inset(EDGE).cut_top(10, 4)
    if state.creative:
        tag = top._replace(width=130, height=15)
        words = f"Creative   ·   hold {label('up')} to fly"
        return [panel(tag), Text(words, tag, size=theme.SMALL_SIZE, align="centre")]
    widgets: list[Widget] = [Image(_hearts(state.player.health), top._replace(width=90))]
    if state.goal < len(CHAIN):
        step, frame = CHAIN[state.goal], rest._replace(width=186, height=42)
        done = min(step.times, state.tally.get(step.tally, 0))
        progress = f"  ({done} of {step.times})" if step.times > 1 else ""
        name, hint = frame.inset(6, 3).cut_top(13)
        keys = {action: label(action) for action in ("dig", "place", "bag", "overlay")}
        widgets += [
            panel(frame),
            Text(f"{state.goal + 1}. {step.text}{progress}", name, theme.GOLD, 10),
            Text(step.hint.format_map(keys), hint, theme.TEXT, theme.SMALL_SIZE),
        ]
    if state.player.dead:
        widgets.append(heading("Knocked out", area.middle(300, 140).cut_top(20)[0], theme.BAD, 16))
    return widgets


def haul(lines: list[str], area: Rect) -> list[Widget]:
    return [
        Text(line, Rect(EDGE, area.bottom - 78 - 12 * number, 160, 12), size=10, shadow=True)
        for number, line in enumerate(lines)
    ]


def corners(left: list[Button], right: list[Button], area: Rect) -> list[Widget]:
    """Beside the hotbar or, in a narrow window, above it."""
    strip = area.inset(EDGE).cut_bottom(18)[0]
    if area.width < area.height:
        strip = strip._replace(y=strip.y - 44)
    return layout.row(left, strip.cut_left(170)[0]) + layout.row(right, strip.cut_right(150)[0])


def minimap(state: State, pixels: Pixels, area: Rect) -> list[Widget]:
    height, width = pixels.shape[:2]
    frame = area.inset(EDGE).cut_right(width + 2)[0].cut_top(height + 14)[0]
    picture, under = frame.inset(1).cut_top(height)
    depth = state.player.row - SEA
    where = f"{depth} deep" if depth > 0 else f"Day {state.clock // DAY_TICKS + 1}"
    caption = Text(f"{where}, {time_of_day(state)}", under, size=theme.SMALL_SIZE, align="centre")
    return [panel(frame), Image(pixels, picture), caption]


def time_of_day(state: State) -> str:
    if state.night:
        return "night"
    return ("morning", "morning", "noon", "noon", "evening")[
        state.clock % DAY_TICKS * 5 // NIGHTFALL
    ]


@lru_cache(maxsize=FULL_HEALTH + 1)
def _hearts(health: int) -> Pixels:
    halves = (max(0, min(2, health - first)) for first in range(0, FULL_HEALTH, 2))
    return np.hstack([outlined(heart(each), INK) for each in halves])
