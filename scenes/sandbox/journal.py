"""The panel that holds the clock while it is open: the bag, the map, the goals and statistics."""

from collections.abc import Callable
from functools import partial

from logic.core.entities import Cell
from logic.sandbox.achievements import CHAIN
from logic.sandbox.state import DAY_TICKS, FULL, SIDES, STEPS, TICK_RATE, State
from models.core.looks import Art
from models.core.pixels import Pixels
from models.sandbox.art import icon_name
from scenes.sandbox.bag import WIDTH, BagPanel
from scenes.sandbox.chart import Chart
from scenes.sandbox.sight import Area
from scenes.ui import layout, theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, panel
from scenes.ui.wording import clock

PAGES = ("bag", "map", "statistics")
# Canvas units to a tile.
MAP_ZOOMS = (2, 1, 4)

_COUNTS = {
    "Tiles walked": "walked",
    "Deepest": "deepest",
    "Blocks dug": "dig",
    "Blocks placed": "place",
    "Things crafted": "craft",
    "Mobs defeated": "kill",
    "Knock-outs": "die",
    "Mined by machines": "mined",
}


class Journal:
    def __init__(
        self, bag: BagPanel, chart: Chart, art: Art, on_close: Callable[[], object]
    ) -> None:
        self.bag, self._chart, self._art, self._on_close = bag, chart, art, on_close
        self.page = ""
        self._pan: Cell = (0, 0)
        self._zoom = MAP_ZOOMS[0]
        self._map: tuple[Area, Pixels] | None = None

    def open(self, page: str) -> None:
        self.page, self.bag.carried, self._pan, self._map = page, None, (0, 0), None

    def close(self) -> None:
        self.page = ""
        self._on_close()

    def widgets(self, state: State, area: Rect) -> list[Widget]:
        tall = self.page != "bag" or area.width < 2 * WIDTH + 40
        frame = area.inset(6).middle(2 * WIDTH + 2 * theme.PAD + 16, 340 if tall else 214)
        top, inside = frame.inset(theme.PAD, 10).cut_top(theme.ROW, 8)
        tabs = [
            Button(page.capitalize(), partial(self.open, page), selected=page == self.page)
            for page in PAGES
        ]
        draw = {"bag": self.bag.widgets, "map": self._map_page, "statistics": self._statistics}
        return [
            panel(frame),
            *draw[self.page](state, inside),
            *layout.row([*tabs, Button("Close", self.close)], top),
        ]

    def _map_page(self, state: State, inside: Rect) -> list[Widget]:
        foot, inside = inside.cut_bottom(theme.ROW, 6)
        width, height = int(inside.width // self._zoom), int(inside.height // self._zoom)
        col, row = state.player.col + self._pan[0], state.player.row + self._pan[1]
        area = Area(col - width // 2, row - height // 2, width, height)
        if self._map is None or self._map[0] != area:
            self._map = area, self._chart.draw(state, area)
        buttons = [
            Button(side.capitalize(), partial(self._slide, STEPS[SIDES.index(side)], height // 2))
            for side in ("left", "right", "up", "down")
        ]
        zoom = layout.choice(
            "", MAP_ZOOMS, self._zoom, partial(setattr, self, "_zoom"), "Zoom ×{}".format
        )
        return [
            Box(inside.inset(-1), theme.NIGHT, theme.EDGE),
            Image(self._map[1], inside),
            Text(f"Column {col}, row {row}", inside.inset(4).cut_top(12)[0], size=10, shadow=True),
            *layout.row([*buttons, Button("Centre", partial(self.open, "map")), zoom], foot),
        ]

    def _slide(self, step: Cell, tiles: int) -> None:
        self._pan = self._pan[0] + step[0] * tiles, self._pan[1] + step[1] * tiles

    def _statistics(self, state: State, inside: Rect) -> list[Widget]:
        figures = {
            "Time played": clock(state.tick / TICK_RATE),
            "Day": str(state.clock // DAY_TICKS + 1),
            **{name: f"{state.tally.get(key, 0):,}" for name, key in _COUNTS.items()},
            "Tiles of water pumped": f"{state.tally.get('pumped', 0) // FULL:,}",
            "Seed": str(state.seed),
        }
        left, right = inside.columns(2, 16)
        widgets: list[Widget] = []
        for (name, figure), rect in zip(figures.items(), left.rows(len(figures), 2), strict=True):
            words = rect.inset(6, 0)
            widgets += [
                Box(rect, theme.BUTTON),
                Text(name, words),
                Text(figure, words, theme.GOLD, align="right"),
            ]
        for number, (step, rect) in enumerate(zip(CHAIN, right.rows(len(CHAIN), 2), strict=True)):
            icon, words = rect.cut_left(20, 6)
            done, next_up = number < state.goal, number == state.goal
            colour = theme.GOOD if done else theme.GOLD if next_up else theme.QUIET
            widgets += [
                Image(self._art.icon(icon_name(step.icon)), icon),
                Text(step.text, words, colour),
                Text("Done" if done else "Next" * next_up, words, colour, 10, align="right"),
            ]
        return widgets
