"""Vault Runner's title screen, and the attract demo that an idle one turns into."""

from functools import partial

from tilecade.levels.runner.shipped import SETS, set_size
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.achievements import time_variant
from tilecade.logic.runner.level import HEISTS, Level
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.runner.editor import new_editor, open_importer, open_packs
from tilecade.scenes.runner.menus.entries import LevelEntry
from tilecade.scenes.runner.menus.heist_map import heist_map
from tilecade.scenes.runner.menus.preview import LevelPreview
from tilecade.scenes.runner.menus.select import LevelSelect
from tilecade.scenes.runner.menus.selection import Selection
from tilecade.scenes.runner.stages import LAST_TEACHING_LEVEL
from tilecade.scenes.stages.map_screen import MapScreen
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Control, Rect, Widget, heading, panel

ATTRACT_AFTER_SECONDS = 20
FIRST_DEMO_LEVEL = 8
# Each demonstration begins this many levels on from the last.
DEMO_STRIDE = 7


class RunnerTitle(TitleScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._selection = Selection(services)
        self._covered = False
        self._demo_level = FIRST_DEMO_LEVEL
        self._idle_seconds = 0.0
        self._last_focus = ""

    @property
    def attracting(self) -> bool:
        return self._idle_seconds >= ATTRACT_AFTER_SECONDS

    def controls(self) -> list[Control]:
        selection = self._selection
        changes_look = selection.profile == "strict" and selection.preferences.look == "automatic"
        cleared = [each.record.cleared for each in selection.entries]
        heists = self.services.progress.totals([each.key for each in heist_map().stages])
        return [
            self._play_button(),
            Button(
                "heists",
                translated(heist_map().title),
                self._show_map,
                value=f"{heists.cleared}/{heists.stages}",
                tooltip=_("Fifty puzzles on a map, played by the exact rules of 1983."),
            ),
            Button(
                "choose-a-level",
                _("Choose a level"),
                self._choose_level,
                value=f"{sum(cleared)}/{len(cleared)}",
                tooltip=_("Play any level by itself, with free retries and three medals."),
            ),
            Button(
                "arcade-run",
                _("Arcade run"),
                lambda: selection.play_run(selection.level_set.name),
                value=_("Apple II") if changes_look else "",
                tooltip=_("Play the whole set on five lives, for a place on the scoreboard."),
            ),
            selection.set_button(),
            selection.rules_button(),
        ]

    def editor_row(self) -> list[Button]:
        return [
            Button("editor", _("Editor (E)"), self._edit),
            Button(
                "import-levels",
                _("Import levels"),
                partial(open_importer, self.services, self._choose_level),
            ),
        ]

    def demo_setup(self) -> Setup:
        selection = self._selection
        heists = selection.level_set.name == HEISTS and selection.profile == "exact"
        name, profile = (HEISTS, "exact") if heists else (SETS[0], "modern")
        number = (self._demo_level - 1) % set_size(name) + 1
        return Setup(f"{name}/{number}", {"profile": profile})

    def update(self, seconds: float, on_top: bool) -> None:
        if self._covered and on_top:
            self._selection.refresh()
        self._covered = not on_top
        was_attracting = self.attracting
        # The 1983 game that strict play follows has no demonstration.
        has_demo = self._selection.profile != "strict"
        # The pointer moves the focus without pressing anything.
        idle = on_top and has_demo and self.focus == self._last_focus
        self._idle_seconds = self._idle_seconds + seconds if idle else 0
        self._last_focus = self.focus
        if self.attracting and not was_attracting:
            self._demo_level += DEMO_STRIDE
        super().update(seconds, on_top)

    def widgets(self, area: Rect) -> list[Widget]:
        if not self.attracting:
            return super().widgets(area)
        frame = area.inset(0, 4).cut_bottom(18)[0].middle(250, 18)
        colour = theme.GOLD if self._idle_seconds % 1.6 < 1.1 else theme.MUTED
        return [panel(frame), heading(_("DEMO - PRESS ANY KEY"), frame, colour)]

    def press(self, button: str, repeat: bool) -> bool:
        was_attracting, self._idle_seconds = self.attracting, 0
        if was_attracting or self._selection.press(button, repeat):
            return True
        if button == "e" and not repeat:
            self._edit()
        return button == "e"

    def hide(self) -> None:
        super().hide()
        self._covered = True

    def _play_button(self) -> Button:
        selection = self._selection
        if selection.level_set.name == HEISTS:
            return Button("play", _("Play"), self._show_map, value=_("The map"))
        entries = selection.entries
        if not entries:
            return Button("play", _("Play"), enabled=False, tooltip=_("This pack has no levels."))
        entry = next((each for each in entries if not each.record.cleared), entries[0])
        if self._ready_for_the_heists(entry):
            return Button("play", _("Play"), self._show_map, value=_("On to the heists"))
        level = _("Level {number}", number=entry.number)
        play = partial(selection.play_level, entry.name)
        return Button("play", _("Play"), play, value=level)

    def _ready_for_the_heists(self, next_up: LevelEntry) -> bool:
        taught = f"{next_up.level_set.name}/{next_up.number - 1}" == LAST_TEACHING_LEVEL
        begun = self.services.progress.stage(f"{HEISTS}/1").cleared
        return taught and not begun

    def _show_map(self) -> None:
        selection = Selection(self.services, HEISTS)
        screen = MapScreen(
            self.services,
            heist_map(),
            lambda stage: selection.play_level(stage.key),
            rows=lambda: [selection.rules_button()],
            variant=lambda: time_variant(HEISTS, selection.profile),
        )
        self.services.screens.push(screen)

    def _choose_level(self) -> None:
        services, arrange = self.services, partial(open_packs, self.services)
        services.screens.push(LevelSelect(services, _("Choose a level"), self._preview, arrange))

    def _preview(self, entry: LevelEntry) -> None:
        self.services.screens.push(LevelPreview(self.services, entry, self._edit))

    def _edit(self, level: Level | None = None, pack: str = "") -> None:
        self.services.screens.push(new_editor(self.services, level, pack))
