"""Barrel Climb in the editor, and how the title screen reaches it."""

from functools import partial

from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.widgets import Button


def editor_buttons(services: Services) -> list[Button]:
    return [
        Button("editor", _("Editor"), partial(_open, services, packs=False)),
        Button("your-levels", _("Your levels"), partial(_open, services, packs=True)),
    ]


def _open(services: Services, packs: bool) -> None:
    # The launcher's first frame should not wait for these.
    from tilecade.scenes.climber.editor.adapter import ClimberAdapter
    from tilecade.scenes.editor.screen import Editor, open_pack_list

    adapter = ClimberAdapter(services)
    if packs:
        open_pack_list(adapter)
    else:
        services.screens.push(Editor(adapter))
