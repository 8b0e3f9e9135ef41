"""PNG, WAV and Ogg files, checked by their headers. `scenes/media.py` decodes them."""

import os
import struct
import zlib
from pathlib import Path, PureWindowsPath

from tilecade.levels.text import read_bytes
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted

MAX_PNG_BYTES = 16 * 2**20
MAX_PNG_SIDE = 4096
MAX_SOUND_BYTES = 64 * 2**20

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_START = _PNG_SIGNATURE + b"\0\0\0\rIHDR"
_PNG_SIZE = struct.Struct(">II")


def read_png(path: Path, max_side: int = MAX_PNG_SIDE, max_bytes: int = MAX_PNG_BYTES) -> bytes:
    data = read_bytes(path, max_bytes)
    if (size := png_size(data)) is None:
        raise BadInput(N_("{path}: this is not a PNG picture", path=path))
    if max(size) > max_side:
        message = N_("{path}: the picture is {width}×{height} pixels; the limit is {side}×{side}")
        raise BadInput(message.with_params(path=path, width=size[0], height=size[1], side=max_side))
    if not _is_whole(data):
        raise BadInput(N_("{path}: this PNG picture is damaged", path=path))
    return data


def _is_whole(png: bytes) -> bool:
    """Each chunk is a length, a kind, its data and a checksum, and the last kind is IEND."""
    start = len(_PNG_SIGNATURE)
    while True:
        end = start + 8 + int.from_bytes(png[start : start + 4])
        if zlib.crc32(png[start + 4 : end]).to_bytes(4) != png[end : end + 4]:
            return False
        if png[start + 4 : start + 8] == b"IEND":
            return True
        start = end + 4


def png_size(data: bytes) -> tuple[int, int] | None:
    """The width and height, or None if it is no PNG."""
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + _PNG_SIZE.size:
        return None
    width, height = _PNG_SIZE.unpack_from(data, len(_PNG_START))
    return width, height


def read_sound(path: Path, max_bytes: int = MAX_SOUND_BYTES) -> bytes:
    data = read_bytes(path, max_bytes)
    if sound_suffix(data) is None:
        raise BadInput(N_("{path}: this is not a WAV or Ogg Vorbis sound", path=path))
    return data


def sound_suffix(data: bytes) -> str | None:
    """Panda3D picks its decoder by a file's name."""
    if data.startswith(b"RIFF") and data[8:12] == b"WAVE":
        return ".wav"
    return ".ogg" if data.startswith(b"OggS") and b"\x01vorbis" in data[:64] else None


def file_inside(folder: Path, name: str) -> Path:
    """The file that a pack names. Neither `..`, a drive nor a link may lead out of its folder."""
    # Windows' reading of a name is the stricter, and a pack must mean the same everywhere.
    written = PureWindowsPath(name)
    path = folder.joinpath(*written.parts)
    outside = written.anchor or ".." in written.parts or ":" in name or "\0" in name
    if outside or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise BadInput(N_("{name} is not inside the pack's folder", name=quoted(name)))
    return path
