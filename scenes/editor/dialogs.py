"""The editor's menu and toolbox, a level's details, and saving and exporting."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic

from msgspec import structs

from tilecade.levels.editing.level_file import L
from tilecade.levels.editing.packs import Pack
from tilecade.logic.core.messages import N_
from tilecade.scenes.editor.adapter import EditorAdapter
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget

TOOLBOX_COLUMNS = 10
PACKS_PER_PAGE = 5

_CREATE_KEY = "create-pack"
_NOTE_LABELS = {"title": N_("Title"), "author": N_("Author"), "hint": N_("Hint")}


class EditorMenu(Screen):
    """Every command, for a player with only the arrows or a pad."""

    overlay = True

    def __init__(self, buttons: Sequence[Button], close: Callable[[], None]) -> None:
        self._buttons = [Button("go-on-drawing", _("Keep drawing"), close)] + [
            structs.replace(_closing(each, close), tooltip="") for each in buttons
        ]

    def widgets(self, area: Rect) -> list[Widget]:
        return layout.menu(_("Editor"), self._buttons, area)

    def press(self, button: str, repeat: bool) -> bool:
        """The letters beside its rows work here too."""
        for each in self._buttons:
            if each.on_click and each.value.lower() == button and not repeat:
                each.on_click()
                return True
        return False


class Toolbox(Screen):
    """The side bars, for a player with only the arrows or a pad."""

    overlay = True

    def __init__(
        self, tools: Sequence[Button], brushes: Sequence[Button], close: Callable[[], None]
    ) -> None:
        self._rows = [
            [_closing(each, close) for each in group[start : start + TOOLBOX_COLUMNS]]
            for group in (tools, brushes)
            for start in range(0, len(group), TOOLBOX_COLUMNS)
        ]

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(_("Toolbox"), area, 358, 37 * len(self._rows))
        for buttons, row in zip(self._rows, inside.rows(len(self._rows)), strict=True):
            places = zip(buttons, row.columns(TOOLBOX_COLUMNS), strict=False)
            widgets += [structs.replace(button, rect=place) for button, place in places]
        return widgets


class Details(Screen, Generic[L]):
    overlay = True

    def __init__(self, adapter: EditorAdapter[L]) -> None:
        self._adapter, self._draft = adapter, adapter.draft
        # Sizes are cut from this, so that going too far and back loses no cells.
        self._uncut = self._resized = self._draft.level
        self._order: list[str] = []

    def widgets(self, area: Rect) -> list[Widget]:
        adapter, keys = self._adapter, self._adapter.note_lengths
        width, height = adapter.size(self._draft.level)
        buttons = [
            Button("columns", _("Columns"), value=str(width), on_adjust=lambda n: self._grow(n, 0)),
            Button("rows", _("Rows"), value=str(height), on_adjust=lambda n: self._grow(0, n)),
            *adapter.settings(),
        ]
        columns = 2 if area.width > area.height else 1
        rows = -(-len(buttons) // columns)
        widgets, inside = layout.dialog(
            _("Details"), area, 540, layout.column_height(len(keys) + rows + 1)
        )
        notes, rest = inside.cut_top(layout.column_height(len(keys)), theme.GAP)
        for key, row in zip(keys, notes.rows(len(keys)), strict=True):
            # A field's own label would take the room that a hint needs.
            label, place = row.cut_left(76)
            field = structs.replace(_note_field(adapter, key), label="", rect=place)
            widgets += [Text(translated(_NOTE_LABELS[key]), label, theme.MUTED), field]
        footer, rest = rest.cut_bottom(theme.ROW, theme.GAP)
        # Left and right adjust a row, so up and down must reach both columns.
        self._order = [*keys, *(each.key for each in buttons), "done"]
        for number, column in enumerate(rest.columns(columns)):
            widgets += layout.column(buttons[number * rows : (number + 1) * rows], column)
        done = Button("done", _("Done"), adapter.services.screens.pop)
        return widgets + layout.row([done], footer.middle(200, theme.ROW))

    def press(self, button: str, repeat: bool) -> bool:
        return step_focus(self, self._order, button)

    def _grow(self, across: int, down: int) -> None:
        adapter, draft = self._adapter, self._draft
        if draft.level != self._resized:
            self._uncut = draft.level
        width, height = adapter.size(draft.level)
        width = max(adapter.smallest[0], min(width + across, adapter.largest[0]))
        height = max(adapter.smallest[1], min(height + down, adapter.largest[1]))
        draft.replace(adapter.resized(self._uncut, width, height))
        draft.finish_step()
        self._resized = draft.level


class ExportedDialog(Screen):
    overlay = True

    def __init__(self, path: Path, close: Callable[[], None]) -> None:
        self._path, self._close = path, close

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(_("Exported"), area, 520, 110)
        footer, inside = inside.cut_bottom(theme.ROW, 6)
        words, path = inside.cut_top(30, 4)
        about = _("The pack is in this one file. Anyone can add it to their game by importing it.")
        return [
            *widgets,
            Text(about, words, theme.MUTED, align="centre"),
            Text(str(self._path), path, theme.GOOD, align="centre"),
            Button("done", _("Done"), self._close, footer.middle(200, theme.ROW)),
        ]


class SaveAs(Screen, Generic[L]):
    overlay = True

    def __init__(
        self, adapter: EditorAdapter[L], try_save: Callable[[Callable[[], Pack[L]]], bool]
    ) -> None:
        self._adapter, self._draft, self._packs = adapter, adapter.draft, adapter.packs.all()[0]
        self._try_save, self._close = try_save, adapter.services.screens.pop
        self._new_title = "" if self._packs else _("My levels")
        self._pager = layout.Pager()
        if adapter.note(self._draft.level, "title"):
            self._focus_on_saving()

    def widgets(self, area: Rect) -> list[Widget]:
        draft, new = self._draft, self._new_title
        packs: list[Control] = [
            Button(
                pack.name,
                pack.title,
                partial(self._save, partial(draft.save, pack.name, as_copy=True)),
                value=_("as level {number}", number=len(pack.text.texts) + 1),
            )
            for pack in self._pager.page_of(self._packs, PACKS_PER_PAGE)
        ]
        controls: list[Control] = [
            structs.replace(_note_field(self._adapter, "title"), on_change=self._retitle),
            *packs,
            *self._pager.buttons(),
            Field("new pack", new, self._name, label=_("A new pack"), max_length=40),
        ]
        create = Button(
            _CREATE_KEY,
            _("Save in the new pack"),
            partial(self._save, partial(draft.save_in_new_pack, new)),
            enabled=bool(new),
            tooltip="" if new else _("Give the new pack a name first."),
        )
        height = layout.column_height(len(controls) + 1) + 2
        widgets, inside = layout.dialog(_("Save to a pack"), area, 300, height)
        footer, inside = inside.cut_bottom(theme.ROW, 6)
        return [
            *widgets,
            *layout.column(controls, inside),
            *layout.row([create, Button("cancel", _("Cancel"), self._close)], footer),
        ]

    def _retitle(self, title: str) -> None:
        self._adapter.write_note("title", title)
        self._focus_on_saving()

    def _focus_on_saving(self) -> None:
        self.focus = self._packs[0].name if self._packs else _CREATE_KEY

    def _name(self, title: str) -> None:
        self._new_title = title
        if title:
            self.focus = _CREATE_KEY

    def _save(self, save: Callable[[], Pack[L]]) -> None:
        if self._try_save(save):
            self._close()


def number_choice(
    key: str,
    text: str,
    numbers: Sequence[int],
    current: int,
    choose: Callable[[int], object],
    show: Callable[[int], str] = str,
    tooltip: str = "",
) -> Button:
    """Steps to the next larger or smaller number, from one that need not be among them."""

    def adjust(step: int) -> None:
        beyond = (number for number in numbers[::step] if (number - current) * step > 0)
        choose(next(beyond, current))

    return Button(key, text, value=show(current), on_adjust=adjust, tooltip=tooltip)


def step_focus(screen: Screen, keys: Sequence[str], button: str) -> bool:
    """Makes up and down go through a screen's controls in the order given."""
    step = {"up": -1, "down": 1}.get(MENU_BUTTONS.get(button, ""))
    if step and screen.focus in keys:
        screen.focus = keys[(keys.index(screen.focus) + step) % len(keys)]
        return True
    return False


def _closing(button: Button, close: Callable[[], None]) -> Button:
    def run() -> None:
        close()
        if button.on_click:
            button.on_click()

    return structs.replace(button, on_click=run)


def _note_field(adapter: EditorAdapter[L], key: str) -> Field:
    text, label = adapter.note(adapter.draft.level, key), translated(_NOTE_LABELS[key])
    limit = max(adapter.note_lengths[key], len(text))
    return Field(key, text, partial(adapter.write_note, key), Rect(), label, limit)
