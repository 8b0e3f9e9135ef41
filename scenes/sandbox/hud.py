"""What is always on screen: health, the goal, the minimap and the hotbar."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from logic.sandbox.achievements import CHAIN
from logic.sandbox.kinds import Kinds, title
from logic.sandbox.state import DAY_TICKS, FULL_HEALTH, HOTBAR, NIGHTFALL, SEA, Stack, State
from models.core.looks import Art
from models.core.pixels import Pixels, blank, outlined
from models.sandbox.art import icon_name
from models.sandbox.items import heart
from models.sandbox.palette import INK
from scenes.ui import theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, panel

SLOT = 24
MINIMAP = (80, 48)  # tiles, and canvas units
EDGE = 5

_EMPTY = blank(1, 1)


def slot_button(art: Art, stack: Stack | None, key: str, rect: Rect, **more: object) -> Button:
    icon = art.icon(icon_name(stack.item)) if stack else _EMPTY
    value = str(stack.count) if stack and stack.count > 1 else ""
    return Button("", rect=rect, key=key, icon=icon, value=value, **more)  # type: ignore[arg-type]


def describe(kinds: Kinds, item: str) -> str:
    kind = kinds.items[item]
    facts = [
        kind.about,
        f"Heals {kind.heals / 2:g} hearts." * bool(kind.heals),
        f"Hits for {kind.damage}." * bool(kind.damage),
    ]
    return "\n".join(filter(None, [title(item), " ".join(filter(None, facts))]))


def hotbar(
    state: State, art: Art, area: Rect, select: Callable[[int], object], caption: str
) -> list[Widget]:
    player = state.player
    strip, rest = area.inset(EDGE).cut_bottom(SLOT, 3)
    strip = strip.middle(HOTBAR * (SLOT + 2) - 2, SLOT)
    rects = strip.columns(HOTBAR, 2)
    return [
        Box(rects[player.hand].inset(-2), theme.GOLD),
        *(
            slot_button(
                art,
                player.bag[slot],
                f"hotbar {slot}",
                rect,
                on_click=lambda slot=slot: select(slot),
                selected=slot == player.hand,
            )
            for slot, rect in enumerate(rects)
        ),
        Text(caption, rest.cut_bottom(14)[0], size=10, align="centre", shadow=True),
    ]


def status(state: State, area: Rect, labels: dict[str, str]) -> list[Widget]:
    left, rest = area.inset(EDGE).cut_left(200)[0].cut_top(10, 4)
    if state.creative:
        tag = left._replace(width=130, height=15)
        words = f"Creative   ·   hold {labels['up']} to fly"
        return [panel(tag), Text(words, tag, size=theme.SMALL_SIZE, align="centre")]
    widgets: list[Widget] = [Image(_hearts(state.player.health), left._replace(width=90))]
    if state.goal < len(CHAIN):
        step, frame = CHAIN[state.goal], rest.cut_top(42)[0]._replace(width=186)
        done = min(step.times, state.tally.get(step.tally, 0))
        progress = f"  ({done} of {step.times})" * (step.times > 1)
        name, hint = frame.inset(6, 3).cut_top(13)
        widgets += [
            panel(frame),
            Text(f"{state.goal + 1}. {step.text}{progress}", name, theme.GOLD, 10),
            Text(step.hint.format_map(labels), hint, theme.TEXT, theme.SMALL_SIZE),
        ]
    return widgets


def minimap(state: State, pixels: Pixels, area: Rect) -> list[Widget]:
    width, height = MINIMAP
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
