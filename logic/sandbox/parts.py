"""What each kind of part does. A part is updated only when it is dirty or scheduled."""

from collections.abc import Callable

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox import mechanisms, plumbing, trees
from tilecade.logic.sandbox.bodies import bodies_in
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import SETTING, SETTING_SHIFT, WAS_POWERED
from tilecade.logic.sandbox.world_editor import WorldEditor

# The ticks for which a timer is on, and then off, at each of its settings.
TIMER_TICKS = (30, 60, 150, 8)
PLATE_TICKS = 20

# Given the world, the part's cell, and whether its scheduled tick has come.
Behaviour = Callable[[WorldEditor, Cell, bool], None]


def run_parts(world: WorldEditor) -> None:
    """Gates all read before any writes, so each takes exactly a tick, wherever it is."""
    state, behaviours = world.state, world.registry.behaviour
    due_parts = {part: True for part, tick in state.scheduled.items() if tick <= state.tick}
    if not (due_parts or state.dirty_parts):
        return
    for part in due_parts:
        del state.scheduled[part]
    parts = sorted((dict.fromkeys(state.dirty_parts, False) | due_parts).items())
    state.dirty_parts = {}
    gates = [(part, GATES.get(behaviours[world.block(part)])) for part, _ in parts]
    outputs = [(part, gate(_inputs(world, part))) for part, gate in gates if gate]
    for part, due in parts:
        if work := BEHAVIOURS.get(behaviours[world.block(part)]):
            work(world, part, due)
    for part, on in outputs:
        world.switch(part, on)


def press_plate(world: WorldEditor, cell: Cell) -> None:
    if world.registry.behaviour[world.block(cell)] == "plate":
        world.schedule(cell, PLATE_TICKS)
        if world.switch(cell, True):
            world.emit(SandboxEvent.TOGGLE, cell, world.name(cell), on=True)


def timer_ticks(flags: int) -> int:
    return TIMER_TICKS[(flags & SETTING) >> SETTING_SHIFT]


def _inputs(world: WorldEditor, part: Cell) -> list[bool]:
    return [world.networks.live(each) for each in world.networks.of_part(part, "power", "i")]


def _power_changed(world: WorldEditor, part: Cell, powered: bool) -> bool:
    changed = powered != bool(world.flags(part) & WAS_POWERED)
    world.set_flags(part, WAS_POWERED, WAS_POWERED * powered)
    return changed


def _timer(world: WorldEditor, part: Cell, due: bool) -> None:
    if not any(_inputs(world, part)):
        world.state.scheduled.pop(part, None)
        world.switch(part, False)
    elif part not in world.state.scheduled:
        world.switch(part, not world.is_on(part))
        world.schedule(part, timer_ticks(world.flags(part)))


def _plate(world: WorldEditor, part: Cell, due: bool) -> None:
    if due:
        world.switch(part, False)


def _lamp(world: WorldEditor, part: Cell, due: bool) -> None:
    if _power_changed(world, part, world.is_live(part)) and world.is_live(part):
        world.emit(SandboxEvent.LIT, part, world.name(part))


def _valve(world: WorldEditor, part: Cell, due: bool) -> None:
    powered = world.networks.powered(part)
    if _power_changed(world, part, powered):
        world.switch(part, powered)


def _door(world: WorldEditor, part: Cell, due: bool) -> None:
    powered = world.networks.powered(part)
    if not powered and bodies_in(world.state, world.footprint(world.block(part), part)):
        # It never closes on anyone.
        if world.flags(part) & WAS_POWERED:
            world.schedule(part, PLATE_TICKS)
    elif _power_changed(world, part, powered) and world.switch(part, powered):
        world.emit(SandboxEvent.DOOR, part, on=powered)


GATES: dict[str, Callable[[list[bool]], bool]] = {
    "generator": lambda inputs: True,
    "and": all,
    "or": any,
    "not": lambda inputs: not any(inputs),
    "motor": any,
}

BEHAVIOURS: dict[str, Behaviour] = {
    "timer": _timer,
    "plate": _plate,
    "lamp": _lamp,
    "valve": _valve,
    "door": _door,
    "pump": plumbing.pump,
    "tank": plumbing.tank,
    "wheel": mechanisms.wheel,
    "piston": mechanisms.piston,
    "drill": mechanisms.drill,
    "sapling": trees.sapling,
}

# These do nothing by themselves: other rules look for them.
PASSIVE = ("switch", "outlet", "conveyor", "chest", "bed", "ram")
