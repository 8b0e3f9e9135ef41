"""A world on disk: one SQLite file, in which a save is one transaction."""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

import msgspec

from tilecade.levels.files import files_in, retrying
from tilecade.levels.writing import write_atomically
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.run import Snapshot
from tilecade.logic.sandbox.content.registry import CATALOGUE_KEY
from tilecade.logic.sandbox.state import State

# Format 2 only adds to format 1, but release 1 could not read what it adds.
FORMAT_VERSION = 2
DEFAULT_NAME = "Home"
# Not "Showcase": a player of release 1 has the smaller one under that name.
SHOWCASE_NAME = "Grand showcase"
LONGEST_NAME = 40

_SNAPSHOT_KEY = "snapshot"
# The prefix keeps clear of names that Windows reserves.
_PREFIX, _SUFFIX = "world-", ".sqlite"
_UNSAFE = re.compile(r'[\x00-\x1f\x7f"%*/:<>?\\|]')

_DAMAGED = N_('The world "{name}" is damaged. The file has been left as it is')
_NEWER = N_('The world "{name}" was saved by a newer Tilecade. Update the game to open it')
_FAILED = N_('The world "{name}" cannot be read or saved: {cause}')
_ERRORS = {
    sqlite3.SQLITE_BUSY: N_('The world "{name}" is open in another window'),
    sqlite3.SQLITE_FULL: N_(
        'The world "{name}" cannot be saved, as the disk is full. Free some space to save it'
    ),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,
}


def path_of(folder: Path, name: str) -> Path:
    name = name.strip() or DEFAULT_NAME
    if len(name) > LONGEST_NAME:
        raise BadInput(
            N_("A world's name can be at most {limit} characters long", limit=LONGEST_NAME)
        )
    return folder / "worlds" / f"{_PREFIX}{file_stem(name)}{_SUFFIX}"


def file_stem(name: str) -> str:
    """A player's name for something, with whatever a path cannot hold escaped."""
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)


def world_title(name: str) -> str:
    """A player's name for a world is shown as it is, and ours is marked for translation."""
    return N_("Grand showcase") if name == SHOWCASE_NAME else name


def name_of(path: Path) -> str:
    return unquote(path.name.removeprefix(_PREFIX).removesuffix(_SUFFIX))


def world_paths(folder: Path) -> list[Path]:
    """The last played first."""
    paths = (path for path in files_in(folder / "worlds", f"{_PREFIX}*{_SUFFIX}") if path.is_file())
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)


def delete_world(path: Path) -> None:
    """Opening it first refuses one that is in use. A damaged one can still go."""
    try:
        WorldFile(path).close()
    except BadInput as error:
        if getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise
    try:
        retrying(path.unlink)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error


def _empty_world() -> bytes:
    """It is written whole, so a file with no table is always a damaged one."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE entries (key TEXT PRIMARY KEY, value BLOB NOT NULL)")
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        return database.serialize()


class WorldFile:
    """Writes wait in memory for the next save, so the file always holds one consistent tick."""

    def __init__(self, path: Path) -> None:
        self._name = name_of(path)
        self._unsaved: dict[str, bytes] = {}
        # The rules ask for it on every tick.
        self._catalogue: bytes | None = None
        with self._as_bad_input():
            # A new world's file is removed again if nothing is ever saved in it.
            self._unused = None if path.exists() else path
            if self._unused:
                write_atomically(path, _empty_world())
            self.database = sqlite3.connect(path, timeout=0, isolation_level=None)
        try:
            with self._as_bad_input():
                self._open()
        except BadInput:
            self.close()
            raise

    def read(self, key: str) -> bytes | None:
        if key == CATALOGUE_KEY and self._catalogue:
            return self._catalogue
        if key in self._unsaved:
            return self._unsaved[key]
        with self._as_bad_input():
            row = self.database.execute("SELECT value FROM entries WHERE key = ?", [key]).fetchone()
            return zlib.decompress(row[0]) if row else None

    def write(self, key: str, value: bytes) -> None:
        self._unsaved[key] = value
        if key == CATALOGUE_KEY:
            self._catalogue = value

    def saved(self) -> Snapshot | None:
        data = self.read(_SNAPSHOT_KEY)
        return codec.decode(data, Snapshot) if data else None

    def save(self, snapshot: Snapshot) -> None:
        entries = self._unsaved | {_SNAPSHOT_KEY: codec.encode(snapshot)}
        rows = [(key, zlib.compress(value, 1)) for key, value in entries.items()]
        with self._as_bad_input(), self.database:
            self.database.execute("BEGIN")
            self.database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            self.database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)
        self._unsaved, self._unused = {}, None

    def close(self) -> None:
        self.database.close()
        if self._unused:
            with suppress(OSError):
                self._unused.unlink()

    def _open(self) -> None:
        execute = self.database.execute
        # The lock is held until the file is closed, or the process ends.
        execute("PRAGMA locking_mode = EXCLUSIVE")
        # The system caches the file anyway, and SQLite's own cache would grow with the journey.
        execute("PRAGMA cache_size = 64")
        with self.database:
            execute("BEGIN EXCLUSIVE")
            [version] = execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise self._error(_NEWER)
            if not execute("SELECT name FROM sqlite_master").fetchone():
                raise self._error(_DAMAGED)
        # Damage is found now, and not when the player walks into it.
        if execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise self._error(_DAMAGED)
        filled = sum(
            len(zlib.decompress(value)) for (value,) in execute("SELECT value FROM entries")
        )
        if snapshot := self.saved():
            codec.decode(snapshot.state, State)
        elif filled:
            raise self._error(_DAMAGED)

    def _error(self, message: Message, cause: str = "") -> BadInput:
        return BadInput(message.with_params(name=self._name, cause=cause))

    @contextmanager
    def _as_bad_input(self) -> Iterator[None]:
        try:
            yield
        except (zlib.error, msgspec.DecodeError, TypeError, UnicodeError) as error:
            raise self._error(_DAMAGED) from error
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self._error(_ERRORS.get(code, _FAILED), str(error)) from error
