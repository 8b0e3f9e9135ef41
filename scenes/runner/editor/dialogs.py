"""The editor's menu, a level's details, and the choice of a pack to save in."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import resized
from tilecade.levels.runner.packs import Pack
from tilecade.levels.tilemap import SMALLEST
from tilecade.logic.core.messages import N_
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.runner.board import MAX_UNSCROLLED_SIZE
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget

PACKS_PER_PAGE = 5

_CREATE_KEY = "create-pack"
_NOTE_LENGTHS = {"title": 40, "author": 40, "hint": 2000}
_NOTE_LABELS = {"title": N_("Title"), "author": N_("Author"), "hint": N_("Hint")}


class EditorMenu(Screen):
    """Every command, for a player with only the arrows or a pad."""

    overlay = True

    def __init__(self, buttons: Sequence[Button], close: Callable[[], None]) -> None:
        self._close = close
        self._buttons = [Button("go-on-drawing", _("Keep drawing"), close)] + [
            structs.replace(each, on_click=partial(self._run, each), tooltip="") for each in buttons
        ]

    def widgets(self, area: Rect) -> list[Widget]:
        return layout.menu(_("Editor"), self._buttons, area)

    def _run(self, button: Button) -> None:
        self._close()
        if button.on_click:
            button.on_click()


class Details(Screen):
    overlay = True

    def __init__(
        self, draft: Draft, rules: Callable[[], Button], close: Callable[[], None]
    ) -> None:
        self._draft, self._rules, self._close = draft, rules, close
        # Sizes are cut from this, so that going too far and back loses no cells.
        self._rows = draft.level.rows

    def widgets(self, area: Rect) -> list[Widget]:
        rows = self._draft.level.rows
        widgets, inside = layout.dialog(_("Details"), area, 540, layout.column_height(8))
        notes, rest = inside.cut_top(layout.column_height(3), theme.GAP)
        for key, row in zip(_NOTE_LENGTHS, notes.rows(3), strict=True):
            # A field's own label would take the room that a hint needs.
            label, place = row.cut_left(52)
            field = structs.replace(_note_field(self._draft, key), label="", rect=place)
            widgets += [Text(translated(_NOTE_LABELS[key]), label, theme.MUTED), field]
        buttons = [
            Button(
                "columns",
                _("Columns"),
                value=str(len(rows[0])),
                on_adjust=lambda step: self._grow(step, 0),
            ),
            Button(
                "rows", _("Rows"), value=str(len(rows)), on_adjust=lambda step: self._grow(0, step)
            ),
            self._rules(),
            layout.toggle(
                "dig-while-falling",
                _("Dig while falling"),
                self._draft.level.dig_while_falling,
                self._allow_digging_while_falling,
                _("By the exact rules, the runner may dig on the way down."),
            ),
            Button("done", _("Done"), self._close),
        ]
        return widgets + layout.column(buttons, rest.middle(280, rest.height))

    def _allow_digging_while_falling(self, allowed: bool) -> None:
        self._draft.change(dig_while_falling=allowed)
        self._draft.finish_step()

    def _grow(self, across: int, down: int) -> None:
        rows = self._draft.level.rows
        width = max(SMALLEST[0], min(len(rows[0]) + across, MAX_UNSCROLLED_SIZE[0]))
        height = max(SMALLEST[1], min(len(rows) + down, MAX_UNSCROLLED_SIZE[1]))
        self._draft.change(rows=resized(self._rows, width, height))
        self._draft.finish_step()


class SaveAs(Screen):
    overlay = True

    def __init__(
        self,
        draft: Draft,
        packs: Sequence[Pack],
        try_save: Callable[[Callable[[], Pack]], bool],
        close: Callable[[], None],
    ) -> None:
        self._draft, self._packs, self._try_save, self._close = draft, packs, try_save, close
        self._new_title = "" if self._packs else _("My levels")
        self._pager = layout.Pager()
        if draft.level.title:
            self.focus = self._packs[0].name if self._packs else _CREATE_KEY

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
            _note_field(draft, "title"),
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

    def _name(self, title: str) -> None:
        self._new_title = title
        if title:
            self.focus = _CREATE_KEY

    def _save(self, save: Callable[[], Pack]) -> None:
        if self._try_save(save):
            self._close()


def _note_field(draft: Draft, key: str) -> Field:
    def write(text: str) -> None:
        draft.change(**{key: text})
        draft.finish_step()

    text = getattr(draft.level, key)
    return Field(
        key, text, write, Rect(), translated(_NOTE_LABELS[key]), max(_NOTE_LENGTHS[key], len(text))
    )
