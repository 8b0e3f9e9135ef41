"""Who comes in the next waves, as many of them as there is room for."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tilecade.logic.towers import waves
from tilecade.logic.towers.bestiary import BOSS_EVERY, Kind
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import WHITE, blend, shaded
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.palettes import RED
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.styling import Piece
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text

TITLE, ROW, TAB = 9, 24, 17
KINDS_A_ROW = 5
# With more kinds than this, an ordinary enemy's health has no room but beside the title.
KINDS_BESIDE_HEALTH = 3


class Wave(NamedTuple):
    number: int
    health: int
    counts: tuple[tuple[Kind, int], ...]

    @property
    def rows(self) -> int:
        return ceil(len(self.counts) / KINDS_A_ROW)


def forecast(state: State, rect: Rect) -> list[Piece]:
    first, rows = state.wave + 1, int((rect.height - TITLE) // ROW)
    coming = (
        Wave(wave, waves.wave_health(state, wave, 100), tuple(waves.muster(state, wave).items()))
        for wave in range(first, first + rows)
    )
    return _laid_out(tuple(coming), rect)


@lru_cache(maxsize=1)
def _laid_out(coming: tuple[Wave, ...], rect: Rect) -> list[Piece]:
    title, rest = rect.cut_top(rect.height - len(coming) * ROW)
    title, size = title.inset(2, 0), theme.SMALL_SIZE
    pieces: list[Piece] = [Text("Coming waves", title, theme.MUTED, size)]
    if coming and len(coming[0].counts) > KINDS_BESIDE_HEALTH:
        health, _ = title.cut_right(44)
        pieces.append(Text(f"{coming[0].health} HP", health, theme.MUTED, size, align="right"))
    for wave in coming:
        if wave.rows * ROW > round(rest.height):
            break
        band, rest = rest.cut_top(wave.rows * ROW - 1, 1)
        pieces += _band(wave, band, next_up=wave is coming[0])
    # Portraits lap over their neighbours' numbers, and each change of kind would cost a batch.
    return sorted(pieces, key=lambda each: (Box, Image, Text).index(type(each)))


def _band(wave: Wave, band: Rect, next_up: bool) -> list[Piece]:
    tab, rest = band.cut_left(TAB, 1)
    colour = theme.BUTTON_FOCUSED if wave.number % BOSS_EVERY else RED.dark
    tint, ink = (WHITE, theme.TEXT) if next_up else (shaded(WHITE, 0.62), theme.MUTED)
    pieces: list[Piece] = [
        Box(band, theme.BACKGROUND),
        Box(tab, colour if next_up else blend(colour, theme.BACKGROUND, 0.5)),
        Text(str(wave.number), tab, ink, theme.SMALL_SIZE, align="centre"),
    ]
    places = (place for row in rest.rows(wave.rows, 1) for place in row.columns(KINDS_A_ROW, 0))
    for (kind, count), place in zip(wave.counts, places, strict=False):
        corner = place.cut_bottom(9)[0].cut_left(min(place.width - 1, ROW + 2))[0]
        pieces += [
            Image(enemy_portrait(kind.word), Rect(place.x - 2, place.y - 2, ROW, ROW), tint),
            Text(str(count), corner, ink, 8, align="right", shadow=True),
        ]
    if len(wave.counts) <= KINDS_BESIDE_HEALTH:
        spare = band.inset(3, 0).cut_right(40)[0]
        pieces.append(
            Text(f"{wave.health} HP", spare, theme.MUTED, theme.SMALL_SIZE, align="right")
        )
    return pieces
