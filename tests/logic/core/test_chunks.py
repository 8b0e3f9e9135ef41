"""The streamed world, as an outside game would use it."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from tilecade.logic.core.blocks import BlockSet, BlockType, block
from tilecade.logic.core.chunks import CHUNK_CELLS, Chunk, ChunkEditor, ChunkView
from tilecade.logic.core.entities import TILE, Cell, Entity
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.core.streaming import Streamer, take_entities

AIR, ROCK, CRATE = range(3)
TYPES = BlockSet(
    [block("air"), block("rock", "", "solid"), BlockType("crate", "", {"weight": 9}, (2, 3))]
)


class State(Struct):
    chunks: dict[Cell, Chunk] = {}
    centre: Cell = (0, 0)
    digest: bytes = b""


def new_world():
    state, store = State(), MemoryStore()
    streamer = Streamer(state, store, Chunk, lambda place: Chunk.of(bytes(CHUNK_CELLS)))
    streamer.follow((0, 0))
    return state, store, streamer, ChunkEditor(state.chunks, TYPES, "rock")


def test_a_large_block_is_one_block_from_any_of_its_cells_across_chunks():
    *_, world = new_world()
    cells = world.put(CRATE, (-1, -2), flags=5)
    assert len(cells) == 6
    for found in map(world.block_at, cells):
        assert (found.type.name, found.place, found.size) == ("crate", (-1, -2), (2, 3))
        assert (found.properties, found.flags) == ({"weight": 9}, 5)
    world.remove((0, 0))
    assert not world.window("blocks", -4, -4, 8, 8).any()


def test_what_is_not_loaded_reads_as_the_outside_and_a_view_cannot_edit():
    state, *_ = new_world()
    view = ChunkView(state.chunks, TYPES, "rock")
    assert view.window("blocks", 95, 0, 2, 1).tolist() == [[AIR, ROCK]]
    assert view.name((96, 0)) == "rock"
    assert not hasattr(view, "put")


@settings(max_examples=10)
@given(st.lists(st.tuples(st.integers(-300, 300), st.integers(-300, 300)), min_size=1, max_size=8))
def test_every_edit_survives_any_journey_and_only_edited_chunks_are_stored(cells):
    state, store, streamer, world = new_world()
    for cell in cells:
        streamer.follow(cell)
        world.put(ROCK, cell)
    streamer.follow((9000, 0))
    assert len(store.entries) == len({(col // 32, row // 32) for col, row in cells})
    assert state.digest
    for cell in cells:
        streamer.follow(cell)
        assert (world.loaded(cell), world.name(cell), len(state.chunks)) == (True, "rock", 15)


def test_entities_are_taken_with_their_chunk():
    entities = [Entity(x=31 * TILE, y=0), Entity(x=32 * TILE, y=0)]
    assert [each.col for each in take_entities(entities, (1, 0))] == [32]
    assert [each.col for each in entities] == [31]
