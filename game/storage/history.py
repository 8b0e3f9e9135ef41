"""A long run's history, on disk."""

import tempfile
import zlib
from collections.abc import Iterator

from tilecade.logic.core import codec
from tilecade.logic.core.recording import Segment

# The oldest play is dropped past these, so that the replay stays within what can be opened.
MAX_PACKED_BYTES = 48 * 2**20
MAX_UNPACKED_BYTES = 192 * 2**20


class HistoryFile:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the history)
        # Each segment's offset, packed size and unpacked size.
        self._index: list[tuple[int, int, int]] = []

    def __len__(self) -> int:
        return len(self._index)

    def __iter__(self) -> Iterator[Segment]:
        return (self._read(offset, size) for offset, size, _ in self._index)

    def append(self, segment: Segment) -> None:
        data = codec.encode(segment)
        packed = zlib.compress(data, 1)
        try:
            offset = self._file.seek(0, 2)
            self._file.write(packed)
            self._file.flush()
        except OSError:
            # On a full disk the replay loses its earlier part, and play goes on.
            self._index.clear()
            return
        self._index.append((offset, len(packed), len(data)))
        while (
            sum(entry[1] for entry in self._index) > MAX_PACKED_BYTES
            or sum(entry[2] for entry in self._index) > MAX_UNPACKED_BYTES
        ):
            del self._index[0]

    def pop(self) -> Segment:
        return self._read(*self._index.pop()[:2])

    def close(self) -> None:
        self._file.close()

    def _read(self, offset: int, size: int) -> Segment:
        self._file.seek(offset)
        return codec.decode(zlib.decompress(self._file.read(size)), Segment)
