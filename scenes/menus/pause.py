"""The pause menu, and the banner shown while rewinding."""

from collections.abc import Callable, Sequence

from tilecade.logic.core.directions import Direction
from tilecade.models.core.colours import rgb
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Rect, Widget, heading, panel

_REWIND_TINT = rgb("#3050FF", 0.12)
_BAR_ROW = 24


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


class PauseBar(Pause):
    """Along the foot of the window, with nothing dimmed, so that the world can be studied."""

    def widgets(self, area: Rect) -> list[Widget]:
        count = len(self._buttons)
        per_row = count if area.width > area.height else 3
        lines = [self._buttons[start : start + per_row] for start in range(0, count, per_row)]
        bar = area.cut_bottom(len(lines) * _BAR_ROW)[0]
        widgets: list[Widget] = [Box(bar, theme.BACKGROUND, theme.GOLD)]
        for line, row in zip(lines, bar.middle(760, bar.height).rows(len(lines), 0), strict=True):
            widgets += layout.fitted_row(line, row.inset(3, 2), 2)
        return widgets

    def press(self, button: str, repeat: bool) -> bool:
        """Up and Down go through the buttons, as they do in the other pause menu."""
        direction = MENU_BUTTONS.get(button)
        if isinstance(direction, Direction) and direction.step[1]:
            keys = [each.key for each in self._buttons]
            index = keys.index(self.focus) if self.focus in keys else 0
            self.focus = keys[(index + direction.step[1]) % len(keys)]
            return True
        return super().press(button, repeat)


def pause_button(area: Rect, pause: Callable[[], None]) -> Button:
    return Button("pause", "II", pause, Rect(area.right - 23, 2, 20, 16))


def rewind_banner(area: Rect) -> list[Widget]:
    place = area.inset(0, 34).cut_top(22)[0].middle(110, 22)
    return [Box(area, _REWIND_TINT), panel(place), heading(_("<< REWIND"), place, theme.GOLD)]
