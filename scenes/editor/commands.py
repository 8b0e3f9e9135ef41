"""Commands for a whole level: test, describe, save, open and start a new one."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from tilecade.levels.editing.level_file import L
from tilecade.levels.editing.packs import Pack
from tilecade.logic.core.errors import BadInput
from tilecade.scenes.editor.adapter import EditorAdapter, command
from tilecade.scenes.editor.dialogs import Details, SaveAs
from tilecade.scenes.editor.pack_list import PackList
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui.widgets import Button


class EditorCommands(Generic[L]):
    def __init__(self, adapter: EditorAdapter[L]) -> None:
        self._adapter, self._draft = adapter, adapter.draft
        self._services, self._screens = adapter.services, adapter.services.screens

    def buttons(self) -> list[Button]:
        test_tip = _("Play the level as it is now")
        details_tip = _("Title, hint, size and settings")
        return [
            command("test", _("Test"), self._adapter.test, "T", test_tip),
            *self._adapter.commands(),
            command("details", _("Details"), self.show_details, _("Ctrl+D"), details_tip),
            command("save", _("Save"), self.save, _("Ctrl+S"), _("Save in its pack")),
            command(
                "save-as", _("Save as"), self.save_as, _("Ctrl+Shift+S"), _("Add a copy to a pack")
            ),
            command(
                "open", _("Open"), self.choose_level, _("Ctrl+O"), _("Edit a level from any set")
            ),
            command("new", _("New"), self.new, _("Ctrl+N"), _("Begin an empty level")),
            Button(
                "leave",
                _("Leave"),
                self._screens.pop,
                tooltip=_("Unsaved work is kept until you come back"),
            ),
        ]

    def show_details(self) -> None:
        self._screens.push(Details(self._adapter))

    def save(self) -> None:
        draft = self._draft
        if not (draft.pack and self._try_save(partial(draft.save, draft.pack))):
            self.save_as()

    def save_as(self) -> None:
        if self._adapter.is_playable():
            self._screens.push(SaveAs(self._adapter, self._try_save))

    def choose_level(self) -> None:
        own = self._adapter.chooser(self._open_chosen)
        self._screens.push(own or PackList(self._adapter, self._open_chosen, focus="edit"))

    def new(self) -> None:
        self.open(self._adapter.kind.blank())

    def open(self, level: L, pack: str = "") -> None:
        """Asks first if that would lose unsaved work."""
        (width, height), (columns, rows) = self._adapter.size(level), self._adapter.largest
        if width > columns or height > rows:
            self._services.toast(
                _(
                    "The editor takes levels of up to {columns} × {rows} cells",
                    columns=columns,
                    rows=rows,
                )
            )
        elif self._draft.unsaved:
            if title := self._adapter.note(self._draft.level, "title"):
                question = _("{title} is not saved.", title=title)
            else:
                question = _("The level being drawn is not saved.")
            discard = partial(self._replace_draft, level, pack)
            self._screens.push(Confirm(question, _("Discard it"), discard, self._screens.pop))
        else:
            self._replace_draft(level, pack)

    def _try_save(self, save: Callable[[], Pack[L]]) -> bool:
        """Tells the player whether it worked."""
        services = self._services
        if not self._adapter.is_playable():
            return False
        try:
            pack = save()
        except BadInput as error:
            services.audio.play("refused")
            services.toast(_("Not saved: {reason}", reason=error.message))
            return False
        services.choices.set("set", pack.name)
        services.audio.play(self._adapter.sounds.saved)
        services.toast(_("Saved in {pack}", pack=pack.title))
        return True

    def _open_chosen(self, level: L, pack: str) -> None:
        self._screens.pop()
        self.open(level, pack)

    def _replace_draft(self, level: L, pack: str) -> None:
        self._draft.open(level, pack)
        self._draft.finish_step()
