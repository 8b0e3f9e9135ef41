"""The level editor, and how other screens reach it."""

from collections.abc import Callable

from tilecade.logic.runner.level import Level
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui.screen import Screen


def new_editor(services: Services, level: Level | None = None, pack: str = "") -> Screen:
    """Without a level, it opens the last draft."""
    # With the solver, it is too much to import before the launcher's first frame.
    from tilecade.scenes.editor.screen import Editor
    from tilecade.scenes.runner.editor.adapter import RunnerEditorAdapter

    return Editor(RunnerEditorAdapter(services), level, pack)


def open_importer(services: Services, show_levels: Callable[[], None]) -> None:
    from tilecade.scenes.editor.importer import Importer
    from tilecade.scenes.runner.editor.adapter import RunnerEditorAdapter

    services.screens.push(Importer(RunnerEditorAdapter(services), show_levels))


def open_packs(services: Services) -> None:
    from tilecade.scenes.editor.screen import open_pack_list
    from tilecade.scenes.runner.editor.adapter import RunnerEditorAdapter

    open_pack_list(RunnerEditorAdapter(services))
