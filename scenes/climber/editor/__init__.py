"""Barrel Climb in the editor."""

from typing import TYPE_CHECKING

from tilecade.scenes.core.services import Services

if TYPE_CHECKING:
    from tilecade.scenes.climber.editor.adapter import ClimberAdapter


def new_adapter(services: Services) -> "ClimberAdapter":
    # The launcher's first frame should not wait for this.
    from tilecade.scenes.climber.editor.adapter import ClimberAdapter

    return ClimberAdapter(services)
