"""A grid of items or recipes to choose from, sorted under tabs and shown a page at a time."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial

from msgspec import structs

from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import HOTBAR_SLOTS
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.i18n import _, pgettext, translated
from tilecade.scenes.sandbox.panels.slots import LABEL_HEIGHT, PITCH, label, slot_place
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Rect, Widget

ALL, READY = "all", "ready"
# Each with the item that pictures it.
CATEGORIES = {
    "gear": (N_("Tools, weapons and food"), "iron-pick"),
    "building": (N_("Building"), "bricks"),
    "machines": (N_("Machines"), "generator"),
    "circuits": (N_("Wires and logic"), "switch"),
    "materials": (N_("Materials"), "copper-bar"),
}

_TAB_HEIGHT, _WORD_TAB_WIDTH = 20, 58


@lru_cache(maxsize=1024)
def category_of(registry: Registry, item: str) -> str:
    """It follows from what the item does, so a pack's items find their place too."""
    kind = registry.items[item]
    if item not in registry.placeable:
        uses = kind.tier, kind.damage, kind.heals, kind.armour, kind.shoots, kind.hook, kind.jumps
        return "gear" if any(uses) or kind.glides or kind.action or item == "arrow" else "materials"
    block = registry.blocks.number(item)
    behaviour = registry.behaviour[block]
    if behaviour in ("door", "chest") or not (registry.is_part[block] or registry.slots[block]):
        return "building"
    moves = registry.ports["flow"][block] or registry.ports["drive"][block]
    if moves or registry.blocks[block].size != (1, 1):
        return "machines"
    return "machines" if behaviour in ("unloader", "turret", "spikes") else "circuits"


class ItemGrid:
    def __init__(self, registry: Registry, art: Art) -> None:
        self._registry, self._art = registry, art
        self._pager, self._tab = layout.Pager(), ALL
        #: A choice whose page is to be turned to, once.
        self.seek = ""

    def widgets(
        self,
        title: str,
        items: Mapping[str, str],
        button: Callable[[str, Rect], Button],
        rect: Rect,
        ready: Collection[str] | None = None,
    ) -> list[Widget]:
        """`items` has the item that pictures each choice. Those that are `ready` get a tab."""
        top, rest = rect.cut_top(LABEL_HEIGHT)
        strip, grid = rest.cut_top(_TAB_HEIGHT, 4)
        if self._tab in CATEGORIES:
            title = translated(CATEGORIES[self._tab][0])
            shown = [key for key in items if category_of(self._registry, items[key]) == self._tab]
        else:
            shown = list(items if self._tab == ALL or ready is None else ready)
        page = self.page(shown, button, grid, top)
        return [label(title, top), *page, *self._tabs(strip, ready is not None)]

    def page(
        self, choices: list[str], button: Callable[[str, Rect], Button], grid: Rect, top: Rect
    ) -> list[Widget]:
        """The grid alone, with the control that turns its pages at the right of `top`."""
        size = max(1, int(grid.height + 2) // PITCH) * HOTBAR_SLOTS
        if self.seek in choices:
            self._pager.page = choices.index(self.seek) // size
        self.seek, shown = "", self._pager.page_of(choices, size)
        buttons = [button(key, slot_place(grid, index)) for index, key in enumerate(shown)]
        pages = self._pager.buttons()
        return [
            *buttons,
            *(layout.row(pages, top.cut_top(15)[0].cut_right(110)[0]) if pages else []),
        ]

    def _tabs(self, strip: Rect, with_ready: bool) -> list[Widget]:
        worded = (
            {ALL: _("All"), READY: pgettext("can be crafted", "Ready")}
            if with_ready
            else {ALL: _("All")}
        )
        words, pictures = strip.cut_left(len(worded) * _WORD_TAB_WIDTH, 2)
        tabs = [Button(name, text) for name, text in worded.items()] + [
            Button(name, "", icon=self._art.icon(icon_name(item)), tooltip=translated(text))
            for name, (text, item) in CATEGORIES.items()
        ]
        places = words.columns(len(worded), 2) + pictures.columns(len(CATEGORIES), 2)
        return [
            structs.replace(
                tab,
                key=f"tab {tab.key}",
                rect=place,
                on_click=partial(self._show, tab.key),
                selected=tab.key == self._tab,
            )
            for tab, place in zip(tabs, places, strict=True)
        ]

    def _show(self, tab: str) -> None:
        self._tab, self._pager.page = tab, 0
