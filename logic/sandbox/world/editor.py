"""The world as the rules edit it. Each change marks as dirty only what it might affect."""

from collections import defaultdict
from functools import cache
from typing import Any

from tilecade.logic.core.chunks import CHUNK_CELLS, ChunkEditor, chunk_of, index_of
from tilecade.logic.core.directions import CLOCKWISE, DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.events import Event
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import (
    LIVE,
    LIVE_VERTICAL,
    MAX_WATER,
    ON,
    Chunk,
    Drop,
    Machine,
    Mob,
    Slots,
    Stack,
    State,
)
from tilecade.logic.sandbox.world.networks import Network, Networks
from tilecade.logic.sandbox.world.view import WorldView


class WorldEditor(WorldView, ChunkEditor[Chunk]):
    def __init__(self, state: State, registry: Registry) -> None:
        super().__init__(state, registry)
        self.state = state
        self.networks = Networks(self)
        #: A body asks about the same few cells for many ticks, so answers last until an edit.
        self.traits = cache(self.read_traits)
        # `state.scheduled` by tick. It also lists parts that have since been put off or removed.
        self._agenda: defaultdict[int, list[Cell]] = defaultdict(list)
        for part, tick in state.scheduled.items():
            self._agenda[tick].append(part)
        self._events: list[Event] = []
        self._any_coasting = True
        #: For cargo in each cell: its heading, and the column at which to look at it again.
        self.belt_runs: dict[Cell, tuple[int, int]] = {}
        # The unloaders that draw from each chest or machine, found when first needed.
        self._unloaders: dict[Cell, list[Cell]] = {}

    def emit(self, kind: SandboxEvent, cell: Cell, subject: str = "", /, **data: Any) -> None:
        """Emit an event, and count it for the statistics and the goals."""
        statistics, name = self.state.statistics, str(kind)
        statistics[name] = statistics.get(name, 0) + 1
        fields = {"x": cell[0], "y": cell[1], **data}
        if subject:
            fields["name"], key = subject, f"{name}:{subject}"
            statistics[key] = statistics.get(key, 0) + 1
        # Calling the kind checks optional fields too, but doubles the cost.
        self._events.append(Event(name, fields) if fields.keys() == kind.fields else kind(**fields))

    def count(self, key: str, amount: int = 1) -> None:
        self.state.statistics[key] = self.state.statistics.get(key, 0) + amount

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def build(self, block: int, corner: Cell, facing: Direction = RIGHT) -> None:
        """Put a block over whatever is there. The caller has moved any water out of its way."""
        for cell in self.footprint(block, corner):
            crushed = self.block(cell)
            if self.registry.soft[crushed] and (item := self.registry.item_dropped(crushed)):
                self.drop(Stack(item, 1), cell)
        cells = self.put(block, corner, CLOCKWISE.index(facing))
        if self.registry.is_part[block]:
            self.rewire(cells)
        elif self.registry.behaviour[block]:
            self.state.dirty_parts[corner] = None

    def clear(self, cell: Cell) -> None:
        """Take away the whole block here, and spill what it held."""
        block, corner = self.block(cell), self.corner(cell)
        for stack in self.contents(corner):
            if stack:
                self.drop(stack, corner)
        cells = self.discard(corner)
        if self.registry.is_part[block]:
            self.rewire(cells)

    def discard(self, cell: Cell) -> list[Cell]:
        """Take away the whole block here, with what it held. The caller must rewire its cells."""
        corner = self.corner(cell)
        chunk = self._chunks[chunk_of(corner)]
        chunk.chests.pop(corner, None)
        chunk.machines.pop(corner, None)
        self.state.scheduled.pop(corner, None)
        if self.state.player.chest == corner:
            self.state.player.chest = None
        return self.remove(corner)

    def set_line(self, cell: Cell, line: int) -> None:
        chunk = self._chunks[chunk_of(cell)]
        chunk.lines = chunk.lines or bytearray(CHUNK_CELLS)
        chunk.lines[index_of(cell)] = line
        chunk.edits += 1

    def set_wall(self, cell: Cell, wall: int) -> None:
        chunk = self._chunks[chunk_of(cell)]
        chunk.walls = chunk.walls or bytearray(CHUNK_CELLS)
        chunk.walls[index_of(cell)] = wall
        chunk.edits += 1

    def switch(self, part: Cell, on: bool) -> bool:
        """Turn a part on or off and update its networks. Returns whether it changed."""
        if self.is_on(part) == on:
            return False
        self.set_flags(part, ON, ON * on)
        if self.behaviour(part) == "door":
            self._stop_coasting()
        if self.networks.is_contact(part):
            self.rewire(self.footprint(self.block(part), part))
        else:
            self._refresh(self.networks.fed_by(part))
        return True

    def rewire(self, cells: list[Cell]) -> None:
        """Trace the networks again after the connections at these cells have changed."""
        self.networks.forget(cells)
        self._stop_coasting()
        self._unloaders = {}
        for cell in cells:
            self.set_flags(cell, LIVE | LIVE_VERTICAL, 0)
            self.state.dirty_parts[self.corner(cell)] = None
        networks = self.networks.around(cells)
        if self.registry.adventure:
            # A change of load on one side of a generator changes what its other sides get.
            sources = dict.fromkeys(part for each in networks for part in each.sources)
            supplying = (part for part in sources if self.registry.supply[self.block(part)])
            networks += [each for part in supplying for each in self.networks.fed_by(part)]
        self._refresh(list(dict.fromkeys(networks)))

    def add_water(self, cell: Cell, amount: int) -> None:
        """Add water, or take it away."""
        chunk = self._chunks[chunk_of(cell)]
        chunk.water[index_of(cell)] += amount
        chunk.content_edits += 1
        self.mark_dirty(cell)

    def drain_plan(self, cells: list[Cell]) -> dict[Cell, int] | None:
        """Where the water in these cells could be pushed, or None if it has nowhere to go."""
        left, plan = sum(map(self.water, cells)), {}
        for near in (side.from_cell(cell) for side in (UP, RIGHT, DOWN, LEFT) for cell in cells):
            if left and near not in cells and near not in plan and self.holds_water(near):
                plan[near] = min(left, MAX_WATER - self.water(near))
                left -= plan[near]
        return None if left else plan | {cell: -self.water(cell) for cell in cells}

    def mark_dirty(self, cell: Cell) -> None:
        """Queue the water, sand and plants at and around a cell for an update."""
        col, row = cell
        for near in (cell, (col, row - 1), (col - 1, row), (col + 1, row), (col, row + 1)):
            chunk, index = self._chunks.get(chunk_of(near)), index_of(near)
            if chunk is None:
                self.state.border_cells[cell] = None
            elif chunk.water[index] or self.registry.can_fall[chunk.blocks[index]]:
                self.state.dirty_cells[near] = None

    def schedule(self, part: Cell, ticks: int) -> None:
        self.state.scheduled[part] = tick = self.state.tick + ticks
        self._agenda[tick].append(part)

    def take_due_parts(self) -> set[Cell]:
        """Unschedule those whose tick has come."""
        scheduled, due = self.state.scheduled, set[Cell]()
        while self._agenda and (tick := min(self._agenda)) <= self.state.tick:
            due.update([part for part in self._agenda.pop(tick) if scheduled.get(part) == tick])
        for part in due:
            del scheduled[part]
        return due

    def chest(self, corner: Cell) -> Slots:
        """The slots of a chest or a machine, for the caller to change. It wakes what cares."""
        chunk, scheduled = self._chunks[chunk_of(corner)], self.state.scheduled
        chunk.content_edits += 1
        if corner not in scheduled and self.behaviour(corner) != "chest":
            self.state.dirty_parts[corner] = None
        if corner not in self._unloaders:
            self._unloaders[corner] = self._find_unloaders(corner)
        for unloader in self._unloaders[corner]:
            if unloader not in scheduled:
                self.state.dirty_parts[unloader] = None
        if corner not in chunk.chests:
            chunk.chests[corner] = [None] * self.registry.slots[self.block(corner)]
        return chunk.chests[corner]

    def edit_machine(self, corner: Cell) -> Machine:
        chunk = self._chunks[chunk_of(corner)]
        chunk.content_edits += 1
        return chunk.machines.setdefault(corner, Machine())

    def set_machine(self, corner: Cell, machine: Machine) -> None:
        self._chunks[chunk_of(corner)].machines[corner] = machine

    def drop(self, stack: Stack, cell: Cell) -> Drop:
        state = self.state
        state.drops.append(Drop(id=state.new_id(), stack=stack, x=cell[0] * TILE, y=cell[1] * TILE))
        return state.drops[-1]

    def write(self, cell: Cell, block: int, flags: int, offset: int) -> None:
        # A line in the circuit layer shows that it is live in the flags of its cell.
        kept = self.flags(cell) & (LIVE | LIVE_VERTICAL) if self.line(cell) else 0
        super().write(cell, block, flags | kept, offset)
        self.traits.cache_clear()
        self.mark_dirty(cell)
        self._stop_coasting()
        self._unloaders = {}

    def clear_caches(self) -> None:
        """Chunks have come or gone."""
        self.networks.clear_cache()
        self.traits.cache_clear()
        self._unloaders, self.belt_runs = {}, {}

    def coast(self, body: Mob | Drop, speed: int, ticks: int) -> None:
        """Let a body go straight on unchecked, until a block, a door or a belt changes."""
        body.vx, body.coasting, self._any_coasting = speed, ticks, True

    def _stop_coasting(self) -> None:
        self.belt_runs = {}
        if self._any_coasting:
            self._any_coasting = False
            for mob in self.state.mobs:
                mob.coasting = 0
            for drop in self.state.drops:
                drop.coasting, drop.vx = 0, 0 if drop.coasting else drop.vx

    def _find_unloaders(self, corner: Cell) -> list[Cell]:
        return [
            near
            for cell in self.footprint(self.block(corner), corner)
            for side in CLOCKWISE
            if self.behaviour(near := side.from_cell(cell)) == "unloader"
            and self.facing(near) is side
        ]

    def _refresh(self, networks: list[Network]) -> None:
        """Mark these networks live or dead, and queue the parts that they feed."""
        for network in networks:
            network.live = network.supply = None
            live = self.networks.live(network)
            changed: dict[Cell, None] = {}
            for place, index, bit in network.carriers:
                flags = self._chunks[place].flags
                if bool(flags[index] & bit) != live:
                    flags[index] ^= bit
                    changed[place] = None
            for place in changed:
                self._chunks[place].edits += 1
            if changed and network.medium == "drive":
                self._stop_coasting()
            self.state.dirty_parts.update(dict.fromkeys(network.listeners))
