"""One game's save, replays and records."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tilecade.game.storage.kept import KeptFile
from tilecade.game.storage.records import RecordBook
from tilecade.game.storage.replays import (
    SUFFIX,
    Replay,
    Summary,
    decode_replay,
    encode_replay,
    read_summary,
)
from tilecade.game.storage.writer import Writer
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput


class Shelf:
    def __init__(self, folder: Path, writer: Writer, notify: Callable[[str], None]) -> None:
        self.folder, self._writer = folder, writer
        self.book = RecordBook(folder, writer, notify)
        self._save = KeptFile(folder / "continue.save", encode_replay, decode_replay, notify)
        self.has_save = self._save.exists()

    def load_save(self) -> Replay | None:
        self._writer.wait()
        save = self._save.load()
        self.has_save = save is not None
        return save

    def keep_save(self, replay: Replay) -> None:
        self.has_save = True
        self._writer.submit(lambda: self._save.save(replay))

    def drop_save(self) -> None:
        self.has_save = False
        self._writer.submit(self._save.delete)

    def keep_replay(self, replay: Replay) -> None:
        path = self.replay_path(replay.summary.run)
        self._writer.submit(lambda: write_atomically(path, encode_replay(replay)))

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
