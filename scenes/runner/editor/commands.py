"""Commands for a whole level: test, prove, describe, save, open and start a new one."""

from collections.abc import Callable
from functools import partial

from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import blank_rows
from tilecade.levels.runner.packs import Pack, Packs
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import DRAFT_LEVEL, Level
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.runner.board import MAX_UNSCROLLED_SIZE
from tilecade.scenes.runner.editor.dialogs import Details, EditorMenu, SaveAs
from tilecade.scenes.runner.editor.solver_dialog import SolverDialog
from tilecade.scenes.runner.menus.entries import LevelEntry
from tilecade.scenes.runner.menus.select import LevelSelect
from tilecade.scenes.runner.menus.watching import solution_request, watching_notice
from tilecade.scenes.ui.widgets import Button


class EditorCommands:
    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._screens, self._draft = services, services.screens, draft

    def buttons(self) -> list[Button]:
        return [
            _button("test", _("Test"), self.test, "T", _("Play the level as it stands")),
            _button(
                "prove", _("Prove it"), self.prove, "P", _("Let the solver look for a way to win")
            ),
            _button(
                "details",
                _("Details"),
                self.show_details,
                _("Ctrl+D"),
                _("Title, author, hint and size"),
            ),
            _button("save", _("Save"), self.save, _("Ctrl+S"), _("Save in its pack")),
            _button(
                "save-as", _("Save as"), self.save_as, _("Ctrl+Shift+S"), _("Add a copy to a pack")
            ),
            _button(
                "open", _("Open"), self.choose_level, _("Ctrl+O"), _("Edit a level from any set")
            ),
            _button("new", _("New"), self.new, _("Ctrl+N"), _("Begin an empty level")),
            Button(
                "leave",
                _("Leave"),
                self._screens.pop,
                tooltip=_("Unsaved work waits for your return"),
            ),
        ]

    def show_menu(self) -> None:
        self._screens.push(EditorMenu(self.buttons(), self._screens.pop))

    def test(self) -> None:
        setup = Setup(DRAFT_LEVEL, {"profile": "modern"})
        store = single_level(self._draft.level, DRAFT_LEVEL)
        self._services.runs.play(PlayRequest(setup, store=store, trial=True))

    def prove(self) -> None:
        self._screens.push(
            SolverDialog(
                self._draft.level.rows, self._services.audio, self._watch, self._screens.pop
            )
        )

    def show_details(self) -> None:
        self._screens.push(Details(self._draft, self._screens.pop))

    def save(self) -> None:
        draft = self._draft
        if not (draft.pack and self._try_save(partial(draft.save, draft.pack))):
            self.save_as()

    def save_as(self) -> None:
        packs = Packs(self._services.folder).all()[0]
        self._screens.push(SaveAs(self._draft, packs, self._try_save, self._screens.pop))

    def choose_level(self) -> None:
        self._screens.push(LevelSelect(self._services, _("Open a level"), self._open_entry))

    def new(self) -> None:
        self.open(Level(blank_rows()))

    def open(self, level: Level, pack: str = "") -> None:
        """Asks first if that would lose unsaved work."""
        if len(level.rows[0]) > MAX_UNSCROLLED_SIZE[0] or len(level.rows) > MAX_UNSCROLLED_SIZE[1]:
            columns, rows = MAX_UNSCROLLED_SIZE
            self._services.toast(
                _(
                    "The editor takes levels of up to {columns} × {rows} cells",
                    columns=columns,
                    rows=rows,
                )
            )
        elif self._draft.unsaved:
            if title := self._draft.level.title:
                question = _("{title} is not saved.", title=title)
            else:
                question = _("The level being drawn is not saved.")
            discard = partial(self._replace_draft, level, pack)
            self._screens.push(Confirm(question, _("Discard it"), discard, self._screens.pop))
        else:
            self._replace_draft(level, pack)

    def _watch(self, script: Script) -> None:
        self._services.runs.play(solution_request(DRAFT_LEVEL, self._draft.level, "modern", script))
        self._services.toast(watching_notice(self._services.bindings))

    def _try_save(self, save: Callable[[], Pack]) -> bool:
        """Tells the player whether it worked."""
        services = self._services
        try:
            pack = save()
        except BadInput as error:
            services.audio.play("refused")
            services.toast(_("Not saved: {reason}", reason=error.message))
            return False
        services.choices.set("set", pack.name)
        services.audio.play("gold")
        services.toast(_("Saved in {pack}", pack=pack.title))
        return True

    def _open_entry(self, entry: LevelEntry) -> None:
        self._screens.pop()
        self.open(entry.level, entry.pack)

    def _replace_draft(self, level: Level, pack: str) -> None:
        self._draft.open(level, pack)
        self._draft.finish_step()


def _button(key: str, text: str, act: Callable[[], None], hotkey: str, tip: str) -> Button:
    return Button(key, text, act, value=hotkey, tooltip=_("{name} ({key})", name=tip, key=hotkey))
