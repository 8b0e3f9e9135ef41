"""The buttons by which a game's title screen reaches the editor."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.widgets import Button

if TYPE_CHECKING:
    from tilecade.scenes.editor.adapter import EditorAdapter


def editor_buttons(
    services: Services, new_adapter: "Callable[[Services], EditorAdapter[Any]]"
) -> list[Button]:
    """The editor is imported only on a press, so the launcher's first frame need not wait."""

    def open_editor() -> None:
        from tilecade.scenes.editor.screen import Editor

        services.screens.push(Editor(new_adapter(services)))

    def open_packs() -> None:
        from tilecade.scenes.editor.screen import open_pack_list

        open_pack_list(new_adapter(services))

    return [
        Button("editor", _("Editor"), open_editor),
        Button("your-levels", _("Your levels"), open_packs),
    ]
