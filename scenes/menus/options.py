"""Picture, sound and accessibility."""

from collections.abc import Sequence
from functools import partial

from tilecade.scenes.core.picture import View
from tilecade.scenes.core.services import Display, Services
from tilecade.scenes.core.settings import SLOWEST_PERCENT, VOLUME_STEPS, Quality, Settings, Volume
from tilecade.scenes.i18n import _, current_language, language_name
from tilecade.scenes.i18n.languages import available_languages, use_language
from tilecade.scenes.menus.rebinding import Rebinding
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Rect, Widget

_VIEW_LABELS = {View.CARDS: "2D", View.MESHES: "2.5D"}


class OptionsScreen(Screen):
    overlay = True

    def __init__(
        self,
        settings: Settings,
        display: Display,
        screens: ScreenStack,
        games: Sequence[Services],
    ) -> None:
        self._settings, self._display, self._screens = settings, display, screens
        self._games, self._languages = games, available_languages()

    def widgets(self, area: Rect) -> list[Widget]:
        screens = self._screens
        controls = [
            *_language(self._settings, self._languages),
            *self._picture(),
            *self._sound(),
            *self._accessibility(),
            Button(
                "controls", _("Controls"), lambda: screens.push(Rebinding(self._games, screens.pop))
            ),
            Button("back", _("Back"), screens.pop),
        ]
        return layout.menu(_("Options"), controls, area, 300)

    def _picture(self) -> list[Button]:
        settings, display = self._settings, self._display
        return [
            layout.choice(
                "view",
                _("View"),
                list(View),
                settings.view,
                lambda view: display.switch_view(),
                _VIEW_LABELS.__getitem__,
            ),
            layout.choice(
                "quality",
                _("Quality"),
                list(Quality),
                settings.quality,
                partial(setattr, settings, "quality"),
                _quality_label,
                _("Lit adds shadows and lamps to 2.5D, and needs a graphics card."),
            ),
            layout.toggle(
                "fullscreen",
                _("Fullscreen"),
                display.fullscreen,
                lambda on: display.switch_fullscreen(),
            ),
        ]

    def _sound(self) -> list[Button]:
        settings = self._settings
        return [
            layout.toggle(
                "sound",
                _("Sound"),
                not settings.muted,
                lambda on: setattr(settings, "muted", not on),
            ),
            Button(
                "restart-sound",
                _("Restart the sound"),
                self._games[0].audio.restart,
                tooltip=_("Use this if the sound has not followed your headphones."),
            ),
            _volume("music", _("Music"), settings.music),
            _volume("effects", _("Effects"), settings.effects),
        ]

    def _accessibility(self) -> list[Button]:
        settings = self._settings
        return [
            layout.choice(
                "speed",
                _("Game speed"),
                range(SLOWEST_PERCENT, 101, 10),
                settings.speed_percent,
                partial(setattr, settings, "speed_percent"),
                lambda percent: _("{percent}%", percent=percent),
                _("A slowed run goes on a separate scoreboard, marked as assisted."),
            ),
            _switch(settings, "ghosts", _("Ghost of your best run")),
            _switch(settings, "reduced_motion", _("Less shake and flash")),
            _switch(settings, "large_text", _("Larger text")),
        ]


def _switch(settings: Settings, name: str, label: str) -> Button:
    key, choose = name.replace("_", "-"), partial(setattr, settings, name)
    return layout.toggle(key, label, getattr(settings, name), choose)


def _quality_label(quality: Quality) -> str:
    return {Quality.AUTO: _("Auto"), Quality.PLAIN: _("Plain"), Quality.LIT: _("Lit")}[quality]


def _language(settings: Settings, languages: Sequence[str]) -> list[Button]:
    """No row while English is the only language."""

    def choose(language: str) -> None:
        settings.language = language
        use_language(language)

    row = layout.choice(
        "language",
        _("Language"),
        languages,
        current_language(),
        choose,
        lambda code: language_name(),
    )
    return [row] if len(languages) > 1 else []


def _volume(key: str, label: str, volume: Volume) -> Button:
    return Button(
        key,
        label,
        value=_("Muted") if volume.muted else "",
        level=0 if volume.muted else volume.level / VOLUME_STEPS,
        on_adjust=volume.adjust,
        on_slide=lambda fraction: volume.adjust(round(fraction * VOLUME_STEPS) - volume.level),
    )
