"""Finds what is joined to what. Wires, pipes and shafts differ only in their medium.

A part's ports are four letters for each medium, clockwise from the side that it faces:
`c` carries, `s` carries while the part is on, `x` carries straight across, `o` gives, `i` takes
and `.` does not join.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from tilecade.logic.core.chunks import chunk_of, index_of
from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import MEDIA, Medium
from tilecade.logic.sandbox.state import FACING, LIVE, LIVE_VERTICAL
from tilecade.logic.sandbox.world.view import WorldView

THOUSAND = 1000

# One side of one cell. The side is an index into CLOCKWISE, like a letter of a part's ports.
Port = tuple[Cell, int]


@dataclass(eq=False)
class Network:
    """Its lists are sorted, so that it is the same from wherever it was traced."""

    medium: Medium
    # The chunk, index and bit of each flag that shows whether it is live.
    carriers: list[tuple[Cell, int, int]]
    outputs: list[Port]
    sources: list[Cell]
    consumers: list[Cell]
    # The consumers, and the carriers that do something, such as lamps.
    listeners: list[Cell]
    ports: list[Port]
    # The power that its consumers need.
    demand: int
    # Whether any source is running, and the power that those give, once these are known.
    live: bool | None = None
    supply: int | None = None


class Networks:
    """Traces networks when they are asked for, and caches them until the cache is cleared."""

    def __init__(self, world: WorldView) -> None:
        self._world = world
        self._known: dict[tuple[Medium, Port], Network] = {}
        self._of_parts: dict[Cell, dict[tuple[Medium, str], list[Network]]] = defaultdict(dict)

    def clear_cache(self) -> None:
        self._known.clear()
        self._of_parts.clear()

    def forget(self, cells: list[Cell]) -> None:
        """Drop from the cache what a change to these cells may have outdated."""
        parts = cells.copy()
        for medium, cell, side in product(MEDIA, cells, range(4)):
            if network := self._known.get((medium, (cell, side))):
                parts += network.sources + network.consumers
                for port in network.ports:
                    del self._known[medium, port]
        for part in parts:
            self._of_parts.pop(part, None)

    def live(self, network: Network) -> bool:
        if network.live is None:
            network.live = any(map(self._world.is_on, network.sources))
        return network.live

    def supply(self, network: Network) -> int:
        """Its share of the power of its running sources, in thousandths."""
        if network.supply is None:
            running = filter(self._world.is_on, network.sources)
            network.supply = sum(self._share(source, network) for source in running)
        return network.supply

    def _share(self, source: Cell, network: Network) -> int:
        """A source shares its power among all the machines that it feeds, on whichever side."""
        world, registry = self._world, self._world.registry
        if not (supply := registry.supply[world.block(source)]):
            return 0
        fed = {part for each in self.of_part(source, "power", "o") for part in each.consumers}
        demand = sum(registry.demand[world.block(part)] for part in fed)
        return -(-THOUSAND * supply * network.demand // max(1, demand))

    def inputs(self, part: Cell, medium: Medium = "power") -> list[bool]:
        """Whether each input is fed."""
        return [self._feeds(each, part) for each in self.of_part(part, medium, "i")]

    def is_fed(self, part: Cell, medium: Medium = "power") -> bool:
        """Whether any input is. Most lead to no source, so those that do are remembered."""
        known, key = self._of_parts[part], (medium, "sourced")
        if key not in known:
            known[key] = [each for each in self.of_part(part, medium, "i") if each.sources]
        for network in known[key]:  # noqa: SIM110 (a loop takes half as long as `any`)
            if self._feeds(network, part):
                return True
        return False

    def _feeds(self, network: Network, part: Cell) -> bool:
        """A part with a demand needs more than a signal."""
        world = self._world
        if (
            network.demand
            and network.medium == "power"
            and world.registry.demand[world.block(part)]
        ):
            return self.supply(network) >= THOUSAND * network.demand
        return self.live(network)

    def powered(self, part: Cell) -> bool:
        """Whether power or drive reaches any of a part's inputs."""
        return self.is_fed(part) or self.is_fed(part, "drive")

    def signal(self, part: Cell, quarters: int) -> bool:
        """Whether power is at the side that lies this far clockwise from a part's front."""
        side = (self._world.flags(part) + quarters) & FACING
        return self.live(self.at("power", (part, side)))

    def role(self, medium: Medium, port: Port) -> str:
        cell, side = port
        ports = self._world.registry.ports[medium][self._world.circuit(cell)]
        return ports[side - (self._world.flags(cell) & FACING)] if ports else "."

    def is_contact(self, part: Cell) -> bool:
        block = self._world.block(part)
        return any("s" in ports[block] for ports in self._world.registry.ports.values())

    def at(self, medium: Medium, port: Port) -> Network:
        """The network that runs through the gap at one side of a cell."""
        if (medium, port) not in self._known:
            self._trace(medium, port)
        return self._known[medium, port]

    def of_part(self, part: Cell, medium: Medium, role: str) -> list[Network]:
        """The networks at a part's ports that have this role."""
        known = self._of_parts[part]
        if (medium, role) not in known:
            cells = self._world.footprint(self._world.block(part), part)
            ports = ((cell, side) for cell in cells for side in range(4))
            found = (self.at(medium, port) for port in ports if self.role(medium, port) == role)
            known[medium, role] = list(dict.fromkeys(found))
        return known[medium, role]

    def fed_by(self, part: Cell) -> list[Network]:
        return [each for medium in MEDIA for each in self.of_part(part, medium, "o")]

    def around(self, cells: list[Cell]) -> list[Network]:
        """All that touch these cells."""
        found: dict[Network, None] = {}
        for medium in MEDIA:
            for port in ((cell, side) for cell in cells for side in range(4)):
                if {self.role(medium, port), self.role(medium, _opposite(port))} != {"."}:
                    found[self.at(medium, port)] = None
        return list(found)

    def walk(self, medium: Medium, start: Port) -> Iterator[tuple[Port, str]]:
        """Each port of a network with its role, nearest first. Loops are walked once."""
        queue = deque((start, _opposite(start)))
        seen = set(queue)
        while queue:
            port = cell, side = queue.popleft()
            role = self.role(medium, port)
            if role == "s" and self._world.is_on(self._world.corner(cell)):
                role = "c"
            yield port, role
            for onward in range(4) if role == "c" else ((side + 2) % 4,) if role == "x" else ():
                exit_port = cell, onward
                if exit_port not in seen and self.role(medium, exit_port) != ".":
                    queue += exit_port, _opposite(exit_port)
                    seen.update((exit_port, _opposite(exit_port)))

    def _trace(self, medium: Medium, start: Port) -> None:
        world, ports = self._world, dict(self.walk(medium, start))
        carriers = {
            (cell, LIVE_VERTICAL if role == "x" and side % 2 else LIVE)
            for (cell, side), role in ports.items()
            if role in "cx"
        }
        outputs = sorted(port for port, role in ports.items() if role == "o")
        consumers = {world.corner(cell) for (cell, _), role in ports.items() if role == "i"}
        working = {cell for cell, _ in carriers if world.registry.behaviour[world.circuit(cell)]}
        sources = {world.corner(cell) for cell, _ in outputs}
        network = Network(
            medium,
            sorted((chunk_of(cell), index_of(cell), bit) for cell, bit in carriers),
            outputs,
            sorted(sources),
            sorted(consumers),
            # A tank gives without being fed, so it must be updated when a path opens for its water.
            sorted(consumers | working | (sources if medium == "flow" else set())),
            list(ports),
            sum(world.registry.demand[world.block(cell)] for cell in consumers),
        )
        self._known.update({(medium, port): network for port in ports})


def _opposite(port: Port) -> Port:
    return CLOCKWISE[port[1]].from_cell(port[0]), (port[1] + 2) % 4
