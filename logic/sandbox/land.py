"""The world as the rules edit it. Each change wakes what it might affect, and nothing else."""

from typing import Any

from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.events import Event, event
from tilecade.logic.sandbox.kinds import AIR, Kinds
from tilecade.logic.sandbox.networks import Networks
from tilecade.logic.sandbox.state import (
    CHEST_SLOTS,
    LIVE,
    LIVE_UPRIGHT,
    MAX_WATER,
    ON,
    UP,
    Drop,
    Slots,
    Stack,
    State,
    beside,
    chunk_of,
    index_of,
)
from tilecade.logic.sandbox.survey import Survey


class Land(Survey):
    def __init__(self, state: State, kinds: Kinds) -> None:
        super().__init__(state, kinds)
        self.state = state
        self.networks = Networks(self)
        self._events: list[Event] = []

    def tell(self, kind: str, cell: Cell, subject: str = "", /, **data: Any) -> None:
        """Report an event, and count it for the statistics and the goals."""
        self.count(kind)
        if subject:
            self.count(f"{kind}:{subject}")
            data["name"] = subject
        self._events.append(event(kind, x=cell[0], y=cell[1], **data))

    def count(self, key: str, amount: int = 1) -> None:
        self.state.tally[key] = self.state.tally.get(key, 0) + amount

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def build(self, block: int, corner: Cell, turn: int = 0) -> None:
        """Put a block over whatever is there. The caller has moved any water out of its way."""
        for cell in self.footprint(block, corner):
            crushed = self.block(cell)
            if self.kinds.soft[crushed] and (item := self.kinds.spoil(crushed)):
                self.drop(Stack(item, 1), cell)
        cells = self.put(block, corner, turn)
        if self.kinds.is_part[block]:
            self.rewire(cells)
        elif self.kinds.behaviour[block]:
            self.state.roused[corner] = None

    def put(self, block: int, corner: Cell, marks: int) -> list[Cell]:
        """Only writes the cells. The caller must rewire those that it returns."""
        cells = self.footprint(block, corner)
        for col, row in cells:
            self._write((col, row), block, marks, (row - corner[1]) * 16 + col - corner[0])
        return cells

    def clear(self, cell: Cell) -> None:
        """Take away the whole block here, and spill what it held."""
        block, corner = self.block(cell), self.corner(cell)
        cells = self.footprint(block, corner)
        for stack in self._chunks[chunk_of(corner)].chests.pop(corner, []):
            if stack:
                self.drop(stack, corner)
        if self.state.player.chest == corner:
            self.state.player.chest = None
        for each in cells:
            self._write(each, AIR, 0, 0)
        self.state.alarms.pop(corner, None)
        if self.kinds.is_part[block]:
            self.rewire(cells)

    def set_marks(self, cell: Cell, bits: int, value: int) -> None:
        """Give these bits the value that they have in `value`."""
        chunk, index = self._chunks[chunk_of(cell)], index_of(cell)
        marks = chunk.marks[index] & ~bits | value & bits
        if marks != chunk.marks[index]:
            chunk.marks[index] = marks
            chunk.edits += 1

    def switch(self, part: Cell, on: bool) -> bool:
        """Turn a part on or off and tell its networks. Says whether that was a change."""
        if self.is_on(part) == on:
            return False
        self.set_marks(part, ON, ON * on)
        cells = self.footprint(self.block(part), part)
        if self.networks.is_contact(part):
            self.rewire(cells)
        else:
            self._refresh(cells, "o")
        return True

    def rewire(self, cells: list[Cell]) -> None:
        """What joins what has changed at these cells."""
        self.networks.forget()
        for cell in cells:
            self.set_marks(cell, LIVE | LIVE_UPRIGHT, 0)
            self.state.roused[self.corner(cell)] = None
        self._refresh(cells, "")

    def pour(self, cell: Cell, amount: int) -> None:
        """Add water, or take it away."""
        chunk = self._chunks[chunk_of(cell)]
        chunk.water[index_of(cell)] += amount
        chunk.ripples += 1
        self.stir(cell)

    def drain_plan(self, cells: list[Cell]) -> dict[Cell, int] | None:
        """Where the water in these cells could be pushed, or None if it has nowhere to go."""
        left, plan = sum(map(self.water, cells)), {}
        for near in (beside(cell, UP + side) for side in range(4) for cell in cells):
            if left and near not in cells and near not in plan and self.holds_water(near):
                plan[near] = min(left, MAX_WATER - self.water(near))
                left -= plan[near]
        return None if left else plan | {cell: -self.water(cell) for cell in cells}

    def holds_water(self, cell: Cell) -> bool:
        return self.kinds.porous[self.block(cell)]

    def stir(self, cell: Cell) -> None:
        """Have the water, sand and plants at and around a cell looked at."""
        col, row = cell
        for near in (cell, (col, row - 1), (col - 1, row), (col + 1, row), (col, row + 1)):
            chunk, index = self._chunks.get(chunk_of(near)), index_of(near)
            if chunk is None:
                self.state.waiting[cell] = None
            elif chunk.water[index] or self.kinds.unsteady[chunk.blocks[index]]:
                self.state.loose[near] = None

    def set_alarm(self, part: Cell, ticks: int) -> None:
        self.state.alarms[part] = self.state.tick + ticks

    def chest(self, corner: Cell) -> Slots:
        """Its slots, to be changed."""
        chunk = self._chunks[chunk_of(corner)]
        chunk.ripples += 1
        return chunk.chests.setdefault(corner, [None] * CHEST_SLOTS)

    def drop(self, stack: Stack, cell: Cell) -> Drop:
        state = self.state
        state.drops.append(Drop(id=state.new_id(), stack=stack, x=cell[0] * TILE, y=cell[1] * TILE))
        return state.drops[-1]

    def _write(self, cell: Cell, block: int, marks: int, offset: int) -> None:
        chunk, index = self._chunks[chunk_of(cell)], index_of(cell)
        chunk.blocks[index], chunk.marks[index], chunk.offsets[index] = block, marks, offset
        chunk.edits += 1
        self.stir(cell)

    def _refresh(self, cells: list[Cell], role: str) -> None:
        """Mark the networks around these cells live or dead, and rouse what they feed."""
        for network in self.networks.around(cells, role):
            live = self.networks.live(network)
            changed: dict[Cell, None] = {}
            for place, index, bit in network.carriers:
                marks = self._chunks[place].marks
                if bool(marks[index] & bit) != live:
                    marks[index] ^= bit
                    changed[place] = None
            for place in changed:
                self._chunks[place].edits += 1
            self.state.roused.update(dict.fromkeys(network.listeners))
