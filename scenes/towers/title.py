"""Tower Defense's title screen."""

from functools import partial

from tilecade.levels.towers.shipped import MAPS, shipped_map
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.achievements import board_id
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.editor.title_buttons import editor_buttons
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.editor import new_adapter
from tilecade.scenes.towers.stage_map import open_realm
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Control

MODES = tuple(wording.MODES)
CAMPAIGN_DEMO = Setup("campaign/5", {"wave": "5", "gold": "1500", "difficulty": "casual"})


class TowersTitle(TitleScreen):
    @property
    def _mode(self) -> str:
        return self.services.choices.one_of("mode", MODES)

    def blurb(self) -> str:
        return translated(wording.ABOUT_MODES[self._mode])

    def editor_row(self) -> list[Button]:
        return editor_buttons(self.services, new_adapter)

    def controls(self) -> list[Control]:
        services, choices, mode = self.services, self.services.choices, self._mode
        modes = layout.choice(
            "mode", _("Mode"), MODES, mode, partial(choices.set, "mode"), _mode_title
        )
        if mode == "campaign":
            stars = services.progress.totals().medals
            value = ngettext("{n} star", "{n} stars", stars) if stars else ""
            return [Button("play", _("Play"), partial(open_realm, services), value=value), modes]
        name = choices.one_of("map", MAPS)
        best = services.progress.best_score(board_id(shipped_map(name), mode))
        play = partial(services.runs.play, PlayRequest(Setup(name, {"mode": mode})))
        return [
            Button("play", _("Play"), play, value=_("Best {score:,}", score=best) if best else ""),
            modes,
            layout.choice("map", _("Map"), MAPS, name, partial(choices.set, "map"), _map_title),
        ]

    def demo_setup(self) -> Setup:
        if self._mode == "campaign":
            return CAMPAIGN_DEMO
        options = {"mode": self._mode, "wave": "9", "gold": "1100"}
        return Setup(self.services.choices.one_of("map", MAPS), options)


def _mode_title(mode: str) -> str:
    return translated(wording.MODES[mode])


def _map_title(name: str) -> str:
    return translated(N_(shipped_map(name).title))
