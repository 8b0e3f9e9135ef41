"""The player's packs: play or edit a level, put the levels in order, import and export."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from tilecade.levels.editing.level_file import L
from tilecade.levels.editing.packs import Pack
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.models.menu_music import MENU_SONG
from tilecade.scenes.editor.adapter import EditorAdapter, OpenLevel
from tilecade.scenes.editor.dialogs import ExportedDialog
from tilecade.scenes.editor.importer import Importer
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

PAGE_SIZE = 8
# The name of the set of the game's own levels.
_EXAMPLES = "examples"


class PackList(Screen, Generic[L]):
    def __init__(
        self, adapter: EditorAdapter[L], open_level: OpenLevel[L], focus: str = ""
    ) -> None:
        self._adapter, self._open_level, self._packs = adapter, open_level, adapter.packs
        self._services, self._screens = adapter.services, adapter.services.screens
        self._examples = adapter.examples()
        self._pager = layout.Pager()
        self._index = 0
        for error in self._refresh():
            self._services.toast(error.message)
        self.focus = focus or ("play" if self._pack else "new")

    def update(self, seconds: float, on_top: bool) -> None:
        self._services.audio.want_music(MENU_SONG)
        if self._stale:
            self._refresh()

    def hide(self) -> None:
        self._stale = True

    def widgets(self, area: Rect) -> list[Widget]:
        frame = area.inset(6).middle(580, 348 if area.width > area.height else 600)
        top, rest = frame.inset(theme.PAD, 8).cut_top(theme.ROW, 6)
        footer, rest = rest.cut_bottom(theme.ROW, 6)
        listing, card = rest.columns(2, 10) if area.width > area.height else rest.rows(2, 10)
        title, sets = top.columns(2, 10)
        accent, levels = self._services.info.accent, self._levels
        self._index = max(0, min(self._index, len(levels) - 1))
        widgets: list[Widget] = [
            panel(frame, accent),
            heading(_("Your levels"), title, accent, 16, "left"),
            *layout.row([self._set_choice()], sets),
        ]
        if levels:
            widgets += layout.column(self._level_buttons(), listing) + self._card(card)
        else:
            widgets.append(Text(_("This pack has no levels."), rest, theme.MUTED, align="centre"))
        return widgets + layout.fitted_row(self._footer(), footer)

    def _refresh(self) -> list[BadInput]:
        packs, errors = self._packs.all()
        self._by_name, self._stale = {pack.name: pack for pack in packs}, False
        return errors

    @property
    def _names(self) -> list[str]:
        return [*self._by_name, *([_EXAMPLES] if self._examples or not self._by_name else [])]

    @property
    def _pack(self) -> Pack[L] | None:
        return self._by_name.get(self._services.choices.one_of("set", self._names))

    @property
    def _levels(self) -> list[L]:
        return self._pack.levels if self._pack else self._examples

    def _title(self, index: int) -> str:
        title = self._adapter.note(self._levels[index], "title")
        return (title if self._pack else translated(N_(title))) if title else _("Untitled")

    def _set_choice(self) -> Button:
        def choose(name: str) -> None:
            self._services.choices.set("set", name)
            self._index = self._pager.page = 0

        def show(name: str) -> str:
            if name in self._by_name:
                return self._by_name[name].title
            return _("Examples to copy") if self._examples else ""

        current = self._pack.name if self._pack else _EXAMPLES
        return layout.choice("pack", _("Pack"), self._names, current, choose, show)

    def _level_buttons(self) -> list[Button]:
        return [
            Button(
                f"level {index + 1}",
                self._title(index),
                partial(self._choose, index),
                value=str(index + 1),
                selected=index == self._index,
                on_drop=partial(self._drop, index) if self._pack else None,
            )
            for index in self._pager.page_of(range(len(self._levels)), PAGE_SIZE)
        ] + self._pager.buttons()

    def _card(self, rect: Rect) -> list[Widget]:
        index, pack, level = self._index, self._pack, self._levels[self._index]
        edit = partial(self._open_level, level, pack.name if pack else "")
        rows = [[Button("edit", _("Edit a copy"), edit)]]
        if pack:
            play = partial(self._adapter.play, f"{pack.name}/{index + 1}")
            rows = [
                [
                    Button("play", _("Play"), play, colour=theme.GO_BUTTON),
                    Button("edit", _("Edit"), edit),
                    Button("remove", _("Remove"), partial(self._ask_to_remove, pack)),
                ],
                [
                    Button("move-up", _("Move up"), partial(self._move, index, index - 1)),
                    Button("move-down", _("Move down"), partial(self._move, index, index + 1)),
                ],
            ]
        buttons, rest = rect.cut_bottom(layout.column_height(len(rows)), 4)
        facts, picture = rest.cut_bottom(14, 4)
        widgets: list[Widget] = [
            Box(picture, theme.BACKGROUND),
            Image(self._adapter.thumbnail(level), picture.inset(4)),
            Text(self._adapter.summary(level), facts, theme.MUTED, 10, align="centre"),
        ]
        for row, place in zip(rows, buttons.rows(len(rows)), strict=True):
            widgets += layout.row(row, place)
        return widgets

    def _footer(self) -> list[Button]:
        buttons = [
            Button("new", _("New level"), lambda: self._open_level(self._adapter.kind.blank(), "")),
            Button("import-levels", _("Import levels"), self._import),
        ]
        if pack := self._pack:
            tip = _("Write this pack as one file, to give to someone.")
            buttons += [
                Button("export", _("Export"), partial(self._export, pack), tooltip=tip),
                Button("delete-pack", _("Delete pack"), partial(self._ask_to_delete, pack)),
            ]
        return [*buttons, Button("back", _("Back"), self._screens.pop)]

    def _choose(self, index: int) -> None:
        self._index, self.focus = index, "play" if self._pack else "edit"

    def _drop(self, index: int, key: str) -> None:
        if (number := key.removeprefix("level ")).isdigit():
            self._move(index, int(number) - 1)

    def _move(self, index: int, to: int) -> None:
        if (pack := self._pack) and 0 <= to < len(pack.levels):
            self._change(partial(self._packs.move, pack.name, index, to))
            self._index, self._pager.page = to, to // PAGE_SIZE

    def _import(self) -> None:
        self._screens.push(Importer(self._adapter, self._show_imported))

    def _show_imported(self) -> None:
        self._refresh()
        self._index, self._pager.page, self.focus = 0, 0, "play"

    def _export(self, pack: Pack[L]) -> None:
        def export() -> None:
            self._screens.push(ExportedDialog(self._packs.export(pack.name), self._screens.pop))

        self._change(export)

    def _ask_to_remove(self, pack: Pack[L]) -> None:
        question = _("Remove {level} from {pack}?", level=self._title(self._index), pack=pack.title)
        remove = partial(self._packs.remove, pack.name, pack.levels[self._index])
        self._ask(question, _("Remove"), remove)

    def _ask_to_delete(self, pack: Pack[L]) -> None:
        question = _("Delete {pack} and all its levels?", pack=pack.title)
        self._ask(question, _("Delete"), partial(self._packs.delete, pack.name))

    def _ask(self, question: str, verb: str, act: Callable[[], None]) -> None:
        self._screens.push(Confirm(question, verb, partial(self._change, act), self._screens.pop))

    def _change(self, act: Callable[[], None]) -> None:
        try:
            act()
        except BadInput as error:
            self._services.audio.play("refused")
            self._services.toast(error.message)
        self._refresh()
