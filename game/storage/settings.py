"""The settings file."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from tilecade.game.storage.json_files import json_file
from tilecade.game.storage.versioned import VersionedFile
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core import codec
from tilecade.logic.core.messages import N_
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.settings import Quality, Settings

FORMAT = 1
CHECK_SECONDS = 0.5
MAX_NAMED_ERRORS = 3


class SettingsFile:
    """With no folder the settings are the defaults, and are not kept."""

    def __init__(
        self, folder: Path | None, view: View | None = None, quality: Quality | None = None
    ) -> None:
        #: Messages for the player, from this and every other stored file.
        self.notices: list[str] = []
        self.writer = BackgroundWriter(self.notices.append)
        self._file = folder and json_file(
            folder / "settings.json", Settings, FORMAT, self.notices.append, read=self._read
        )
        self.settings = (self._file and self._file.load()) or Settings()
        self._saved = codec.clone(self.settings)
        self._missed_file = bool(self._file and self._file.unreadable)
        # A view that the command line asked for is not stored as the player's choice.
        self._view_is_temporary = view is not None
        self.settings.view = view or self.settings.view
        # Nor is such a quality, until the player picks another.
        self._temporary_quality = quality
        self.settings.quality = quality or self.settings.quality
        self._waited = 0.0

    def keep_view(self) -> None:
        self._view_is_temporary = False

    def save_if_changed(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= CHECK_SECONDS:
            self._waited = 0
            self.save()

    def save(self) -> None:
        current, file = codec.clone(self.settings), self._file
        if self._view_is_temporary:
            current.view = self._saved.view
        if current.quality is self._temporary_quality:
            current.quality = self._saved.quality
        else:
            self._temporary_quality = None
        if file and current != self._saved:
            self._saved = current
            self.writer.submit(partial(self._write, file, current), file.path)

    def _write(self, file: VersionedFile[Settings], current: Settings) -> None:
        if self._missed_file and (stored := file.load()):
            # Play began with the defaults, and only changes to those may replace what is stored.
            defaults = structs.asdict(Settings())
            changes = {k: new for k, new in structs.asdict(current).items() if new != defaults[k]}
            current = structs.replace(stored, **changes)
        file.save(current)

    def _read(self, data: bytes) -> Settings:
        """A bad value takes its default, and costs no other."""
        values = msgspec.json.decode(data, type=dict[str, Any])
        errors = list(_drop_bad_values(values))
        message = N_("In settings.json, {name} was not used: {cause}")
        for name, cause in errors[:MAX_NAMED_ERRORS]:
            self.notices.append(message.with_params(name=name[:60], cause=cause[:100]))
        return msgspec.convert(values, Settings)


def _drop_bad_values(
    values: dict[str, Any], within: tuple[str, ...] = ()
) -> Iterator[tuple[str, str]]:
    """Yields the dotted name of each value that it removes, and what was wrong."""
    for key, value in list(values.items()):
        path = (*within, key)
        if not (cause := _fault(path, value)):
            continue
        if isinstance(value, dict) and not _fault(path, {}):
            yield from _drop_bad_values(value, path)
            if value:
                continue
        else:
            yield ".".join(path), cause
        del values[key]


def _fault(path: tuple[str, ...], value: object) -> str:
    """What is wrong with settings that hold only this value."""
    for key in reversed(path):
        value = {key: value}
    try:
        msgspec.convert(value, Settings)
    except msgspec.ValidationError as error:
        return str(error).partition(" - at `")[0]
    return ""
