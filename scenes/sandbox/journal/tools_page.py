"""The journal's page for creative play: tools, flight, the clock, zoom and blueprint files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tilecade.levels.sandbox.blueprint_files import (
    blueprint_name,
    blueprint_paths,
    read_blueprint,
    save_blueprint,
)
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.player.creative import clipboard_command, clipboard_of
from tilecade.logic.sandbox.state import State
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.sandbox.camera import ZOOMS, Camera
from tilecade.scenes.sandbox.controls.toolbox import TOOLS, Toolbox
from tilecade.scenes.sandbox.panels.slots import LABEL_HEIGHT, label
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget

BLUEPRINTS_PER_PAGE = 5

_TIMES = {"dawn": N_("Dawn"), "noon": N_("Noon"), "dusk": N_("Dusk"), "midnight": N_("Midnight")}
_ZOOM_NAMES = dict(zip(ZOOMS, (N_("Far"), N_("Normal"), N_("Near")), strict=True))


class ToolsPage:
    def __init__(
        self,
        context: Context,
        state: State,
        toolbox: Toolbox,
        camera: Camera,
        close: Callable[[], None],
    ) -> None:
        self._context, self._state, self._toolbox = context, state, toolbox
        self._camera, self._close = camera, close
        self._pager, self._name = layout.Pager(), ""
        self._paths: list[Path] = []

    def refresh(self) -> None:
        self._paths = blueprint_paths(self._context.folder)

    def widgets(self, inside: Rect) -> list[Widget]:
        left, right = inside.columns(2, 16) if inside.width > inside.height else inside.rows(2, 8)
        return _rows(_("Tools"), self._tools(), left) + self._blueprints(right)

    def _tools(self) -> list[list[Control]]:
        state, send = self._state, self._context.send
        tools: list[Control] = [
            Button(tool, translated(name), partial(self._pick_up, tool))
            for tool, name in TOOLS.items()
        ]
        undo = Button("undo", _("Undo"), partial(send, command("undo")), value=str(len(state.undo)))
        return [
            tools[:2],
            tools[2:4],
            tools[4:],
            [undo],
            [
                layout.toggle(
                    "hover", _("Hover"), state.player.hovering, lambda on: send(command("hover"))
                )
            ],
            [
                layout.choice(
                    "zoom",
                    _("Zoom"),
                    ZOOMS,
                    self._camera.zoom,
                    partial(setattr, self._camera, "zoom"),
                    lambda zoom: translated(_ZOOM_NAMES[zoom]),
                )
            ],
            [
                layout.toggle(
                    "clock",
                    _("Time passes"),
                    not state.clock_stopped,
                    lambda on: send(command("time", "go" if on else "stop")),
                )
            ],
            [
                Button(time, translated(name), partial(self._set_time, time))
                for time, name in _TIMES.items()
            ],
        ]

    def _blueprints(self, rect: Rect) -> list[Widget]:
        taken = self._name.strip().casefold() in (
            blueprint_name(path).casefold() for path in self._paths
        )
        save = Button(
            "save",
            _("Replace the saved one") if taken else _("Save what is copied"),
            self._save,
            enabled=bool(self._state.clipboard),
            tooltip=_("Copy part of the world, and it can be saved as a file to share."),
        )
        files: list[list[Control]] = [
            [
                Button(
                    f"load {path.name}",
                    blueprint_name(path),
                    partial(self._load, path),
                    value=_("Load"),
                )
            ]
            for path in self._pager.page_of(self._paths, BLUEPRINTS_PER_PAGE)
        ]
        name = Field("name", self._name, partial(setattr, self, "_name"), label=_("Name"))
        widgets = _rows(_("Blueprints"), [[name], [save], *files, [*self._pager.buttons()]], rect)
        if not self._paths:
            words = _(
                "Blueprints that you save, or put in {folder}, are listed here.",
                folder=self._context.folder / "blueprints",
            )
            widgets.append(Text(words, rect.cut_top(76)[1], theme.MUTED, 10, from_top=True))
        return widgets

    def _pick_up(self, tool: str) -> None:
        self._toolbox.tool = ""
        self._toolbox.choose(tool)
        if self._toolbox.tool:
            self._close()

    def _set_time(self, time: str) -> None:
        self._context.send(command("time", time))
        self._close()

    def _save(self) -> None:
        blueprint, name = clipboard_of(self._state), self._name.strip()
        if not (blueprint and name):
            self._context.toast(_("Give the blueprint a name"))
            return
        try:
            path = save_blueprint(self._context.folder, name, blueprint)
        except BadInput as error:
            self._context.toast(error.message)
        else:
            self._context.toast(_("Saved as {path}", path=path))
            self.refresh()

    def _load(self, path: Path) -> None:
        try:
            events = self._context.send(clipboard_command(read_blueprint(path)))
        except BadInput as error:
            self._context.toast(error.message)
        else:
            if all(event.kind != CommonEvent.REFUSED for event in events):
                self._pick_up("paste")


def _rows(title: str, rows: list[list[Control]], rect: Rect) -> list[Widget]:
    top, rest = rect.cut_top(LABEL_HEIGHT)
    widgets: list[Widget] = [label(title, top)]
    for controls in filter(None, rows):
        place, rest = rest.cut_top(theme.ROW, theme.GAP)
        widgets += layout.row(controls, place)
    return widgets
