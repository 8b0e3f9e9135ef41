"""The level editor, and the ways into it."""

from collections.abc import Callable

from logic.runner.level import Level
from logic.runner.state import Profile
from scenes.core.cabinet import Cabinet
from scenes.runner.editor.screen import Editor
from scenes.ui.widgets import Button

MODERN_ONLY = "The editor is part of the modern profile. V changes the profile."


def open_editor(cabinet: Cabinet) -> Editor:
    """With whatever was last being drawn."""
    editor = Editor(cabinet)
    cabinet.push(editor)
    return editor


def edit_level(cabinet: Cabinet, level: Level, pack: str) -> None:
    open_editor(cabinet).open(level, pack)


def editor_button(text: str, profile: Profile, on_click: Callable[[], object]) -> Button:
    allowed = profile == "modern"
    return Button(text, on_click, enabled=allowed, tooltip="" if allowed else MODERN_ONLY)
