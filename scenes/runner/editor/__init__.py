"""The level editor, and how other screens reach it."""

from tilecade.logic.runner.level import Level
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui.screen import Screen


def new_editor(services: Services, level: Level | None = None, pack: str = "") -> Screen:
    """Without a level, it opens the last draft."""
    # With the solver, it is too much to import before the launcher's first frame.
    from tilecade.scenes.runner.editor.screen import Editor

    return Editor(services, level, pack)
