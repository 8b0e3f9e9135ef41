"""What is too big for a game's state, such as the next level or a far chunk, lives in a store."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Protocol, Self

Entries = dict[str, bytes | None]


class Store(Protocol):
    def read(self, key: str) -> bytes | None: ...

    def write(self, key: str, value: bytes) -> None: ...


class MemoryStore:
    """Entries in memory, laid over an optional store that is only read."""

    def __init__(
        self, entries: Mapping[str, bytes | None] | None = None, under: Store | None = None
    ) -> None:
        self.entries: Entries = dict(entries or {})
        self._under = under

    def read(self, key: str) -> bytes | None:
        if key in self.entries or self._under is None:
            return self.entries.get(key)
        return self._under.read(key)

    def write(self, key: str, value: bytes) -> None:
        self.entries[key] = value

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), entries=dict(self.entries))
        return twin


class LoggingStore:
    """Notes what is read from a store, so that a replay can carry it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._reads: Entries = {}
        self._written: dict[str, None] = {}

    def log_reads_to(self, reads: Entries) -> None:
        self._reads = reads
        self._written = {}

    def copy_onto(self, store: Store, reads: Entries) -> "LoggingStore":
        """A copy that goes on with copies of its store and its log."""
        twin = LoggingStore(store)
        twin._reads, twin._written = reads, dict(self._written)
        return twin

    def read(self, key: str) -> bytes | None:
        value = self._store.read(key)
        # A replay writes the same values again, so it need not carry them.
        if key not in self._written:
            self._reads.setdefault(key, value)
        return value

    def write(self, key: str, value: bytes) -> None:
        self._written[key] = None
        self._store.write(key, value)


def digest_after_write(digest: bytes, key: str, value: bytes) -> bytes:
    """A state that writes to its store keeps this digest, so that its hash covers the store."""
    return blake2b(b"\0".join((digest, key.encode(), value)), digest_size=16).digest()
