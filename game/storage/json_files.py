"""Settings and records as JSON files that state their format's version."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from tilecade.game.storage.versioned import NewerFormat, VersionedFile
from tilecade.logic.core.errors import BadInput

T = TypeVar("T")


class _Envelope(Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


def json_file(
    path: Path,
    kind: type[T],
    version: int,
    notify: Callable[[str], None],
    upgrade: Callable[[bytes, int], T] | None = None,
) -> VersionedFile[T]:
    """`upgrade` reads the data of an earlier version, given that version's number."""

    def encode(value: T) -> bytes:
        return msgspec.json.format(msgspec.json.encode({"format": version, "data": value})) + b"\n"

    def decode(data: bytes) -> T:
        try:
            envelope = msgspec.json.decode(data.decode("utf-8-sig"), type=_Envelope)
            if envelope.format > version:
                raise NewerFormat
            if upgrade and envelope.format < version:
                return upgrade(bytes(envelope.data), envelope.format)
            return msgspec.json.decode(envelope.data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadInput(str(error)) from error

    return VersionedFile(path, encode, decode, notify)
