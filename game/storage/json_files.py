"""Settings and records as JSON files that state their format's version."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from tilecade.game.storage.versioned import NewerFormat, VersionedFile
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

T = TypeVar("T")

# A string, which is kept, or a comma before a closing bracket, which people often leave.
_TRAILING_COMMA = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*+[}\]])')
_BYTE_OFFSET = re.compile(r" \(byte (\d+)\)$")


class _Envelope(Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


def json_file(
    path: Path,
    kind: type[T],
    version: int,
    notify: Callable[[str], None],
    upgrade: Callable[[bytes, int], T] | None = None,
    read: Callable[[bytes], T] | None = None,
) -> VersionedFile[T]:
    """`upgrade` reads the data of an earlier version, given that version's number.

    `read` reads the data of this version, in place of a strict decoding as `kind`.
    """

    def encode(value: T) -> bytes:
        return msgspec.json.format(msgspec.json.encode({"format": version, "data": value})) + b"\n"

    def decode(data: bytes) -> T:
        try:
            data = _TRAILING_COMMA.sub(r"\1", data.decode("utf-8-sig")).encode()
            envelope = msgspec.json.decode(data, type=_Envelope)
            if envelope.format > version:
                raise NewerFormat
            if upgrade and envelope.format < version:
                return upgrade(bytes(envelope.data), envelope.format)
            if read:
                return read(bytes(envelope.data))
            return msgspec.json.decode(envelope.data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadInput(_cause(error, data)) from error

    return VersionedFile(path, encode, decode, notify)


def _cause(error: Exception, data: bytes) -> str:
    if found := _BYTE_OFFSET.search(str(error)):
        line = data.count(b"\n", 0, int(found[1])) + 1
        return N_("line {line}: {cause}", line=line, cause=str(error)[: found.start()])
    return str(error)
