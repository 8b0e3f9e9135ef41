"""What the editor does with a whole level: test, prove, describe, save, open and begin anew."""

from functools import partial

from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import blank_rows
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.level import DRAFT_LEVEL, Level
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.runner.board import LARGEST_WHOLE
from tilecade.scenes.runner.editor.dialogs import Details, EditorMenu, SaveAs, save_and_say
from tilecade.scenes.runner.editor.proof import Proof
from tilecade.scenes.runner.menus.progress import Listed
from tilecade.scenes.runner.menus.select import LevelSelect
from tilecade.scenes.ui.widgets import Button


class Commands:
    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._draft = services, draft
        self.buttons = [
            Button(text, text, act, value=key, tooltip=f"{tip} ({key})" if key else tip)
            for text, act, key, tip in (
                ("Test", self.test, "T", "Play the level as it stands"),
                ("Prove it", self.prove, "P", "Let the solver look for a way to win"),
                ("Details", self.show_details, "Ctrl+D", "Title, author, hint and size"),
                ("Save", self.save, "Ctrl+S", "Save in its pack"),
                ("Save as", self.save_as, "Ctrl+Shift+S", "Add a copy to a pack"),
                ("Open", self.choose_level, "Ctrl+O", "Edit a level from any set"),
                ("New", self.new, "Ctrl+N", "Begin an empty level"),
                ("Leave", services.screens.pop, "", "Unsaved work waits for your return"),
            )
        ]

    def show_menu(self) -> None:
        self._services.screens.push(EditorMenu(self._services, self.buttons))

    def test(self) -> None:
        setup = Setup(DRAFT_LEVEL, {"profile": "modern"})
        store = single_level(self._draft.level, DRAFT_LEVEL)
        self._services.runs.play(PlayRequest(setup, store=store, trial=True))

    def prove(self) -> None:
        self._services.screens.push(Proof(self._services, self._draft.level))

    def show_details(self) -> None:
        self._services.screens.push(Details(self._services, self._draft))

    def save(self) -> None:
        draft = self._draft
        if not (draft.pack and save_and_say(self._services, partial(draft.save, draft.pack))):
            self.save_as()

    def save_as(self) -> None:
        self._services.screens.push(SaveAs(self._services, self._draft))

    def choose_level(self) -> None:
        self._services.screens.push(LevelSelect(self._services, "Open a level", self._open_listed))

    def new(self) -> None:
        self.open(Level(blank_rows()))

    def open(self, level: Level, pack: str = "") -> None:
        """Asks first if that would lose unsaved work."""
        if len(level.rows[0]) > LARGEST_WHOLE[0] or len(level.rows) > LARGEST_WHOLE[1]:
            self._services.toast(
                "The editor takes levels of up to {} × {} cells".format(*LARGEST_WHOLE)
            )
        elif self._draft.unsaved:
            question = f"{self._draft.level.title or 'The level being drawn'} is not saved."
            discard = partial(self._replace_draft, level, pack)
            self._services.screens.push(
                Confirm(question, "Discard it", discard, self._services.screens.pop)
            )
        else:
            self._replace_draft(level, pack)

    def _open_listed(self, listed: Listed) -> None:
        self._services.screens.pop()
        self.open(listed.level, listed.pack)

    def _replace_draft(self, level: Level, pack: str) -> None:
        self._draft.open(level, pack)
        self._draft.finish_step()
