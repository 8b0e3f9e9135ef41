"""The panels that lie over the play: the bag, the map, the goals, the tools and a part's own."""

from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.looks import Art
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.camera import Camera
from tilecade.scenes.sandbox.controls.toolbox import Toolbox
from tilecade.scenes.sandbox.journal.ending import epilogue
from tilecade.scenes.sandbox.journal.map_painter import MapPainter
from tilecade.scenes.sandbox.journal.maps import MapPage
from tilecade.scenes.sandbox.journal.statistics import statistics_page
from tilecade.scenes.sandbox.journal.tools_page import ToolsPage
from tilecade.scenes.sandbox.panels.bag import BagPanel
from tilecade.scenes.sandbox.panels.part_panel import PartPanel
from tilecade.scenes.sandbox.panels.slots import ROW_WIDTH
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Rect, Widget, panel

# The pages that have tabs. Each key is also the action that opens it.
PAGES = {"bag": N_("Bag"), "map": N_("Map"), "statistics": N_("Statistics"), "tools": N_("Tools")}
ENDING, PART = "ending", "part"

_WIDTH = 2 * ROW_WIDTH + 2 * theme.PAD + 16
# Every page has the same frame, so the tabs stay under the pointer. A narrow one is taller.
_HEIGHT, _NARROW_HEIGHT = 290, 530


class Journal:
    def __init__(
        self,
        context: Context,
        world: WorldView,
        state: State,
        art: Art,
        toolbox: Toolbox,
        camera: Camera,
    ) -> None:
        self._context, self._world, self._state, self._art = context, world, state, art
        self.bag = BagPanel(world, state, art, context.send)
        self._map = MapPage(MapPainter(world.registry, art, context.store), self._rescue)
        self._tools = ToolsPage(context, state, toolbox, camera, self.close)
        self._part: PartPanel | None = None
        #: Empty while it is closed.
        self.page = ""

    @property
    def pages(self) -> list[str]:
        return [page for page in PAGES if page != "tools" or self._state.creative]

    @property
    def stops_the_clock(self) -> bool:
        """All but an open machine do, as it is there to be watched."""
        part = self._state.player.chest
        watching = self.page == "bag" and part and self._world.behaviour(part) != "chest"
        return bool(self.page and not watching)

    def open(self, page: str) -> None:
        self._leave_part()
        self.page = page
        self.bag.reset()
        self._map.centre()
        if page == "tools":
            self._tools.refresh()

    def adjust(self, part: Cell) -> None:
        self.open(PART)
        self._part = PartPanel(self._world, self._state, self._art, self._context.send, part)

    def close(self) -> None:
        self._leave_part()
        self.page = ""
        if self._state.player.chest and not self._state.player.dead:
            self._context.send(command("close"))

    def widgets(self, area: Rect) -> list[Widget]:
        state = self._state
        close = Button("close", _("Close"), self.close, value=self._context.bindings.label("pause"))
        if self._part:
            return self._part.widgets(area, close)
        if self.page == ENDING:
            stay = Button("close", _("Resume"), self.close)
            return epilogue(
                state,
                self._art,
                area,
                [stay, Button("quit", _("Save and quit"), self._context.leave)],
            )
        frame = area.inset(6).middle(_WIDTH, _HEIGHT if area.width > _WIDTH else _NARROW_HEIGHT)
        top, inside = frame.inset(theme.PAD, 10).cut_top(theme.ROW, 8)
        if self.page == "bag":
            page = self.bag.widgets(inside, self._context.focus)
        elif self.page == "map":
            page = self._map.widgets(state, inside)
        elif self.page == "tools":
            page = self._tools.widgets(inside)
        else:
            page = statistics_page(self._world.registry, state, self._art, inside)
        tabs = layout.row([*map(self._tab, self.pages), close], top)
        # A new page's focus starts on its first control: in the bag a slot, and elsewhere its tab.
        first = [] if self.page == "bag" else [tabs.pop(self.pages.index(self.page))]
        return [panel(frame), *first, *page, *tabs]

    def _rescue(self) -> None:
        self.close()
        self._context.send(command("rescue"))

    def _leave_part(self) -> None:
        if part := self._part:
            self._part = None
            part.finish()

    def _tab(self, page: str) -> Button:
        key, show = wording.shortcut(self._context.bindings, page), partial(self.open, page)
        # Named for the open page too, so that the focus is not left behind when a key turns it.
        name = f"{page} from {self.page}"
        return Button(name, translated(PAGES[page]), show, value=key, selected=page == self.page)
