"""The level editor, and how other screens reach it."""

from tilecade.logic.runner.level import Level
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack


def new_editor(services: Services, level: Level | None = None, pack: str = "") -> Screen:
    """Without a level, it opens the last draft."""
    # With the solver, it is too much to import before the launcher's first frame.
    from tilecade.scenes.runner.editor.screen import Editor

    return Editor(services, level, pack)


class EndTest(Screen):
    """Opened over the play of a draft, it closes that play and so returns to the editor."""

    overlay = True

    def __init__(self, screens: ScreenStack) -> None:
        self._screens, self._play = screens, screens[-1]

    def update(self, seconds: float, on_top: bool) -> None:
        self._screens.pop_through(self._play)
