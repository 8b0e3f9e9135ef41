from msgspec import field

from tests.logic.sandbox.scenario import Scenario
from tilecade.logic.sandbox.generation import terrain
from tilecade.logic.sandbox.state import Chunk, Drop, Stack
from tilecade.logic.sandbox.world import editor, streaming


class LaterChunk(Chunk):
    paint: int = 7


class LaterDrop(Drop, kw_only=True):
    age: int = 7


class LaterUnloadedChunk(streaming.UnloadedChunk):
    chunk: LaterChunk
    drops: list[LaterDrop] = field(default_factory=list)
    visits: int = 7


def leave_a_drop(count=5):
    """Returns the digest, and the bytes of the drop's chunk in the store."""
    scenario = Scenario("....", "####")
    scenario.world.drop(Stack("coal", count), scenario.cell(3, 0)).from_drill = True
    scenario.go_to(-1000, 10)
    scenario.wait(1)
    return scenario.state.digest, scenario.run.store.read("chunk/0,0")


def test_fields_added_to_what_is_stored_leave_the_digest_as_it_was(monkeypatch):
    digest, stored = leave_a_drop()
    monkeypatch.setattr(terrain, "Chunk", LaterChunk)
    monkeypatch.setattr(editor, "Drop", LaterDrop)
    monkeypatch.setattr(streaming, "UnloadedChunk", LaterUnloadedChunk)
    later_digest, later_stored = leave_a_drop()
    assert all(
        name in later_stored and name not in stored for name in (b"paint", b"age", b"visits")
    )
    assert later_digest == digest


def test_the_digest_covers_what_is_stored():
    assert leave_a_drop(5)[0] != leave_a_drop(6)[0]
