"""The pause menu, and the banner shown while rewinding."""

from collections.abc import Callable, Sequence

from tilecade.models.core.colours import rgb
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Rect, Widget, heading, panel

_REWIND_TINT = rgb("#3050FF", 0.12)


class Pause(Screen):
    overlay = True

    def __init__(
        self, buttons: Sequence[Button], resume: Callable[[], None], bindings: Bindings
    ) -> None:
        self._buttons, self._resume, self._bindings = buttons, resume, bindings

    def widgets(self, area: Rect) -> list[Widget]:
        return layout.menu(_("Paused"), self._buttons, area, 180)

    def press(self, button: str, repeat: bool) -> bool:
        """Any button that pauses also resumes."""
        pausing = any(action.pauses for action in self._bindings.actions_of(button))
        if pausing and not repeat:
            self._resume()
        return pausing

    def back(self) -> bool:
        self._resume()
        return True


def pause_button(area: Rect, pause: Callable[[], None]) -> Button:
    return Button("pause", "II", pause, Rect(area.right - 23, 2, 20, 16))


def rewind_banner(area: Rect) -> list[Widget]:
    place = area.inset(0, 34).cut_top(22)[0].middle(110, 22)
    return [Box(area, _REWIND_TINT), panel(place), heading(_("<< REWIND"), place, theme.GOLD)]
