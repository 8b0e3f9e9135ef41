"""Asks before something that cannot be undone."""

from collections.abc import Callable
from functools import partial

from tilecade.logic.core.messages import N_
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

# A button's label, and what it does.
Answer = tuple[str, Callable[[], object]]


class Confirm(Screen):
    """`instead` is a third answer, between Cancel and `verb`."""

    overlay = True
    _title: str = N_("Are you sure?")

    def __init__(
        self,
        question: str,
        verb: str,
        act: Callable[[], object],
        close: Callable[[], None],
        instead: Answer | None = None,
    ) -> None:
        self._question, self._close = question, close
        self._answers = ({"instead": instead} if instead else {}) | {"confirm": (verb, act)}

    def widgets(self, area: Rect) -> list[Widget]:
        size = (260, 66) if len(self._answers) == 1 else (340, 80)
        widgets, inside = layout.dialog(translated(self._title), area, *size)
        footer, inside = inside.cut_bottom(theme.ROW, 6)
        buttons = [Button("cancel", _("Cancel"), self._close)] + [
            Button(key, translated(label), partial(self._answer, act))
            for key, (label, act) in self._answers.items()
        ]
        question = Text(translated(self._question), inside, align="centre")
        return [*widgets, question, *layout.row(buttons, footer)]

    def _answer(self, act: Callable[[], object]) -> None:
        self._close()
        act()


class SaveFailed(Confirm):
    _title = N_("Not saved")
    focus = "instead"


def save_then(screens: ScreenStack, save: Callable[[], str], go_on: Callable[[], object]) -> None:
    """`save` returns why it failed, if it did. The player then chooses whether to go on."""
    if isinstance(screens[-1], SaveFailed):
        screens.pop()
    if cause := save():
        question = N_("Your latest play could not be saved. {cause}", cause=cause)
        again = N_("Try again"), partial(save_then, screens, save, go_on)
        screens.push(SaveFailed(question, N_("Leave unsaved"), go_on, screens.pop, again))
    else:
        go_on()
