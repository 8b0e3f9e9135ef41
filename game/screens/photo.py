"""Photo mode: a free camera over a run that stands still, with no HUD."""

from dataclasses import replace

from direct.showbase.MessengerGlobal import messenger

from tilecade.game.input.camera_controls import CameraControls
from tilecade.game.screens.run_screen import RunScreen
from tilecade.game.shortcuts import SAVE_PHOTO
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget, panel

HELP_SECONDS = 6
PANEL_SIZE = (460, 62)


class PhotoMode(Screen):
    overlay = True
    hides_hud = True
    takes_menu_keys = False

    def __init__(self, shown: RunScreen) -> None:
        self._services, self._display = shown.services, shown.game.display
        self._orbit = shown.controller.renderer.camera.orbit
        self._pose_in_play = self._orbit.wanted
        self._orbit.wanted = replace(self._pose_in_play, freedom=1)
        self._controls = CameraControls(self._orbit, self._display)
        self._help_seconds: float = HELP_SECONDS

    def update(self, seconds: float, on_top: bool) -> None:
        self._controls.update(seconds)
        self._help_seconds -= seconds

    def widgets(self, area: Rect) -> list[Widget]:
        """The help shows at first, while the mouse moves, and after a button that does nothing."""
        if self._help_seconds <= 0 and not self._display.cursor.visible:
            return []
        width, height = PANEL_SIZE
        place = area.inset(4).cut_bottom(height)[0].middle(min(width, area.width), height)
        foot, words = place.inset(5).cut_bottom(18)
        buttons = [
            Button("take", _("Take the photo"), self._take),
            Button("reset", _("Reset the camera"), self._orbit.reset),
            Button("view", _("2D / 2.5D"), self._display.switch_view),
            Button("close", _("Close"), self._services.screens.pop),
        ]
        return [panel(place), Text(self._help(), words, align="centre"), *layout.row(buttons, foot)]

    def press(self, button: str, repeat: bool) -> bool:
        actions = self._services.bindings.actions_of(button)
        names = {MENU_BUTTONS.get(button), *(action.name for action in actions)}
        if self._controls.press(button) or repeat:
            return True
        if names & {"back", "pause"}:
            self._services.screens.pop()
        elif names & {"accept", "screenshot"}:
            self._take()
        else:
            if "view" not in names:
                self._help_seconds = HELP_SECONDS
            return False
        return True

    def release(self, button: str) -> None:
        self._controls.release(button)

    def close(self) -> None:
        self._orbit.wanted = self._pose_in_play

    def _take(self) -> None:
        messenger.send(SAVE_PHOTO)

    def _help(self) -> str:
        bindings = self._services.bindings
        if bindings.using_pad:
            return _(
                "The right stick turns, the left stick slides, LB and RB zoom and RS click resets. "
                "A takes the photo, and B closes."
            )
        slide, zoom, reset = (" ".join(map(bindings.devices.label, k)) for k in ("wasd", "qe", "r"))
        return _(
            "Arrows or a drag turn, {slide} or a right drag slide, {zoom} or the wheel zoom, and "
            "{reset} resets. Enter takes the photo, and Esc closes.",
            slide=slide,
            zoom=zoom,
            reset=reset,
        )
