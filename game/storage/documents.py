"""Small stored things as JSON that names its format's version."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from tilecade.game.storage.kept import KeptFile, NewerFormat
from tilecade.logic.core.errors import BadInput

T = TypeVar("T")


class _Envelope(Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


def document(path: Path, kind: type[T], version: int, notify: Callable[[str], None]) -> KeptFile[T]:
    def encode(value: T) -> bytes:
        return msgspec.json.format(msgspec.json.encode({"format": version, "data": value})) + b"\n"

    def decode(data: bytes) -> T:
        try:
            envelope = msgspec.json.decode(data.decode("utf-8-sig"), type=_Envelope)
            if envelope.format > version:
                raise NewerFormat
            return msgspec.json.decode(envelope.data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadInput(str(error)) from error

    return KeptFile(path, encode, decode, notify)
