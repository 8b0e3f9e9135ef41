"""The panel that holds the clock while it is open: the bag, the map, the goals and statistics."""

from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.survey import Survey
from tilecade.models.core.looks import Art
from tilecade.scenes.core.scene import Context
from tilecade.scenes.sandbox.bag import BagPanel
from tilecade.scenes.sandbox.chart import Chart
from tilecade.scenes.sandbox.maps import MapPage
from tilecade.scenes.sandbox.record import record
from tilecade.scenes.sandbox.slots import ROW_WIDTH
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Rect, Widget, panel

# Each is also the action that opens it.
PAGES = ("bag", "map", "statistics")

_WIDTH = 2 * ROW_WIDTH + 2 * theme.PAD + 16
# Every page has the same frame, so the tabs stay under the pointer. A narrow one is taller.
_HEIGHT, _NARROW_HEIGHT = 290, 530


class Journal:
    def __init__(self, context: Context, survey: Survey, art: Art) -> None:
        self._context, self._art = context, art
        self._bag = BagPanel(survey, art, context.send)
        self._map = MapPage(Chart(survey.kinds, art, context.store))
        #: Empty while it is closed.
        self.page = ""

    def open(self, page: str) -> None:
        self.page, self._bag.carried = page, None
        self._map.centre()

    def close(self, state: State) -> None:
        self.page = ""
        if state.player.chest:
            self._context.send(command("close"))

    def widgets(self, state: State, area: Rect) -> list[Widget]:
        frame = area.inset(6).middle(_WIDTH, _HEIGHT if area.width > _WIDTH else _NARROW_HEIGHT)
        top, inside = frame.inset(theme.PAD, 10).cut_top(theme.ROW, 8)
        if self.page == "bag":
            page = self._bag.widgets(state, inside, self._context.focus)
        elif self.page == "map":
            page = self._map.widgets(state, inside)
        else:
            page = record(state, self._art, inside)
        close = Button(
            "close",
            "Close",
            partial(self.close, state),
            value=self._context.services.bindings.label("pause"),
        )
        tabs = layout.row([*map(self._tab, PAGES), close], top)
        # A new page's focus starts on its first control: in the bag a slot, and elsewhere its tab.
        first = [] if self.page == "bag" else [tabs.pop(PAGES.index(self.page))]
        return [panel(frame), *first, *page, *tabs]

    def _tab(self, page: str) -> Button:
        key, show = self._context.services.bindings.label(page), partial(self.open, page)
        # Named for the open page too, so that the focus is not left behind when a key turns it.
        name = f"{page} from {self.page}"
        return Button(name, page.capitalize(), show, value=key, selected=page == self.page)
