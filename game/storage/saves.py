"""One game's saves, replays and records."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tilecade.game.storage.ghosts import GhostStore
from tilecade.game.storage.records import Records, RecordStore
from tilecade.game.storage.replays import (
    SUFFIX,
    Replay,
    Summary,
    encode_replay,
    read_replay,
    read_summary,
)
from tilecade.game.storage.slots import DEFAULT_SLOT, Slots
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.levels.files import files_in, retrying
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup


class SaveStore:
    def __init__(
        self,
        folder: Path,
        writer: BackgroundWriter,
        notify: Callable[[str], None],
        slot_of: Callable[[Setup], str] = lambda setup: DEFAULT_SLOT,
    ) -> None:
        self.folder, self._writer, self.notify = folder, writer, notify
        self.slots = Slots(folder, writer, notify, slot_of, self._archive)
        self.ghosts = GhostStore(folder / "ghosts", writer, notify)

    @property
    def records(self) -> Records:
        return self._record_store.records

    def change_records(self, change: Callable[[Records], None]) -> None:
        self._record_store.change(change)

    def load_save(self, slot: str | None = None) -> Replay | None:
        """With no slot, the run that was played last."""
        latest = next(reversed(self.slots.waiting), DEFAULT_SLOT)
        return self.slots.load(latest if slot is None else slot)

    def write_save(self, replay: Replay, slot: str = DEFAULT_SLOT) -> None:
        self.slots.write(slot, replay)

    def retire(self, replay: Replay, slot: str) -> None:
        """Keep a run that has ended as a replay, and free its slot."""
        name = replay.summary.run
        self.write_replay(replay)
        self.slots.clear(slot, lambda run: run == name and self.replay_path(run).exists())

    def write_replay(self, replay: Replay) -> None:
        self._writer.submit(lambda: self._archive(replay), self.replay_path(replay.summary.run))

    def flush(self) -> str:
        """Wait for the disk. Returns why something could not be saved, if so."""
        return self._writer.flush()

    def load_replay(self, path: Path) -> Replay:
        self._writer.wait()
        return read_replay(path)

    def delete_replay(self, path: Path) -> None:
        self._writer.submit(lambda: retrying(lambda: path.unlink(missing_ok=True)), path)

    def replay_path(self, run: str) -> Path:
        # The name may come from a file that someone else made.
        name = "".join(letter for letter in run if letter.isalnum() or letter == "-")[:64]
        return self.folder / "replays" / f"{name}{SUFFIX}"

    def replays(self) -> list[tuple[Path, Summary]]:
        """The newest first. Files that cannot be read are left out, and left alone."""
        self._writer.wait()
        found = []
        for path in files_in(self.folder / "replays", f"*{SUFFIX}"):
            with suppress(BadInput, OSError):
                found.append((path, read_summary(path)))
        return sorted(found, key=lambda each: (each[1].date, each[0].name), reverse=True)

    def _archive(self, replay: Replay) -> None:
        if not replay.recording.points_to_world:
            write_atomically(self.replay_path(replay.summary.run), encode_replay(replay))

    @cached_property
    def _record_store(self) -> RecordStore:
        return RecordStore(self.folder, self._writer, self.notify)
