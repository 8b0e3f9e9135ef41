"""A stored file with a backup, which a damaged or newer file never makes us lose."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from tilecade.levels.text import read_bytes
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput

T = TypeVar("T")

MAX_BYTES = 64 * 2**20


class NewerFormat(BadInput):
    def __init__(self) -> None:
        super().__init__("it is from a newer version of Tilecade")


class VersionedFile(Generic[T]):
    """`decode` raises BadInput for a damaged file. `notify` is told what was done about it."""

    def __init__(
        self,
        path: Path,
        encode: Callable[[T], bytes],
        decode: Callable[[bytes], T],
        notify: Callable[[str], None],
    ) -> None:
        self.path, self._backup = path, path.with_name(f"{path.name}.bak")
        self._encode, self._decode, self._notify = encode, decode, notify
        self._untouchable: bool | None = None

    def exists(self) -> bool:
        return self.path.is_file() or self._backup.is_file()

    def load(self) -> T | None:
        self._untouchable = False
        damaged = False
        for path in (self.path, self._backup):
            if not path.is_file():
                continue
            try:
                value = self._decode(read_bytes(path, MAX_BYTES))
            except NewerFormat as error:
                self._untouchable = True
                self._notify(f"{path.name} was left as it is: {error}")
                return None
            except BadInput:
                damaged = True
                self._set_aside(path)
            else:
                if damaged:
                    self._notify(
                        f"{self.path.name} was damaged and set aside. Its backup is in use"
                    )
                return value
        if damaged:
            self._notify(f"{self.path.name} was damaged and set aside, and had no good backup")
        return None

    def save(self, value: T) -> None:
        if self._may_change():
            write_atomically(self.path, self._encode(value), self._backup)

    def delete(self) -> None:
        if self._may_change():
            self._backup.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)

    def _may_change(self) -> bool:
        if self._untouchable is None:
            self.load()
        return not self._untouchable

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._untouchable = True
