"""The editor's menu, a level's details, and the choice of a pack to save in."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import resized
from tilecade.levels.runner.packs import Pack, Packs
from tilecade.levels.tilemap import SMALLEST
from tilecade.logic.core.errors import BadInput
from tilecade.scenes.core.services import Services
from tilecade.scenes.runner.board import LARGEST_WHOLE
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget

PACKS_A_PAGE = 5

_CREATE = "Save in the new pack"
_NOTE_LENGTHS = {"title": 40, "author": 40, "hint": 2000}


class EditorMenu(Screen):
    """Every command within reach of the arrows or a pad."""

    overlay = True

    def __init__(self, services: Services, buttons: Sequence[Button]) -> None:
        self._services = services
        self._buttons = [Button("go-on-drawing", "Go on drawing", services.screens.pop)] + [
            structs.replace(each, on_click=partial(self._run, each), tooltip="") for each in buttons
        ]

    def widgets(self, area: Rect) -> list[Widget]:
        return layout.menu("Editor", self._buttons, area)

    def _run(self, button: Button) -> None:
        self._services.screens.pop()
        if button.on_click:
            button.on_click()


class Details(Screen):
    overlay = True

    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._draft = services, draft
        # Sizes are cut from this, so that going too far and back loses no cells.
        self._rows = draft.level.rows

    def widgets(self, area: Rect) -> list[Widget]:
        rows = self._draft.level.rows
        widgets, inside = layout.dialog("Details", area, 540, layout.column_height(6))
        notes, rest = inside.cut_top(layout.column_height(3), theme.GAP)
        for key, row in zip(_NOTE_LENGTHS, notes.rows(3), strict=True):
            # A field's own label would take the room that a hint needs.
            label, place = row.cut_left(52)
            field = structs.replace(_note_field(self._draft, key), label="", rect=place)
            widgets += [Text(key.capitalize(), label, theme.MUTED), field]
        buttons = [
            Button(
                "columns",
                "Columns",
                value=str(len(rows[0])),
                on_adjust=lambda step: self._grow(step, 0),
            ),
            Button(
                "rows", "Rows", value=str(len(rows)), on_adjust=lambda step: self._grow(0, step)
            ),
            Button("done", "Done", self._services.screens.pop),
        ]
        return widgets + layout.column(buttons, rest.middle(240, rest.height))

    def _grow(self, across: int, down: int) -> None:
        rows = self._draft.level.rows
        width = max(SMALLEST[0], min(len(rows[0]) + across, LARGEST_WHOLE[0]))
        height = max(SMALLEST[1], min(len(rows) + down, LARGEST_WHOLE[1]))
        self._draft.change(rows=resized(self._rows, width, height))
        self._draft.finish_step()


class SaveAs(Screen):
    overlay = True

    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._draft = services, draft
        self._packs = Packs(services.folder).all()[0]
        self._new_title = "" if self._packs else "My levels"
        self._pager = layout.Pager()
        if draft.level.title:
            self.focus = self._packs[0].name if self._packs else _CREATE

    def widgets(self, area: Rect) -> list[Widget]:
        draft, new = self._draft, self._new_title
        packs: list[Control] = [
            Button(
                pack.name,
                pack.title,
                partial(self._save, partial(draft.save, pack.name, as_copy=True)),
                value=f"as level {len(pack.text.texts) + 1}",
            )
            for pack in self._pager.cut(self._packs, PACKS_A_PAGE)
        ]
        controls: list[Control] = [
            _note_field(draft, "title"),
            *packs,
            *self._pager.buttons(),
            Field("new pack", new, self._name, label="A new pack", max_length=40),
        ]
        create = Button(
            _CREATE,
            _CREATE,
            partial(self._save, partial(draft.save_in_new_pack, new)),
            enabled=bool(new),
            tooltip="" if new else "Give the new pack a name first.",
        )
        height = layout.column_height(len(controls) + 1) + 2
        widgets, inside = layout.dialog("Save to a pack", area, 300, height)
        foot, inside = inside.cut_bottom(theme.ROW, 6)
        return [
            *widgets,
            *layout.column(controls, inside),
            *layout.row([create, Button("cancel", "Cancel", self._services.screens.pop)], foot),
        ]

    def _name(self, title: str) -> None:
        self._new_title = title
        if title:
            self.focus = _CREATE

    def _save(self, save: Callable[[], Pack]) -> None:
        if save_and_say(self._services, save):
            self._services.screens.pop()


def save_and_say(services: Services, save: Callable[[], Pack]) -> bool:
    try:
        pack = save()
    except BadInput as error:
        services.audio.play("refused")
        services.toast(f"Not saved: {error}")
        return False
    services.choices.set("set", pack.name)
    services.audio.play("gold")
    services.toast(f"Saved in {pack.title}")
    return True


def _note_field(draft: Draft, key: str) -> Field:
    def write(text: str) -> None:
        draft.change(**{key: text})
        draft.finish_step()

    text = getattr(draft.level, key)
    return Field(key, text, write, Rect(), key.capitalize(), max(_NOTE_LENGTHS[key], len(text)))
