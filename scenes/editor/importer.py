"""Importing level files from the menu: a list of folders and files, then the result."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic

from tilecade.levels.editing.importing import ImportResult, import_files
from tilecade.levels.editing.level_file import L
from tilecade.levels.editing.packs import Pack
from tilecade.levels.files import natural_order
from tilecade.models.editor_icons import tool_icon
from tilecade.scenes.editor.adapter import EditorAdapter
from tilecade.scenes.i18n import _, ngettext, pgettext, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Field, Rect, Text, Widget

ROWS, COLUMNS = 7, 2
MAX_LINES = 6


class Importer(Screen, Generic[L]):
    overlay = True

    def __init__(self, adapter: EditorAdapter[L], show_levels: Callable[[], None]) -> None:
        self._adapter, services = adapter, adapter.services
        self._services, self._show_levels = services, show_levels
        self._pager = layout.Pager()
        self._folders: list[Path] = []
        self._files: list[Path] = []
        self._folder = Path.home()
        if not self._enter(Path(services.choices.get("import-folder", str(self._folder)))):
            self._enter(self._folder)

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(_("Import levels"), area, 500, 268)
        formats, inside = inside.cut_top(24, 4)
        top, inside = inside.cut_top(theme.ROW, 6)
        up, place = top.cut_left(50, theme.GAP)
        footer, inside = inside.cut_bottom(theme.ROW, 6)
        cells = [cell for column in inside.columns(COLUMNS) for cell in column.rows(ROWS)]
        shown = self._pager.page_of([*self._folders, *self._files], len(cells))
        widgets += [self._path_button(path, cell) for path, cell in zip(shown, cells, strict=False)]
        if not shown:
            widgets.append(Text(_("No level files here."), inside, theme.MUTED, align="centre"))
        controls = self._pager.buttons()
        if len(self._files) > 1:
            everything = partial(self._import, self._files)
            label = ngettext("Import all {n} file", "Import all {n} files", len(self._files))
            controls.append(Button("import-all", label, everything))
        controls.append(Button("back", _("Back"), self._services.screens.pop))
        return [
            *widgets,
            Text(translated(self._adapter.formats), formats, theme.MUTED, 10),
            Button("up", pgettext("folder", "Up"), partial(self._enter, self._folder.parent), up),
            Field("path", str(self._folder), self._go_to, place, max_length=1000),
            *layout.row(controls, footer),
        ]

    def _path_button(self, path: Path, rect: Rect) -> Button:
        key = f"entry {path.name}"
        if path in self._folders:
            return Button(key, path.name, partial(self._enter, path), rect, tool_icon("folder"))
        return Button(key, path.name, partial(self._import, [path]), rect, tool_icon("file"))

    def _go_to(self, typed: str) -> None:
        if self._adapter.kind.is_link(typed):
            self._import([Path(typed)])
            return
        typed = typed.strip("\"'")  # as a file manager copies a path
        path = Path.home() / typed[2:] if typed.startswith("~/") else self._folder / typed
        if path != self._folder:
            self._enter(path)

    def _enter(self, path: Path) -> bool:
        """A file's path lists just that file, whatever its name ends in."""
        try:
            folder = path.parent if path.is_file() else path
            with os.scandir(folder) as entries:
                seen = [each for each in entries if not each.name.startswith(".")]
            folders = [Path(each) for each in seen if each.is_dir()]
            files = [Path(each) for each in seen if each.is_file()]
        except OSError as error:
            self._services.toast(f"{path}: {error.strerror}")
            return False
        files = [file for file in files if file.suffix.lower() in self._adapter.kind.suffixes]
        if folder != path:
            folders, files = [], [path]
        self._folder, self._pager.page, self.focus = folder.resolve(), 0, ""
        self._folders = sorted(folders, key=natural_order)
        self._files = sorted(files, key=natural_order)
        return True

    def _import(self, paths: Sequence[Path]) -> None:
        imported = import_files(paths, self._adapter.packs)
        self._services.choices.set("import-folder", self._folder)
        if imported.packs:
            self._services.choices.set("set", imported.packs[0].name)
        self._services.audio.play(self._adapter.sounds.saved if imported.packs else "refused")
        self._services.screens.push(
            _ResultDialog(imported, self._folder, self._services.screens.pop, self._finish)
        )

    def _finish(self) -> None:
        self._services.screens.pop()
        self._services.screens.pop()
        self._show_levels()


class _ResultDialog(Screen):
    overlay = True

    def __init__(
        self,
        imported: ImportResult[L],
        folder: Path,
        close: Callable[[], None],
        show: Callable[[], None],
    ) -> None:
        self._title = _("Imported") if imported.packs else _("Nothing imported")
        self._lines = [(_summary(pack), theme.GOOD) for pack in imported.packs]
        for error in imported.errors:
            reason = translated(error.message).replace(f"{folder}{os.sep}", "", 1)
            self._lines.append((_("Left out {reason}", reason=reason), theme.BAD))
        for notice in imported.notices:
            self._lines.append((translated(notice).replace(f"{folder}{os.sep}", "", 1), theme.GOLD))
        self._buttons = (
            [Button("see-the-levels", _("See the levels"), show)] if imported.packs else []
        )
        self._buttons.append(Button("back", _("Back"), close))
        self._pager = layout.Pager()

    def widgets(self, area: Rect) -> list[Widget]:
        rows = min(MAX_LINES, len(self._lines))
        height = min(56 * rows, 28 * MAX_LINES) + theme.ROW + 6
        widgets, inside = layout.dialog(self._title, area, 440, height)
        footer, inside = inside.cut_bottom(theme.ROW, 6)
        lines = zip(self._pager.page_of(self._lines, rows), inside.rows(rows, 0), strict=False)
        widgets += [Text(text, place, colour, 10) for (text, colour), place in lines]
        return widgets + layout.row([*self._buttons, *self._pager.buttons()], footer)


def _summary(pack: Pack[L]) -> str:
    return ngettext("{pack}: {n} level", "{pack}: {n} levels", len(pack.levels), pack=pack.title)
