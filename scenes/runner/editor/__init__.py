"""The level editor, and the ways into it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tilecade.logic.runner.level import Level
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.cabinet import Cabinet
from tilecade.scenes.ui.widgets import Button

if TYPE_CHECKING:
    from tilecade.scenes.runner.editor.screen import Editor

MODERN_ONLY = "The editor is part of the modern profile. V changes the profile."


def open_editor(cabinet: Cabinet) -> "Editor":
    """With whatever was last being drawn."""
    # With the solver, it is too much to import before the launcher's first frame.
    from tilecade.scenes.runner.editor.screen import Editor

    editor = Editor(cabinet)
    cabinet.push(editor)
    return editor


def edit_level(cabinet: Cabinet, level: Level, pack: str) -> None:
    open_editor(cabinet).commands.open(level, pack)


def editor_button(text: str, profile: Profile, on_click: Callable[[], object]) -> Button:
    allowed = profile == "modern"
    return Button(text, on_click, enabled=allowed, tooltip="" if allowed else MODERN_ONLY)
