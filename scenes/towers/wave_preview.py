"""The enemies of the next waves, for as many waves as there is room for."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import EnemyKind, is_boss_wave
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import WHITE, blend, shaded
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.palettes import RED
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.styling import Piece
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text

TITLE, ROW, TAB = 9, 24, 17
KINDS_PER_ROW = 5
# With more kinds than this, the wave's health is shown beside the title instead.
KINDS_BESIDE_HEALTH = 3


class Wave(NamedTuple):
    number: int
    health: int
    counts: tuple[tuple[EnemyKind, int], ...]

    @property
    def rows(self) -> int:
        return ceil(len(self.counts) / KINDS_PER_ROW)


def wave_preview(state: State, rect: Rect) -> list[Piece]:
    first, rows = state.wave + 1, int((rect.height - TITLE) // ROW)
    coming = (
        Wave(
            wave,
            waves.wave_health(state, wave, 100),
            tuple(waves.enemy_counts(state, wave).items()),
        )
        for wave in range(first, first + rows)
    )
    return _laid_out(tuple(coming), _("Coming waves"), rect)


@lru_cache(maxsize=1)
def _laid_out(coming: tuple[Wave, ...], caption: str, rect: Rect) -> list[Piece]:
    """The caption is an argument so that each language is cached apart."""
    title, rest = rect.cut_top(rect.height - len(coming) * ROW)
    title, size = title.inset(2, 0), theme.SMALL_SIZE
    pieces: list[Piece] = [Text(caption, title, theme.MUTED, size)]
    if coming and len(coming[0].counts) > KINDS_BESIDE_HEALTH:
        health = title.cut_right(44)[0]
        pieces.append(
            Text(
                _("{health} HP", health=coming[0].health), health, theme.MUTED, size, align="right"
            )
        )
    for wave in coming:
        if wave.rows * ROW > round(rest.height):
            break
        band, rest = rest.cut_top(wave.rows * ROW - 1, 1)
        pieces += _band(wave, band, next_up=wave is coming[0])
    # Sorted so that no portrait covers a number, and each type of widget is one batch.
    return sorted(pieces, key=lambda each: (Box, Image, Text).index(type(each)))


def _band(wave: Wave, band: Rect, next_up: bool) -> list[Piece]:
    tab, rest = band.cut_left(TAB, 1)
    colour = RED.dark if is_boss_wave(wave.number) else theme.BUTTON_FOCUSED
    tint, ink = (WHITE, theme.TEXT) if next_up else (shaded(WHITE, 0.62), theme.MUTED)
    pieces: list[Piece] = [
        Box(band, theme.BACKGROUND),
        Box(tab, colour if next_up else blend(colour, theme.BACKGROUND, 0.5)),
        Text(str(wave.number), tab, ink, theme.SMALL_SIZE, align="centre"),
    ]
    places = (place for row in rest.rows(wave.rows, 1) for place in row.columns(KINDS_PER_ROW, 0))
    for (kind, count), place in zip(wave.counts, places, strict=False):
        corner = place.cut_bottom(9)[0].cut_left(min(place.width - 1, ROW + 2))[0]
        pieces += [
            Image(enemy_portrait(kind.key), Rect(place.x - 2, place.y - 2, ROW, ROW), tint),
            Text(str(count), corner, ink, 8, align="right", shadow=True),
        ]
    if len(wave.counts) <= KINDS_BESIDE_HEALTH:
        spare = band.inset(3, 0).cut_right(40)[0]
        pieces.append(
            Text(
                _("{health} HP", health=wave.health),
                spare,
                theme.MUTED,
                theme.SMALL_SIZE,
                align="right",
            )
        )
    return pieces
