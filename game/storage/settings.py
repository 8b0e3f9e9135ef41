"""The settings file."""

from pathlib import Path

from tilecade.game.storage.json_files import json_file
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core import codec
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.settings import Settings

FORMAT = 1
CHECK_SECONDS = 0.5


class SettingsFile:
    """With no folder the settings are the defaults, and are not kept."""

    def __init__(self, folder: Path | None, view: View | None = None) -> None:
        #: Messages for the player, from this and every other stored file.
        self.notices: list[str] = []
        self.writer = BackgroundWriter(self.notices.append)
        self._file = folder and json_file(
            folder / "settings.json", Settings, FORMAT, self.notices.append
        )
        self.settings = (self._file and self._file.load()) or Settings()
        self._saved = codec.clone(self.settings)
        # A view that the command line asked for is not stored as the player's choice.
        self._view_is_temporary = view is not None
        self.settings.view = view or self.settings.view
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
        if file and current != self._saved:
            self._saved = current
            self.writer.submit(lambda: file.save(current))
