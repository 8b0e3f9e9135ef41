"""Barrel Climb in the editor."""

from typing import TYPE_CHECKING

from tilecade.scenes.core.services import Services

if TYPE_CHECKING:
    from tilecade.scenes.climber.editor.adapter import ClimberEditorAdapter


def new_adapter(services: Services) -> "ClimberEditorAdapter":
    # The launcher's first frame should not wait for this.
    from tilecade.scenes.climber.editor.adapter import ClimberEditorAdapter

    return ClimberEditorAdapter(services)
