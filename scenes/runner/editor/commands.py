"""Commands for a whole level: test, prove, describe, save, open and start a new one."""

from collections.abc import Callable
from functools import partial

from tilecade.levels.runner import wins
from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import blank_rows
from tilecade.levels.runner.packs import Pack, Packs
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import DRAFT_LEVEL, PACK_PREFIX, Level
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.runner.board import MAX_UNSCROLLED_SIZE
from tilecade.scenes.runner.editor.dialogs import Details, EditorMenu, SaveAs
from tilecade.scenes.runner.editor.solver_dialog import SolverDialog
from tilecade.scenes.runner.menus.entries import LevelEntry
from tilecade.scenes.runner.menus.rules_dialog import profile_choice
from tilecade.scenes.runner.menus.select import LevelSelect
from tilecade.scenes.runner.preferences import Preferences
from tilecade.scenes.ui.widgets import Button


class EditorCommands:
    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._screens, self._draft = services, services.screens, draft
        self._preferences = Preferences(services.choices)

    @property
    def profile(self) -> Profile:
        """A draft is tested and proved by the rules that its pack will be played by."""
        return self._preferences.profile(PACK_PREFIX)

    def buttons(self) -> list[Button]:
        return [
            _button(
                "test", _("Test"), self.test, "T", _("Play the level. A win is kept as its proof")
            ),
            _button(
                "prove", _("Prove it"), self.prove, "P", _("Let the solver look for a way to win")
            ),
            _button(
                "details",
                _("Details"),
                self.show_details,
                _("Ctrl+D"),
                _("Title, author, hint, size and rules"),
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
                tooltip=_("Unsaved work is kept until you come back"),
            ),
        ]

    def show_menu(self) -> None:
        self._screens.push(EditorMenu(self.buttons(), self._screens.pop))

    def test(self) -> None:
        """At seed 0, so that a win can be played again as a proof."""
        level, profile = self._draft.level, self.profile

        def won(recording: Recording) -> None:
            if self._keep_win(profile, wins.script_of(recording)):
                self._services.toast(_("Your win proves the level. Save it to keep the proof"))

        setup, store = wins.level_setup(DRAFT_LEVEL, profile), single_level(level, DRAFT_LEVEL)
        self._services.runs.play(PlayRequest(setup, 0, store, trial=True, on_clear=won))

    def prove(self) -> None:
        keep = partial(self._keep_win, self.profile)
        audio, close = self._services.audio, self._screens.pop
        self._screens.push(SolverDialog(self._draft, self.profile, audio, keep, self._watch, close))

    def show_details(self) -> None:
        rules = partial(profile_choice, self._preferences, PACK_PREFIX)
        self._screens.push(Details(self._draft, rules, self._screens.pop))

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

    def _keep_win(self, profile: Profile, script: Script) -> bool:
        if win := wins.proof(self._draft.level, profile, script):
            self._draft.change(win=win)
            self._draft.finish_step()
        return win is not None

    def _watch(self) -> None:
        level = self._draft.level
        profile = wins.solution_profile(DRAFT_LEVEL, level, self.profile)
        self._services.runs.show(
            wins.level_setup(DRAFT_LEVEL, profile),
            partial(wins.solution, DRAFT_LEVEL, level),
            single_level(level, DRAFT_LEVEL),
        )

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
