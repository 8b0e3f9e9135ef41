"""Keeps the chunks around one cell loaded, and puts the changed ones away in the store."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Generic, Protocol, TypeVar

from tilecade.logic.core import codec
from tilecade.logic.core.chunks import CHUNK, C, chunk_of
from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.core.store import Store, digest_after_write

E = TypeVar("E", bound=Entity)


class StreamedState(Protocol[C]):
    """The fields that a game's state needs."""

    chunks: dict[Cell, C]
    # The chunk around which the others are loaded.
    centre: Cell
    # A hash of all that has been written to the store.
    digest: bytes


class Streamer(Generic[C]):
    """`generate` makes a chunk that was never changed, from nothing but its place and a seed.

    To keep more with a chunk, such as the entities in it, override `read` and `write`.
    """

    # Chunks to each side of the centre, across and down.
    radius = (2, 1)
    # The followed cell must be this far into another chunk before that becomes the centre.
    margin = 4

    def __init__(
        self, state: StreamedState[C], store: Store, kind: type[C], generate: Callable[[Cell], C]
    ) -> None:
        self._state, self._store, self._kind, self._generate = state, store, kind, generate

    def follow(self, cell: Cell) -> None:
        """Call it on every tick. It does nothing until the cell leaves the central chunk."""
        state, span = self._state, range(-self.margin, CHUNK + self.margin)
        across, down = cell[0] - state.centre[0] * CHUNK, cell[1] - state.centre[1] * CHUNK
        if state.chunks and across in span and down in span:
            return
        state.centre = col, row = chunk_of(cell)
        offsets = product(*(range(-reach, reach + 1) for reach in self.radius))
        near = [(col + x, row + y) for x, y in offsets]
        self.load(near)
        self._unload_all_but(near)

    def load(self, places: Iterable[Cell]) -> None:
        wanted = list(places)
        while wanted:
            place = wanted.pop()
            if place not in self._state.chunks:
                self._state.chunks[place] = self.read(place)
                wanted += self.linked(place)

    def read(self, place: Cell) -> C:
        data = self._store.read(chunk_key(place))
        return codec.decode(data, self._kind) if data else self._generate(place)

    def write(self, place: Cell, chunk: C) -> None:
        if chunk.edits:
            self.keep(chunk_key(place), codec.encode(chunk))

    def linked(self, place: Cell) -> Iterable[Cell]:
        """The chunks that must stay loaded for as long as this one is."""
        return ()

    def keep(self, key: str, value: bytes, digested: bytes | None = None) -> None:
        """Write to the store, and add the value, or else `digested`, to the state's digest."""
        self._store.write(key, value)
        self._state.digest = digest_after_write(self._state.digest, key, digested or value)

    def _unload_all_but(self, near: list[Cell]) -> None:
        chunks, kept, wanted = self._state.chunks, set(), near.copy()
        while wanted:
            place = wanted.pop()
            if place in chunks and place not in kept:
                kept.add(place)
                wanted += self.linked(place)
        for place in [place for place in chunks if place not in kept]:
            self.write(place, chunks.pop(place))


def chunk_key(place: Cell, what: str = "chunk") -> str:
    return f"{what}/{place[0]},{place[1]}"


def take_entities(entities: list[E], place: Cell) -> list[E]:
    """Remove from the list, and return, those that are in a chunk."""
    taken = [each for each in entities if chunk_of(each.cell) == place]
    entities[:] = [each for each in entities if chunk_of(each.cell) != place]
    return taken
