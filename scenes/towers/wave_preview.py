"""The enemies of the next waves, for as many waves as there is room for. Each opens its card."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import WHITE, blend, shaded
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.palettes import RED
from tilecade.scenes.i18n import _, cache_per_language
from tilecade.scenes.towers.player_input import Inspected
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

TITLE, ROW, TAB, PORTRAIT = 9, 30, 17, 24
KINDS_PER_ROW, MOST_WAVES = 5, 6
# With more kinds than this, there is no room for the wave's health.
KINDS_BESIDE_HEALTH = 3

Inspect = Callable[[Inspected], None]


class Wave(NamedTuple):
    number: int
    # 0 in the campaign, where each enemy's card has its own.
    health: int
    boss: bool
    counts: tuple[tuple[EnemyKind, int], ...]


class WavePreview:
    """It is laid out again only when a wave starts."""

    def __init__(self, inspect: Inspect) -> None:
        self._laid_out = cache_per_language(1)(partial(_laid_out, inspect))
        self._coming: tuple[int, tuple[Wave, ...]] = -1, ()

    def widgets(self, state: State, rect: Rect) -> list[Widget]:
        if self._coming[0] != state.wave:
            numbers = range(state.wave + 1, state.wave + 1 + MOST_WAVES)
            coming = (_wave(state, number) for number in numbers)
            self._coming = state.wave, tuple(wave for wave in coming if wave.counts)
        return self._laid_out(self._coming[1], rect)


def _wave(state: State, number: int) -> Wave:
    health = 0 if state.campaign else waves.wave_health(state, number, 100)
    counts = tuple(waves.enemy_counts(state, number).items())
    return Wave(number, health, waves.has_boss(state, number), counts)


def _laid_out(inspect: Inspect, coming: tuple[Wave, ...], rect: Rect) -> list[Widget]:
    if not coming:
        return [
            Text(_("This is the last wave"), rect, theme.MUTED, theme.SMALL_SIZE, align="centre")
        ]
    widgets: list[Widget] = []
    if rect.height % ROW >= TITLE:
        title, rect = rect.cut_top(rect.height % ROW)
        widgets.append(Text(_("Coming waves"), title.inset(2, 0), theme.MUTED, theme.SMALL_SIZE))
    for wave in coming:
        next_up, room = wave is coming[0], int(rect.height // ROW)
        rows = ceil(len(wave.counts) / KINDS_PER_ROW)
        if not room or (rows > room and not next_up):
            break
        band, rect = rect.cut_top(min(rows, room) * ROW - 1, 1)
        widgets += _band(wave, band, min(rows, room), next_up, inspect)
    # Sorted so that each type of widget is one batch.
    return sorted(widgets, key=lambda each: (Box, Button, Image, Text).index(type(each)))


def _band(wave: Wave, band: Rect, rows: int, next_up: bool, inspect: Inspect) -> list[Widget]:
    tab, rest = band.cut_left(TAB, 1)
    colour = RED.dark if wave.boss else theme.BUTTON_FOCUSED
    tint, ink = (WHITE, theme.TEXT) if next_up else (shaded(WHITE, 0.62), theme.MUTED)
    widgets: list[Widget] = [
        Box(band, theme.BACKGROUND),
        Box(tab, colour if next_up else blend(colour, theme.BACKGROUND, 0.5)),
        Text(str(wave.number), tab, ink, theme.SMALL_SIZE, align="centre"),
    ]
    columns = max(KINDS_PER_ROW, ceil(len(wave.counts) / rows))
    places = (place for row in rest.rows(rows, 1) for place in row.columns(columns, 0))
    for (kind, count), place in zip(wave.counts, places, strict=False):
        picture = Rect(place.centre[0] - PORTRAIT / 2, place.y - 2, PORTRAIT, PORTRAIT)
        open_card = partial(inspect, Inspected(kind, wave.number))
        widgets += [
            Button(
                f"coming-{wave.number}-{kind.key}", "", open_card, place.inset(0.5), invisible=True
            ),
            Image(enemy_portrait(kind.key), picture, tint),
            Text(str(count), place.cut_bottom(8)[0], ink, 8, align="centre"),
        ]
    if wave.health and len(wave.counts) <= KINDS_BESIDE_HEALTH:
        health, spare = _("{health} HP", health=wave.health), band.inset(3, 0).cut_right(40)[0]
        widgets.append(Text(health, spare, theme.MUTED, theme.SMALL_SIZE, align="right"))
    return widgets
