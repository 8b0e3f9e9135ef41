"""The two edits to macOS binaries that `lipo` and `codesign` would make, done on any system."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

_UNIVERSAL = b"\xca\xfe\xba\xbe"
_PROCESSORS = {0x0100_0007: "x86_64", 0x0100_000C: "arm64"}
_HEADER_BYTES = 32
_SIGNATURE_COMMAND = 0x1D
_CODE_DIRECTORY = b"\xfa\xde\x0c\x02"
_HASHES = {1: "sha1", 2: "sha256"}


def keep_only(file: Path, architecture: str) -> None:
    """A library with no code for the processor is deleted: nothing on it could load that."""
    if code := _slices(memoryview(file.read_bytes())).get(architecture):
        file.write_bytes(code)
    else:
        file.unlink()


def refresh_signature(file: Path) -> None:
    """Apple Silicon kills a program if a page differs from its hash, and build_apps edits pages.

    The signatures are ad hoc, which is to say only those hashes, so no key is needed.
    """
    data = bytearray(file.read_bytes())
    for code in _slices(memoryview(data)).values():
        for directory in _code_directories(code):
            hashes, pages, limit, size, kind, power = struct.unpack_from(">16xI8xIIBBxB", directory)
            for number in range(pages):
                page = code[number << power : min((number + 1) << power, limit)]
                at = hashes + number * size
                directory[at : at + size] = hashlib.new(_HASHES[kind], page).digest()
    file.write_bytes(data)


def _slices(data: memoryview) -> dict[str, memoryview]:
    """The code for each processor in a file."""
    if data[:4] != _UNIVERSAL:
        return {_PROCESSORS[struct.unpack_from("<4xI", data)[0]]: data}
    (count,) = struct.unpack_from(">4xI", data)
    return {
        _PROCESSORS[processor]: data[start : start + size]
        for processor, start, size in struct.iter_unpack(">I4xII4x", data[8 : 8 + 20 * count])
        if processor in _PROCESSORS
    }


def _code_directories(code: memoryview) -> Iterator[memoryview]:
    (commands,) = struct.unpack_from("<16xI", code)
    at = _HEADER_BYTES
    for _ in range(commands):
        command, size, start = struct.unpack_from("<III", code, at)
        at += size
        if command == _SIGNATURE_COMMAND:
            signature = code[start:]
            (count,) = struct.unpack_from(">8xI", signature)
            for (offset,) in struct.iter_unpack(">4xI", signature[12 : 12 + 8 * count]):
                if signature[offset : offset + 4] == _CODE_DIRECTORY:
                    yield signature[offset:]
