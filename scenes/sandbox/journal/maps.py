"""The minimap, and the journal's map, which can be moved and zoomed."""

from collections.abc import Callable
from functools import partial

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.state import State
from tilecade.models.core.pixels import Pixels
from tilecade.models.sandbox.palettes import STONE
from tilecade.scenes.core.controls import DIRECTION_LABELS
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.sandbox.journal.map_painter import MapPainter, legend
from tilecade.scenes.sandbox.world.visible_cells import Area
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

# Canvas units to a tile.
ZOOMS = (1, 2, 4)


class Minimap:
    WIDTH, HEIGHT = 88, 48
    TICKS = 6

    def __init__(self, painter: MapPainter) -> None:
        self._painter = painter
        self._drawn: tuple[int, Pixels] | None = None

    def pixels(self, state: State) -> Pixels:
        if self._drawn is None or abs(state.tick - self._drawn[0]) >= self.TICKS:
            area = Area.around(state.player.cell, self.WIDTH, self.HEIGHT)
            self._drawn = state.tick, self._painter.draw(state, area)
        return self._drawn[1]


class MapPage:
    def __init__(self, painter: MapPainter, rescue: Callable[[], None]) -> None:
        self._painter, self._zoom, self._rescue = painter, ZOOMS[-1], rescue
        self.centre()

    def centre(self) -> None:
        self._pan: Cell = (0, 0)
        self._asking = False
        self._drawn: tuple[Area, Pixels] | None = None

    def widgets(self, state: State, inside: Rect) -> list[Widget]:
        foot, inside = inside.cut_bottom(theme.ROW, 4)
        strip, inside = inside.cut_bottom(12, 4)
        col, row = state.player.col + self._pan[0], state.player.row + self._pan[1]
        area = Area.around(
            (col, row), int(inside.width / self._zoom), int(inside.height / self._zoom)
        )
        if self._drawn is None or self._drawn[0] != area:
            self._drawn = area, self._painter.draw(state, area)
        buttons = [
            Button(
                direction.value,
                translated(DIRECTION_LABELS[direction]),
                partial(self._slide, direction, area.height // 2),
            )
            for direction in (LEFT, RIGHT, UP, DOWN)
        ]
        zoom = layout.choice(
            "zoom", "", ZOOMS, self._zoom, self._set_zoom, lambda zoom: _("Zoom ×{zoom}", zoom=zoom)
        )
        return [
            Box(inside.inset(-1), theme.BACKGROUND, theme.EDGE),
            Image(self._drawn[1], inside),
            Text(
                _("Column {col}, row {row}", col=col, row=row),
                inside.inset(4).cut_top(12)[0],
                size=10,
                shadow=True,
            ),
            *_legend(state, strip),
            *layout.row([*buttons, Button("centre", _("Centre"), self.centre), zoom], foot),
            *([self._rescue_button(inside)] if state.adventure and not state.creative else []),
        ]

    def _rescue_button(self, inside: Rect) -> Button:
        """It takes two presses."""
        return Button(
            "rescue",
            _("Are you sure?") if self._asking else _("Call for rescue"),
            self._rescue if self._asking else partial(setattr, self, "_asking", True),
            inside.inset(4).cut_top(theme.ROW)[0].cut_right(120)[0],
            tooltip=_("If you are stuck: wake at your first camp, at the cost of a knock-out."),
        )

    def _slide(self, direction: Direction, tiles: int) -> None:
        self._pan = direction.from_cell(self._pan, tiles)

    def _set_zoom(self, zoom: int) -> None:
        self._zoom = zoom


def _legend(state: State, strip: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    colours = legend(state)
    widths = [width_of(translated(name), theme.SMALL_SIZE) for name in colours]
    spare = (strip.width - sum(widths)) / len(widths)
    for (name, colour), width in zip(colours.items(), widths, strict=True):
        place, strip = strip.cut_left(width + spare)
        swatch, words = place.cut_left(place.height, 3)
        widgets += [
            # In stone, as on the map. Against the panel, coal could not be seen.
            Box(swatch, STONE.light),
            Box(swatch.inset(2.5), colour),
            Text(translated(name), words, theme.MUTED, theme.SMALL_SIZE),
        ]
    return widgets
