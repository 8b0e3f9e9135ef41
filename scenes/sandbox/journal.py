"""The panel that stops the clock while it is open: the bag, the map, the goals and statistics."""

from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world_view import WorldView
from tilecade.models.core.looks import Art
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.sandbox.bag import BagPanel
from tilecade.scenes.sandbox.map_painter import MapPainter
from tilecade.scenes.sandbox.maps import MapPage
from tilecade.scenes.sandbox.slots import ROW_WIDTH
from tilecade.scenes.sandbox.statistics import statistics_page
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Rect, Widget, panel

# Each key is also the action that opens it.
PAGES = {"bag": N_("Bag"), "map": N_("Map"), "statistics": N_("Statistics")}

_WIDTH = 2 * ROW_WIDTH + 2 * theme.PAD + 16
# Every page has the same frame, so the tabs stay under the pointer. A narrow one is taller.
_HEIGHT, _NARROW_HEIGHT = 290, 530


class Journal:
    def __init__(self, context: Context, world: WorldView, art: Art) -> None:
        self._context, self._art = context, art
        self._bag = BagPanel(world, art, context.send)
        self._map = MapPage(MapPainter(world.registry, art, context.store))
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
            page = statistics_page(state, self._art, inside)
        close = Button(
            "close",
            _("Close"),
            partial(self.close, state),
            value=self._context.bindings.label("pause"),
        )
        tabs = layout.row([*map(self._tab, PAGES), close], top)
        # A new page's focus starts on its first control: in the bag a slot, and elsewhere its tab.
        first = [] if self.page == "bag" else [tabs.pop(list(PAGES).index(self.page))]
        return [panel(frame), *first, *page, *tabs]

    def _tab(self, page: str) -> Button:
        key, show = self._context.bindings.label(page), partial(self.open, page)
        # Named for the open page too, so that the focus is not left behind when a key turns it.
        name = f"{page} from {self.page}"
        return Button(name, translated(PAGES[page]), show, value=key, selected=page == self.page)
