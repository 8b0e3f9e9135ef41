"""Asks before something that cannot be undone."""

from collections.abc import Callable

from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget


class Confirm(Screen):
    overlay = True

    def __init__(
        self, question: str, verb: str, act: Callable[[], object], close: Callable[[], None]
    ) -> None:
        self._question, self._verb, self._act, self._close = question, verb, act, close

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog("Are you sure?", area, 260, 66)
        foot, inside = inside.cut_bottom(theme.ROW, 6)
        buttons = [
            Button("cancel", "Cancel", self._close),
            Button(self._verb, self._verb, self._confirm),
        ]
        return [*widgets, Text(self._question, inside, align="centre"), *layout.row(buttons, foot)]

    def _confirm(self) -> None:
        self._close()
        self._act()
