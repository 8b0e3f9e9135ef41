"""Who comes in the next waves, as many of them as there is room for."""

from itertools import count
from math import ceil

from logic.towers import waves
from logic.towers.bestiary import Kind
from logic.towers.state import State
from models.core.colours import WHITE, blend, shaded
from models.towers.enemies import enemy_portrait
from models.towers.palettes import RED
from scenes.ui import theme
from scenes.ui.styling import Piece
from scenes.ui.widgets import Box, Image, Rect, Text

ROW, TAB = 24, 17
KINDS_A_ROW = 5
# With more kinds than this, a row has no room for the health of an ordinary enemy.
KINDS_BESIDE_HEALTH = 3


def forecast(state: State, rect: Rect) -> list[Piece]:
    row_count = int((rect.height - 10) // ROW)
    title, rest = rect.cut_top(rect.height - row_count * ROW)
    widgets: list[Piece] = [Text("Coming waves", title.inset(2, 0), theme.QUIET, theme.SMALL_SIZE)]
    for wave in count(state.wave + 1):
        muster = waves.muster(state, wave)
        height = ROW * ceil(len(muster) / KINDS_A_ROW)
        if height > rest.height:
            break
        band, rest = rest.cut_top(height)
        widgets += _wave(wave, muster, band.cut_top(height - 1)[0], wave == state.wave + 1)
        if len(muster) <= KINDS_BESIDE_HEALTH:
            health = f"{waves.wave_health(state, wave, 100)} HP"
            spare = band.inset(3, 0).cut_right(40)[0]
            widgets.append(Text(health, spare, theme.QUIET, theme.SMALL_SIZE, align="right"))
    # Portraits lap over their neighbours' numbers, and each change of kind would cost a batch.
    return sorted(widgets, key=lambda each: (Box, Image, Text).index(type(each)))


def _wave(wave: int, muster: dict[Kind, int], band: Rect, next_up: bool) -> list[Piece]:
    tab, rest = band.cut_left(TAB, 1)
    colour = RED.dark if Kind.BOSS in muster else theme.BUTTON_FOCUSED
    tint, ink = (WHITE, theme.TEXT) if next_up else (shaded(WHITE, 0.62), theme.QUIET)
    widgets: list[Piece] = [
        Box(band, theme.NIGHT),
        Box(tab, colour if next_up else blend(colour, theme.NIGHT, 0.5)),
        Text(str(wave), tab, ink, theme.SMALL_SIZE, align="centre"),
    ]
    rows = rest.rows(ceil(len(muster) / KINDS_A_ROW), 1)
    places = (place for row in rows for place in row.columns(KINDS_A_ROW, 0))
    for (kind, number), place in zip(muster.items(), places, strict=False):
        corner = place.cut_bottom(9)[0].cut_left(min(place.width, ROW + 2))[0]
        widgets += [
            Image(enemy_portrait(kind.word), Rect(place.x - 2, place.y - 2, ROW, ROW), tint),
            Text(str(number), corner, ink, 8, align="right", shadow=True),
        ]
    return widgets
