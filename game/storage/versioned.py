"""A stored file with a backup. A damaged one is set aside, and a newer one is left untouched."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from tilecade.levels.files import retrying
from tilecade.levels.text import read_bytes
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

T = TypeVar("T")

MAX_BYTES = 64 * 2**20


class NewerFormat(BadInput):
    def __init__(self) -> None:
        super().__init__(N_("it is from a newer version of Tilecade"))


class NotSaved(OSError):
    """A save was not tried, because it would replace a file that could not be read."""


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
        self._loaded = False
        #: Whether the last `load` met a file from a newer version.
        self.newer = False
        #: Why the last `load` could not open a file that may be perfectly good.
        self.unreadable = ""

    def load(self) -> T | None:
        was_unreadable = self.unreadable
        self._loaded, self.newer, self.unreadable = True, False, ""
        try:
            return self._load_or_use_backup()
        except NewerFormat as error:
            self.newer = True
            message = N_("{file} was left as it is: {cause}")
            self._notify(message.with_params(file=self.path.name, cause=error.message))
        except OSError as error:
            message = N_("{file} cannot be read, and was left as it is: {cause}")
            self.unreadable = message.with_params(file=self.path.name, cause=error.strerror)
            if not was_unreadable:
                self._notify(self.unreadable)
        return None

    def save(self, value: T) -> None:
        """Raises NotSaved after a `load` that failed, as `value` may lack what the file holds."""
        if self._may_change():
            write_atomically(self.path, self._encode(value), self._backup)

    def delete(self) -> None:
        if self._may_change():
            for path in (self._backup, self.path):
                retrying(partial(path.unlink, missing_ok=True))

    def _load_or_use_backup(self) -> T | None:
        value, damage = None, ""
        for path in (self.path, self._backup):
            if not path.is_file():
                continue
            try:
                value = self._decode(read_bytes(path, MAX_BYTES))
                break
            except NewerFormat:
                raise
            except BadInput as error:
                if isinstance(error.__cause__, OSError):
                    raise error.__cause__ from None
                damage = damage or error.message
                _set_aside(path)
        if damage:
            message = (
                N_("{file} was damaged and set aside, and had no good backup: {cause}")
                if value is None
                else N_("{file} was damaged and set aside, and its backup is in use: {cause}")
            )
            self._notify(message.with_params(file=self.path.name, cause=damage))
        return value

    def _may_change(self) -> bool:
        if not self._loaded:
            self.load()
        if self.unreadable:
            raise NotSaved(self.unreadable)
        return not self.newer


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    retrying(lambda: path.rename(next(name for name in names if not name.exists())))
