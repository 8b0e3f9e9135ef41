"""Pumps and tanks. Pipes hold no water: it goes from end to end at once, so none can be lost."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import FULL_WATER
from tilecade.logic.sandbox.world.editor import WorldEditor

STROKE_TICKS = 3
WATER_PER_STROKE = 8  # units of water
TANK_CAPACITY = 7 * FULL_WATER
# A part shows as idle only on one stroke in this many, or a trickle would make it flicker.
IDLE_STROKES = 16
# The great engine counts as watered for this many of its strokes after any arrives.
WET_STROKES = 3
_CAPACITIES = {"tank": TANK_CAPACITY} | dict.fromkeys(("outlet", "boiler", "engine"), FULL_WATER)


def pump(world: WorldEditor, part: Cell, due: bool) -> None:
    """It draws from the water or the pipe behind it."""
    if not world.networks.powered(part):
        world.state.scheduled.pop(part, None)
        world.switch(part, False)
    elif part not in world.state.scheduled:
        behind = world.facing(part).opposite.from_cell(part)
        sources = [behind] if world.holds_water(behind) else _containers(world, part, "i")
        moved = _move(world, sources, _containers(world, part, "o"))
        if _show_flow(world, part, moved) and moved:
            world.emit(SandboxEvent.START, part, world.name(part))
        world.schedule(part, STROKE_TICKS)


def tank(world: WorldEditor, part: Cell, due: bool) -> None:
    """It drains by itself, through its base, to whatever is lower."""
    if part not in world.state.scheduled:
        lower = [cell for cell in _containers(world, part, "o") if cell[1] > part[1]]
        _show_flow(world, part, _move(world, [part], lower))
        if world.is_on(part) or (lower and world.water(part)):
            world.schedule(part, STROKE_TICKS)


def _show_flow(world: WorldEditor, part: Cell, moved: bool) -> bool:
    """Switch the part on or off to show whether water moves. Returns whether it changed."""
    judged = moved or world.state.tick // STROKE_TICKS % IDLE_STROKES == 0
    return judged and world.switch(part, moved)


def _containers(world: WorldEditor, part: Cell, role: str) -> list[Cell]:
    """What can hold water on the pipes at a part's inputs or outputs."""
    return [
        cell
        for network in world.networks.of_part(part, "flow", role)
        for cell in network.consumers + network.sources * (role == "i")
        if cell != part and _capacity(world, cell)
    ]


def _capacity(world: WorldEditor, cell: Cell) -> int:
    return _CAPACITIES.get(world.behaviour(cell), 0)


def _move(world: WorldEditor, sources: list[Cell], targets: list[Cell]) -> bool:
    """One stroke, from the fullest source. The targets with room take it in turns."""
    targets = [cell for cell in targets if world.water(cell) < _capacity(world, cell)]
    source = max(sources, key=world.water, default=None)
    if source is None or not targets or not world.water(source):
        return False
    target = targets[world.state.tick // STROKE_TICKS % len(targets)]
    amount = min(
        WATER_PER_STROKE, world.water(source), _capacity(world, target) - world.water(target)
    )
    world.add_water(source, -amount)
    world.add_water(target, amount)
    world.state.dirty_parts[target] = None
    if world.behaviour(target) == "engine":
        world.edit_machine(target).wet = WET_STROKES
    world.count("pumped", amount)
    return True
