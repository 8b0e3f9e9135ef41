"""One game's save, replays and records."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tilecade.game.storage.records import Records, RecordStore
from tilecade.game.storage.replays import (
    SUFFIX,
    Replay,
    Summary,
    decode_replay,
    encode_replay,
    read_replay,
    read_summary,
)
from tilecade.game.storage.versioned import VersionedFile
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput


class SaveStore:
    def __init__(
        self, folder: Path, writer: BackgroundWriter, notify: Callable[[str], None]
    ) -> None:
        self.folder, self._writer, self.notify = folder, writer, notify
        self._save = VersionedFile(folder / "continue.save", encode_replay, decode_replay, notify)
        self.has_save = self._save.exists()

    @property
    def records(self) -> Records:
        return self._record_store.records

    def change_records(self, change: Callable[[Records], None]) -> None:
        self._record_store.change(change)

    def load_save(self) -> Replay | None:
        self._writer.wait()
        save = self._save.load()
        self.has_save = save is not None
        return save

    def write_save(self, replay: Replay) -> None:
        self.has_save = True
        self._writer.submit(lambda: self._save.save(replay))

    def delete_save(self) -> None:
        self.has_save = False
        self._writer.submit(self._save.delete)

    def write_replay(self, replay: Replay) -> None:
        path = self.replay_path(replay.summary.run)
        self._writer.submit(lambda: write_atomically(path, encode_replay(replay)))

    def load_replay(self, path: Path) -> Replay:
        self._writer.wait()
        return read_replay(path)

    def delete_replay(self, path: Path) -> None:
        self._writer.submit(path.unlink)

    def replay_path(self, run: str) -> Path:
        # The name may come from a file that someone else made.
        name = "".join(letter for letter in run if letter.isalnum() or letter == "-")[:64]
        return self.folder / "replays" / f"{name}{SUFFIX}"

    def replays(self) -> list[tuple[Path, Summary]]:
        """The newest first. Files that cannot be read are left out, and left alone."""
        self._writer.wait()
        found = []
        for path in (self.folder / "replays").glob(f"*{SUFFIX}"):
            with suppress(BadInput, OSError):
                found.append((path, read_summary(path)))
        return sorted(found, key=lambda each: (each[1].date, each[0].name), reverse=True)

    @cached_property
    def _record_store(self) -> RecordStore:
        return RecordStore(self.folder, self._writer, self.notify)
