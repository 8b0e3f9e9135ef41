"""The history of a run, cut into segments that each play on their own."""

import zlib

from msgspec import Struct, structs

from tilecade.logic.core.commands import Command
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import Entries
from tilecade.logic.core.versions import RulesVersion

# Seeking costs at most this much simulation.
SEGMENT_SECONDS = 5
CHECKSUM_BYTES = 2


class Segment(Struct):
    start: int
    # The encoded state at `start`, before that tick's commands.
    snapshot: bytes
    # What the rules read from the store, as it stood at `start`.
    reads: Entries = {}
    commands: list[tuple[int, Command]] = []
    # A checksum of the state after each step, so that verifying can name the tick that differs.
    checks: bytearray = bytearray()
    # Set where a run began or was continued from a save. It holds until the next that has one.
    version: RulesVersion | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.checks) // CHECKSUM_BYTES

    def commands_at(self, tick: int) -> list[Command]:
        return [command for when, command in self.commands if when == tick]

    def checksum_after(self, tick: int) -> bytes:
        offset = (tick - self.start) * CHECKSUM_BYTES
        return bytes(self.checks[offset : offset + CHECKSUM_BYTES])


class Recording(Struct):
    """A whole run. Its last segment has no ticks: it holds the final state, and perhaps store."""

    setup: Setup
    seed: int
    # What `start` read from the store, or None if the run began from a snapshot.
    opening_reads: Entries | None
    segments: list[Segment]

    @property
    def start(self) -> int:
        return self.segments[0].start

    @property
    def end(self) -> int:
        return self.segments[-1].end

    @property
    def points_to_world(self) -> bool:
        """A world holds its own state, so its save only says which world to open."""
        return len(self.segments) == 1 and not self.segments[0].snapshot

    def last(self, count: int) -> "Recording":
        """Only its last `count` segments, which play and verify from their first snapshot."""
        first, *rest = self.segments[-count:]
        versions = (each.version for each in (first, *reversed(self.segments[:-count])))
        first = structs.replace(first, version=next(filter(None, versions), None))
        return Recording(self.setup, self.seed, None, [first, *rest])

    def initial_store(self) -> Entries:
        """The store as the run found it, as far as the run looked."""
        reads: Entries = {}
        for segment in reversed(self.segments):
            reads |= segment.reads
        return reads | (self.opening_reads or {})


def checksum(encoded_state: bytes) -> bytes:
    return zlib.crc32(encoded_state).to_bytes(4)[:CHECKSUM_BYTES]
