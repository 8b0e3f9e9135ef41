"""A stored file with a backup. A damaged one is set aside, and a newer one is left untouched."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from tilecade.levels.text import read_bytes
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

T = TypeVar("T")

MAX_BYTES = 64 * 2**20


class NewerFormat(BadInput):
    def __init__(self) -> None:
        super().__init__(N_("it is from a newer version of Tilecade"))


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
        self._read_only: bool | None = None

    def exists(self) -> bool:
        return self.path.is_file() or self._backup.is_file()

    def load(self) -> T | None:
        self._read_only = False
        damaged = False
        for path in (self.path, self._backup):
            if not path.is_file():
                continue
            try:
                value = self._decode(read_bytes(path, MAX_BYTES))
            except NewerFormat as error:
                self._read_only = True
                self._notify(
                    N_("{file} was left as it is: {cause}", file=path.name, cause=error.message)
                )
                return None
            except BadInput:
                damaged = True
                self._set_aside(path)
            else:
                if damaged:
                    self._notify(
                        N_(
                            "{file} was damaged and set aside. Its backup is in use",
                            file=self.path.name,
                        )
                    )
                return value
        if damaged:
            self._notify(
                N_("{file} was damaged and set aside, and had no good backup", file=self.path.name)
            )
        return None

    def save(self, value: T) -> None:
        if self._may_change():
            write_atomically(self.path, self._encode(value), self._backup)

    def delete(self) -> None:
        if self._may_change():
            self._backup.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)

    def _may_change(self) -> bool:
        if self._read_only is None:
            self.load()
        return not self._read_only

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._read_only = True
