"""Finds what is joined to what. Wires, pipes and shafts differ only in their medium.

A part's ports are four letters for each medium, clockwise from the side that it faces:
`c` carries, `s` carries while the part is on, `x` carries straight across, `o` gives, `i` takes
and `.` does not join.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.kinds import MEDIA, Medium
from tilecade.logic.sandbox.state import LIVE, LIVE_UPRIGHT, TURN, beside, chunk_of, index_of
from tilecade.logic.sandbox.survey import Survey

# One side of one cell.
Port = tuple[Cell, int]


@dataclass(eq=False)
class Network:
    """Its lists are sorted, so that it is the same from wherever it was traced."""

    medium: Medium
    # The chunk, index and bit of each mark that shows whether it is live.
    carriers: list[tuple[Cell, int, int]]
    outputs: list[Port]
    sources: list[Cell]
    takers: list[Cell]
    # The takers, and the carriers that do something, such as lamps.
    listeners: list[Cell]


class Networks:
    """Traces networks when they are asked for, and remembers them until told to forget."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._known: dict[tuple[Medium, Port], Network] = {}
        self._of_parts: dict[tuple[Cell, Medium, str], list[Network]] = {}

    def forget(self) -> None:
        self._known, self._of_parts = {}, {}

    def live(self, network: Network) -> bool:
        return any(map(self._survey.is_on, network.sources))

    def fed(self, part: Cell) -> bool:
        """Whether power or drive reaches any of a part's inputs."""
        inputs = self.of_part(part, "power", "i") + self.of_part(part, "drive", "i")
        return any(map(self.live, inputs))

    def role(self, medium: Medium, port: Port) -> str:
        cell, side = port
        ports = self._survey.kinds.ports[medium][self._survey.block(cell)]
        return ports[side - (self._survey.marks(cell) & TURN)] if ports else "."

    def is_contact(self, part: Cell) -> bool:
        block = self._survey.block(part)
        return any("s" in ports[block] for ports in self._survey.kinds.ports.values())

    def at(self, medium: Medium, port: Port) -> Network:
        """The network that runs through the gap at one side of a cell."""
        if (medium, port) not in self._known:
            self._trace(medium, port)
        return self._known[medium, port]

    def of_part(self, part: Cell, medium: Medium, role: str) -> list[Network]:
        """The network at each of a part's ports that has this role."""
        if (part, medium, role) not in self._of_parts:
            cells = self._survey.footprint(self._survey.block(part), part)
            ports = ((cell, side) for cell in cells for side in range(4))
            found = [self.at(medium, port) for port in ports if self.role(medium, port) == role]
            self._of_parts[part, medium, role] = found
        return self._of_parts[part, medium, role]

    def around(self, cells: list[Cell], role: str) -> list[Network]:
        """Those at the ports with a role or, given none, all that touch these cells."""
        found: dict[Network, None] = {}
        for medium in MEDIA:
            for port in ((cell, side) for cell in cells for side in range(4)):
                own = self.role(medium, port)
                if own == role or (not role and {own, self.role(medium, _facing(port))} != {"."}):
                    found[self.at(medium, port)] = None
        return list(found)

    def walk(self, medium: Medium, start: Port) -> Iterator[tuple[Port, str]]:
        """Each port of a network with its role, nearest first. Loops are walked once."""
        queue = deque((start, _facing(start)))
        seen = set(queue)
        while queue:
            port = cell, side = queue.popleft()
            role = self.role(medium, port)
            if role == "s" and self._survey.is_on(self._survey.corner(cell)):
                role = "c"
            yield port, role
            for onward in range(4) if role == "c" else ((side + 2) % 4,) if role == "x" else ():
                way = cell, onward
                if way not in seen and self.role(medium, way) != ".":
                    queue += way, _facing(way)
                    seen.update((way, _facing(way)))

    def _trace(self, medium: Medium, start: Port) -> None:
        survey, ports = self._survey, dict(self.walk(medium, start))
        carriers = {
            (cell, LIVE_UPRIGHT if role == "x" and side % 2 else LIVE)
            for (cell, side), role in ports.items()
            if role in "cx"
        }
        outputs = sorted(port for port, role in ports.items() if role == "o")
        takers = {survey.corner(cell) for (cell, _), role in ports.items() if role == "i"}
        working = {cell for cell, _ in carriers if survey.kinds.behaviour[survey.block(cell)]}
        sources = {survey.corner(cell) for cell, _ in outputs}
        network = Network(
            medium,
            sorted((chunk_of(cell), index_of(cell), bit) for cell, bit in carriers),
            outputs,
            sorted(sources),
            sorted(takers),
            # A tank gives without being fed, so it must hear when a way opens for its water.
            sorted(takers | working | (sources if medium == "flow" else set())),
        )
        self._known.update({(medium, port): network for port in ports})


def _facing(port: Port) -> Port:
    return beside(*port), (port[1] + 2) % 4
