"""Barrel Climb's title screen."""

from functools import partial

from tilecade.levels.climber.shipped import STAGE_NUMBERS, level_name, shipped_stage
from tilecade.logic.climber.achievements import level_time_key
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.rules import Setup
from tilecade.scenes.climber.districts import skyline_map
from tilecade.scenes.climber.editor import new_adapter
from tilecade.scenes.climber.wording import stage_title
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.editor.title_buttons import editor_buttons
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.stages.map_screen import MapScreen
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.widgets import Button, Control

SKYLINE_DEMO = Setup("skyline/2")


class ClimberTitle(TitleScreen):
    def controls(self) -> list[Control]:
        stage, choose = self._chosen_stage(), partial(self.services.choices.set, "stage")
        totals = self.services.progress.totals([each.key for each in skyline_map().stages])
        return [
            Button(
                "skyline",
                _("Skyline"),
                self._open_map,
                value=f"{totals.cleared}/{totals.stages}",
                tooltip=_(
                    "Chase the ape across the city, through twenty stages with free retries."
                ),
            ),
            Button(
                "play",
                _("Arcade"),
                partial(self._play, str(stage)),
                tooltip=_("Climb five stages of girders and barrels on three lives."),
            ),
            layout.choice(
                "start-at",
                _("Start at"),
                self._unlocked_stages(),
                stage,
                choose,
                _stage_label,
                self._tooltip(),
            ),
            self._second_loop(),
        ]

    def editor_row(self) -> list[Button]:
        return editor_buttons(self.services, new_adapter)

    def demo_setup(self) -> Setup:
        return Setup(str(self._chosen_stage())) if self._chosen_stage() > 1 else SKYLINE_DEMO

    def _play(self, level: str) -> None:
        self.services.runs.play(PlayRequest(Setup(level)))

    def _open_map(self) -> None:
        screen = MapScreen(self.services, skyline_map(), lambda stage: self._play(stage.key))
        self.services.screens.push(screen)

    def _second_loop(self) -> Button:
        is_open = self.services.progress.stage(level_time_key(STAGE_NUMBERS[-1])).cleared
        return Button(
            "second-loop",
            _("Second loop"),
            partial(self._play, level_name(1, "loop")),
            enabled=is_open,
            tooltip=_("Arcade again, mirrored, with more barrels, birds and fire.")
            if is_open
            else _("Finish Arcade to open a harder climb."),
        )

    def _unlocked_stages(self) -> list[int]:
        return [
            n
            for n in STAGE_NUMBERS
            if n == 1 or level_time_key(n - 1) in self.services.progress.best_times
        ]

    def _chosen_stage(self) -> int:
        return self.services.choices.one_of("stage", self._unlocked_stages())

    def _tooltip(self) -> str:
        best = self.services.progress.best_times.get(level_time_key(self._chosen_stage()))
        if not best:
            return _("Arcade can start at any stage that you have reached.")
        return _(
            "Best time {time}. Arcade can start at any stage that you have reached.",
            time=format_time(best / TICK_RATE),
        )


def _stage_label(stage: int) -> str:
    return f"{stage}  {stage_title(shipped_stage(stage))}"
