"""Asks before something that cannot be undone."""

from collections.abc import Callable

from tilecade.scenes.i18n import _, translated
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
        widgets, inside = layout.dialog(_("Are you sure?"), area, 260, 66)
        footer, inside = inside.cut_bottom(theme.ROW, 6)
        buttons = [
            Button("cancel", _("Cancel"), self._close),
            Button("confirm", translated(self._verb), self._confirm),
        ]
        question = Text(translated(self._question), inside, align="centre")
        return [*widgets, question, *layout.row(buttons, footer)]

    def _confirm(self) -> None:
        self._close()
        self._act()
