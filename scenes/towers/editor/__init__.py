"""Tower Defense in the editor."""

from typing import TYPE_CHECKING

from tilecade.scenes.core.services import Services

if TYPE_CHECKING:
    from tilecade.scenes.towers.editor.adapter import TowersEditorAdapter


def new_adapter(services: Services) -> "TowersEditorAdapter":
    # The launcher's first frame should not wait for this.
    from tilecade.scenes.towers.editor.adapter import TowersEditorAdapter

    return TowersEditorAdapter(services)
