"""Vault Runner's title screen, and the attract demo that an idle one turns into."""

from tilecade.levels.runner.shipped import SETS, set_size
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.level import Level
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.runner.editor import new_editor
from tilecade.scenes.runner.menus.entries import LevelEntry
from tilecade.scenes.runner.menus.importer import Importer
from tilecade.scenes.runner.menus.preview import LevelPreview
from tilecade.scenes.runner.menus.select import LevelSelect
from tilecade.scenes.runner.menus.selection import MODERN_ONLY, Selection
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Control, Rect, Widget, heading, panel

ATTRACT_AFTER_SECONDS = 20
FIRST_DEMO_LEVEL = 8
# Each demonstration begins this many levels on from the last.
DEMO_STRIDE = 7


class RunnerTitle(TitleScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._selection = Selection(
            services.folder, services.choices, services.toast, services.audio
        )
        self._covered = False
        self._demo_level = FIRST_DEMO_LEVEL
        self._idle_seconds = 0.0
        self._last_focus = ""

    @property
    def setup(self) -> Setup:
        return Setup(self._selection.level_set.name, {"profile": self._selection.profile})

    @property
    def attracting(self) -> bool:
        return self._idle_seconds >= ATTRACT_AFTER_SECONDS

    def controls(self) -> list[Control]:
        services = self.services
        return [
            Button("play", _("Play"), lambda: services.runs.play(PlayRequest(self.setup))),
            Button("choose-a-level", _("Choose a level"), self._choose_level),
            self._selection.set_button(),
            self._selection.profile_button(),
            self._selection.editor_button(_("Editor (E)"), self._edit),
            Button(
                "import-levels",
                _("Import levels"),
                lambda: services.screens.push(Importer(services, self._choose_level)),
            ),
        ]

    def demo_setup(self) -> Setup:
        # The 1983 game that strict play follows has no demonstration.
        self.demo_plays = self._selection.profile == "modern"
        number = (self._demo_level - 1) % set_size(SETS[0]) + 1
        return Setup(f"{SETS[0]}/{number}", {"profile": self._selection.profile})

    def update(self, seconds: float, on_top: bool) -> None:
        if self._covered and on_top:
            self._selection.refresh()
        self._covered = not on_top
        was_attracting = self.attracting
        # The pointer moves the focus without pressing anything.
        idle = on_top and self.demo_plays and self.focus == self._last_focus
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
            if self._selection.profile == "modern":
                self._edit()
            else:
                self.services.toast(MODERN_ONLY)
        return button == "e"

    def hide(self) -> None:
        super().hide()
        self._covered = True

    def _choose_level(self) -> None:
        self.services.screens.push(LevelSelect(self.services, _("Choose a level"), self._preview))

    def _preview(self, entry: LevelEntry) -> None:
        self.services.screens.push(LevelPreview(self.services, entry, self._edit))

    def _edit(self, level: Level | None = None, pack: str = "") -> None:
        self.services.screens.push(new_editor(self.services, level, pack))
