"""The menus that give a world its packs."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from tilecade.levels.sandbox import worlds
from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.sandbox.packs import pack_warnings
from tilecade.levels.sandbox.stores import add_pack
from tilecade.levels.sandbox.world_packs import packs_of
from tilecade.logic.core.errors import BadInput
from tilecade.models.core.colours import Colour
from tilecade.scenes.core.services import Toast
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Control, Rect, Text, Widget

PACKS_PER_PAGE = 5
MAX_WARNINGS_SHOWN = 2
NOTE_HEIGHT = 34


def _dialog(
    notes: list[tuple[str, Colour]], controls: Sequence[Control], area: Rect
) -> list[Widget]:
    height = layout.column_height(len(controls)) + len(notes) * (NOTE_HEIGHT + theme.GAP)
    widgets, inside = layout.dialog(_("Packs"), area, 340, height)
    for note, colour in notes:
        rect, inside = inside.cut_top(NOTE_HEIGHT, theme.GAP)
        widgets.append(Text(note, rect, colour, 10))
    return widgets + layout.column(controls, inside)


class PackChoice(Screen):
    """For a world that is yet to be made."""

    overlay = True

    def __init__(self, chosen: dict[str, bool], screens: ScreenStack) -> None:
        self._chosen, self._screens, self._pager = chosen, screens, layout.Pager()

    def widgets(self, area: Rect) -> list[Widget]:
        note = _("A world keeps its packs for good. Under Worlds you can add more later.")
        toggles = [
            layout.toggle(
                f"pack {name}", name, self._chosen[name], partial(self._chosen.__setitem__, name)
            )
            for name in self._pager.page_of(list(self._chosen), PACKS_PER_PAGE)
        ]
        controls = [*toggles, *self._pager.buttons(), Button("back", _("Back"), self._screens.pop)]
        return _dialog([(note, theme.MUTED)], controls, area)


class WorldPacks(Screen):
    overlay = True

    def __init__(self, folder: Path, world: Path, screens: ScreenStack, toast: Toast) -> None:
        """Raises BadInput if the world cannot be opened."""
        self._folder, self._world, self._screens, self._toast = folder, world, screens, toast
        self._pager = layout.Pager()
        self._installed = list(find_packs(folder).by_name)
        self._warnings = pack_warnings(folder)[:MAX_WARNINGS_SHOWN]
        with closing(worlds.WorldFile(world)) as file:
            self._added = packs_of(file, folder)

    def widgets(self, area: Rect) -> list[Widget]:
        names = sorted({*self._installed, *self._added}, key=str.casefold)
        controls: list[Control] = [
            *map(self._button, self._pager.page_of(names, PACKS_PER_PAGE)),
            *self._pager.buttons(),
            Button("back", _("Back"), self._screens.pop),
        ]
        about = _(
            'Packs add blocks, items and creatures to "{name}". Put their files in {folder}',
            name=worlds.name_of(self._world),
            folder=self._folder / "packs",
        )
        notes = [(about, theme.MUTED), *((translated(each), theme.GOLD) for each in self._warnings)]
        return _dialog(notes, controls, area)

    def _button(self, name: str) -> Button:
        if name not in self._added:
            return Button(f"pack {name}", name, partial(self._ask, name), value=_("Add"))
        tooltip = _("This world has the pack, and keeps it even if its file is removed.")
        return Button(f"pack {name}", name, value=_("Added"), enabled=False, tooltip=tooltip)

    def _ask(self, name: str) -> None:
        question = _(
            'What "{pack}" adds will stay in "{name}" for good.',
            pack=name,
            name=worlds.name_of(self._world),
        )
        self._screens.push(Confirm(question, _("Add"), partial(self._add, name), self._screens.pop))

    def _add(self, name: str) -> None:
        try:
            add_pack(self._world, self._folder, name)
        except BadInput as error:
            self._toast(error.message)
        else:
            self._added.append(name)
