"""The best run of each stage, as the player's place and pose on every tick."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from tilecade.game.storage.versioned import NewerFormat, VersionedFile
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core.codec import fingerprint
from tilecade.logic.core.errors import BadInput

FORMAT = 1
MAX_TICKS = 36_000
UNITS_PER_TILE = 256


class GhostFrame(NamedTuple):
    x: int
    y: int
    z: int
    name: str
    pose: str
    frame: int
    flip: bool


class _Header(Struct):
    format: int


class Ghost(_Header):
    ticks: int
    frames: Annotated[list[GhostFrame], Meta(min_length=1, max_length=MAX_TICKS)]


def decode_ghost(data: bytes) -> Ghost:
    try:
        if msgspec.msgpack.decode(data, type=_Header).format > FORMAT:
            raise NewerFormat
        return msgspec.msgpack.decode(data, type=Ghost)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(str(error)) from error


class GhostStore:
    def __init__(
        self, folder: Path, writer: BackgroundWriter, notify: Callable[[str], None]
    ) -> None:
        self._folder, self._writer, self._notify = folder, writer, notify
        self._latest: tuple[str, Ghost | None] | None = None

    def load(self, key: str) -> Ghost | None:
        """The latest is remembered, since a stage is tried many times over."""
        if self._latest is None or self._latest[0] != key:
            self._writer.wait()
            self._latest = key, self._file(key).load()
        return self._latest[1]

    def keep_if_best(self, key: str, ticks: int, frames: list[GhostFrame]) -> None:
        best = self.load(key)
        if len(frames) <= MAX_TICKS and (best is None or ticks < best.ticks):
            ghost = Ghost(FORMAT, ticks, frames)
            self._latest = key, ghost
            self._writer.submit(lambda: self._file(key).save(ghost))

    def path(self, key: str) -> Path:
        # A key may hold a name that the player typed.
        return self._folder / f"{fingerprint(key.encode())}.ghost"

    def _file(self, key: str) -> VersionedFile[Ghost]:
        return VersionedFile(self.path(key), msgspec.msgpack.encode, decode_ghost, self._notify)
