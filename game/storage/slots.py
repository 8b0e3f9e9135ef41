"""The runs that are waiting to be continued: a file for each slot."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tilecade.game.storage.replays import (
    Replay,
    Summary,
    decode_replay,
    encode_replay,
    read_summary,
)
from tilecade.game.storage.versioned import NotSaved, VersionedFile
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup

# The slot of a game's default setup, whose file is `continue.save`.
DEFAULT_SLOT = ""
# Every game has these two, so that such runs leave the others alone.
PRACTICE_SLOT, TAKEN_OVER_SLOT = "practice", "taken-over"

_FILE_NAME = re.compile(r"continue(?:-([a-z0-9-]+))?\.save(?:\.bak)?")


class Waiting(NamedTuple):
    summary: Summary
    setup: Setup


def slot_name(text: str) -> str:
    """An id, which may hold a pack's name, in a form that every file system keeps apart."""
    safe = re.sub(r"[^a-z0-9-]+", "-", text)[:40]
    return safe if safe == text else f"{safe}-{zlib.crc32(ascii(text).encode()):08x}"


class Slots:
    """A run never leaves its slot before `archive` has kept it as a replay."""

    def __init__(
        self,
        folder: Path,
        writer: BackgroundWriter,
        notify: Callable[[str], None],
        slot_of: Callable[[Setup], str],
        archive: Callable[[Replay], None],
    ) -> None:
        self._folder, self._writer, self._notify = folder, writer, notify
        self._slot_of, self._archive = slot_of, archive
        self._files: dict[str, VersionedFile[Replay]] = {}

    @cached_property
    def waiting(self) -> dict[str, Waiting]:
        """By slot, with the last played last."""
        self._writer.wait()
        found = {}
        for slot in self._slots_on_disk():
            if save := self._file(slot).load():
                place = self._move_to_own_slot(save) if slot == DEFAULT_SLOT else slot
                found[place] = Waiting(save.summary, save.recording.setup)
        return found

    def load(self, slot: str) -> Replay | None:
        self._writer.flush()
        file = self._file(slot)
        was_unreadable, save = file.unreadable, file.load()
        if was_unreadable and file.unreadable:
            self._notify(file.unreadable)
        if save is None and not file.unreadable:
            self.waiting.pop(slot, None)
        return save

    def write(self, slot: str, save: Replay) -> None:
        self.waiting.pop(slot, None)
        self.waiting[slot] = Waiting(save.summary, save.recording.setup)
        self._writer.submit(lambda: self._write(slot, save), self._file(slot).path)

    def clear(self, slot: str, archived: Callable[[str], bool] = lambda run: False) -> None:
        """`archived` says whether a run, by its name, is already among the replays."""
        self.waiting.pop(slot, None)
        file = self._file(slot)

        def delete() -> None:
            if (save := file.load()) and not archived(save.summary.run):
                self._archive(save)
            file.delete()

        self._writer.submit(delete, file.path)

    def _write(self, slot: str, save: Replay) -> None:
        file, run = self._file(slot), save.summary.run
        # The disk is asked each time, because another window may have used the slot.
        replacing = file.unreadable or _run_in(file.path) != run
        if replacing and (old := file.load()) and old.summary.run != run:
            self._archive(old)
        if file.newer:
            raise NotSaved(N_("{file} is from a newer version of Tilecade", file=file.path.name))
        file.save(save)

    def _move_to_own_slot(self, save: Replay) -> str:
        """Release 1 kept any run in `continue.save`. Returns the slot that it is now in."""
        slot = self._slot_of(save.recording.setup)
        if slot != DEFAULT_SLOT:
            with suppress(OSError):
                self._write(slot, save)
                self._file(DEFAULT_SLOT).delete()
                return slot
        return DEFAULT_SLOT

    def _slots_on_disk(self) -> list[str]:
        try:
            names = [_FILE_NAME.fullmatch(path.name) for path in self._folder.iterdir()]
            dated = [
                ((self._folder / name[0]).stat().st_mtime, name[1] or DEFAULT_SLOT)
                for name in filter(None, names)
            ]
        except FileNotFoundError:
            return []
        except OSError as error:
            message = N_("The saves in {folder} cannot be read: {cause}")
            self._notify(message.with_params(folder=self._folder, cause=error.strerror))
            return []
        latest = {slot: time for time, slot in sorted(dated)}
        return sorted(latest, key=latest.__getitem__)

    def _file(self, slot: str) -> VersionedFile[Replay]:
        if slot not in self._files:
            path = self._folder / (f"continue-{slot}.save" if slot else "continue.save")
            self._files[slot] = VersionedFile(path, encode_replay, decode_replay, self._notify)
        return self._files[slot]


def _run_in(path: Path) -> str | None:
    with suppress(BadInput, OSError):
        return read_summary(path).run
    return None
