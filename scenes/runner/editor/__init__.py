"""The level editor, and the ways into it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tilecade.logic.runner.level import Level
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui.widgets import Button

if TYPE_CHECKING:
    from tilecade.scenes.runner.editor.screen import Editor

MODERN_ONLY = "The editor is part of the modern profile. V changes the profile."


def open_editor(services: Services) -> "Editor":
    """With whatever was last being drawn."""
    # With the solver, it is too much to import before the launcher's first frame.
    from tilecade.scenes.runner.editor.screen import Editor

    editor = Editor(services)
    services.screens.push(editor)
    return editor


def edit_level(services: Services, level: Level, pack: str) -> None:
    open_editor(services).commands.open(level, pack)


def editor_button(text: str, profile: Profile, on_click: Callable[[], object]) -> Button:
    allowed = profile == "modern"
    return Button(text, text, on_click, enabled=allowed, tooltip="" if allowed else MODERN_ONLY)
