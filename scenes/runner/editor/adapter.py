"""Vault Runner in the editor. A win, by its maker or the solver, is kept as a level's proof."""

from functools import cached_property, partial

from msgspec import structs

from tilecade.levels.editing.drawing import Rows, Transfer
from tilecade.levels.runner import wins
from tilecade.levels.runner.draft import Draft
from tilecade.levels.runner.drawing import ALPHABET
from tilecade.levels.runner.packs import KIND
from tilecade.levels.runner.stores import single_level
from tilecade.levels.tilemap import SMALLEST
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.script import Script
from tilecade.logic.runner.blocks import GOLD_LETTER, GUARD_LETTER, PLAYER_LETTER
from tilecade.logic.runner.level import DRAFT_LEVEL, PACK_PREFIX, Level
from tilecade.logic.runner.state import Profile
from tilecade.models.core.pixels import Pixels
from tilecade.models.runner.music import VAULT_SONG
from tilecade.models.runner.thumbnails import thumbnail
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.editor.adapter import (
    ERASER,
    Brush,
    EditorAdapter,
    OpenLevel,
    Sounds,
    Stroke,
    command,
)
from tilecade.scenes.editor.marks import fault_marks
from tilecade.scenes.i18n import _
from tilecade.scenes.runner.board import MAX_UNSCROLLED_SIZE, lacks_an_exit
from tilecade.scenes.runner.editor.brushes import BRUSHES, PALETTE, WAYPOINT
from tilecade.scenes.runner.editor.picture import MARGINS, draft_picture, waypoint_marks
from tilecade.scenes.runner.editor.solver_dialog import SolverDialog
from tilecade.scenes.runner.menus.rules_dialog import profile_choice
from tilecade.scenes.runner.menus.select import LevelSelect
from tilecade.scenes.runner.preferences import Preferences
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button


class RunnerEditorAdapter(EditorAdapter[Level]):
    kind, brushes, song, margins = KIND, BRUSHES, VAULT_SONG, MARGINS
    sounds = Sounds(paint="fill", drag="step", erase="dig", saved="gold")
    smallest, largest = SMALLEST, MAX_UNSCROLLED_SIZE
    formats = N_(
        "Reads Vault Runner, Total Recall, KGoldrunner, VGLC, XScavenger and Tiled files, and "
        "Apple II and Commodore 64 disks. Or enter a share link as the path."
    )

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.services.folder, self.services.toast)

    @property
    def _profile(self) -> Profile:
        """A draft is tested and proved by the rules that its pack will be played by."""
        return Preferences(self.services.choices).profile(PACK_PREFIX)

    def rows(self, level: Level) -> Rows:
        return level.rows

    def painted(self, level: Level, stroke: Stroke) -> Level:
        rows = ALPHABET.painted(level.rows, stroke.cells(level.rows), stroke.brush.letter)
        return structs.replace(level, rows=rows)

    def transferred(self, level: Level, source: Level, transfer: Transfer) -> Level:
        return structs.replace(level, rows=ALPHABET.transferred(level.rows, source.rows, transfer))

    def resized(self, level: Level, width: int, height: int) -> Level:
        return structs.replace(level, rows=ALPHABET.resized(level.rows, width, height))

    def intercept(self, brush: Brush, cell: Cell) -> bool:
        if brush is WAYPOINT or (brush is ERASER and cell in self.draft.waypoints):
            self.draft.toggle_waypoint(cell)
            return True
        if self.draft.level.rows[cell[1]][cell[0]] == PLAYER_LETTER != brush.letter:
            self.services.toast(_("A level needs its runner. Move it with brush 9."))
        return False

    def picture(self, cursor: Cell, brush: Brush | None, time: float) -> Picture:
        rows, view = self.draft.level.rows, self.services.settings.view
        picture = draft_picture(rows, self._profile, cursor, brush, time, view)
        picture.marks += waypoint_marks(rows, self.draft.waypoints)
        if isinstance(dialog := self.services.screens[-1], SolverDialog):
            picture.marks += fault_marks(dialog.faulty_cells, time)
        return picture

    def thumbnail(self, level: Level) -> Pixels:
        return thumbnail(level.rows, PALETTE)

    def summary(self, level: Level) -> str:
        gold, guards = map("".join(level.rows).count, (GOLD_LETTER, GUARD_LETTER))
        return _("Gold {gold} · guards {guards}", gold=gold, guards=guards)

    def problem(self) -> str:
        rows = self.draft.level.rows
        if self._profile == "exact" and GOLD_LETTER in "".join(rows) and lacks_an_exit(rows):
            return _("The exact rules add no exit. Draw a ladder to the top row.")
        return ""

    def is_proved(self) -> bool:
        return self.draft.level.win is not None

    def settings(self) -> list[Button]:
        return [
            profile_choice(Preferences(self.services.choices), PACK_PREFIX),
            layout.toggle(
                "dig-while-falling",
                _("Dig while falling"),
                self.draft.level.dig_while_falling,
                lambda allowed: self.set(dig_while_falling=allowed),
                _("By the exact rules, the runner may dig on the way down."),
            ),
        ]

    def commands(self) -> list[Button]:
        tip = _("Let the solver look for a way to win")
        return [command("prove", _("Prove it"), self._prove, "P", tip)]

    def chooser(self, open_level: OpenLevel[Level]) -> Screen:
        title = _("Open a level")
        return LevelSelect(self.services, title, lambda entry: open_level(entry.level, entry.pack))

    def play(self, name: str) -> None:
        self.services.runs.play(PlayRequest(wins.level_setup(name, self._profile), seed=0))

    def test(self, start: Cell | None = None) -> None:
        """At seed 0, so that a win from the level's own start can be played again as a proof."""
        level, profile = self.draft.level, self._profile

        def won(recording: Recording) -> None:
            if start is None and self._keep_win(profile, wins.script_of(recording)):
                self.services.toast(_("Your win proves the level. Save it to keep the proof"))

        if start:
            rows = ALPHABET.painted(level.rows, [start], PLAYER_LETTER)
            level = structs.replace(level, rows=rows, win=None)
        setup, store = wins.level_setup(DRAFT_LEVEL, profile), single_level(level, DRAFT_LEVEL)
        self.services.runs.play(PlayRequest(setup, 0, store, trial=True, on_clear=won))

    def _prove(self) -> None:
        profile, audio, screens = self._profile, self.services.audio, self.services.screens
        keep = partial(self._keep_win, profile)
        screens.push(SolverDialog(self.draft, profile, audio, keep, self._watch, screens.pop))

    def _keep_win(self, profile: Profile, script: Script) -> bool:
        if win := wins.proof(self.draft.level, profile, script):
            self.set(win=win)
        return win is not None

    def _watch(self) -> None:
        level = self.draft.level
        profile = wins.solution_profile(DRAFT_LEVEL, level, self._profile)
        self.services.runs.show(
            wins.level_setup(DRAFT_LEVEL, profile),
            partial(wins.solution, DRAFT_LEVEL, level),
            single_level(level, DRAFT_LEVEL),
        )
