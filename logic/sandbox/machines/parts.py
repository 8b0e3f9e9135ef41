"""What each kind of part does. A part is updated only when it is dirty or scheduled."""

from collections.abc import Callable

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines import (
    defences,
    factory,
    generators,
    mechanisms,
    plumbing,
    signals,
)
from tilecade.logic.sandbox.machines.engine import engine
from tilecade.logic.sandbox.machines.signals import power_changed
from tilecade.logic.sandbox.nature import trees
from tilecade.logic.sandbox.state import SETTING, SETTING_SHIFT, WAS_POWERED
from tilecade.logic.sandbox.world.bodies import PLATE_TICKS, bodies_in
from tilecade.logic.sandbox.world.editor import WorldEditor

# The ticks for which a timer is on, and then off, at each of its settings.
TIMER_TICKS = (30, 60, 150, 8)

# Given the world, the part's cell, and whether its scheduled tick has come.
Behaviour = Callable[[WorldEditor, Cell, bool], None]
# The same, for a part that says whether it now gives power.
Gate = Callable[[WorldEditor, Cell, bool], bool]


def run_parts(world: WorldEditor) -> None:
    """Gates all read before any writes, so each takes exactly a tick, wherever it is."""
    state = world.state
    due_parts = world.take_due_parts() if state.scheduled else set()
    if not (due_parts or state.dirty_parts):
        return
    parts = sorted(due_parts.union(state.dirty_parts))
    state.dirty_parts = {}
    kinds = list(zip(parts, map(world.behaviour, parts), strict=True))
    outputs = [
        (part, GATES[kind](world, part, part in due_parts)) for part, kind in kinds if kind in GATES
    ]
    for part, kind in kinds:
        if kind in BEHAVIOURS:
            BEHAVIOURS[kind](world, part, part in due_parts)
    for part, on in outputs:
        world.switch(part, on)


def timer_ticks(flags: int) -> int:
    return TIMER_TICKS[(flags & SETTING) >> SETTING_SHIFT]


def _gate(logic: Callable[[list[bool]], bool]) -> Gate:
    return lambda world, part, due: logic(world.networks.inputs(part))


def _timer(world: WorldEditor, part: Cell, due: bool) -> None:
    if not world.networks.is_fed(part):
        world.state.scheduled.pop(part, None)
        world.switch(part, False)
    elif part not in world.state.scheduled:
        world.switch(part, not world.is_on(part))
        world.schedule(part, timer_ticks(world.flags(part)))


def _plate(world: WorldEditor, part: Cell, due: bool) -> None:
    if due:
        world.switch(part, False)


def _lamp(world: WorldEditor, part: Cell, due: bool) -> None:
    if power_changed(world, part, world.is_live(part)) and world.is_live(part):
        world.emit(SandboxEvent.LIT, part, world.name(part))


def _valve(world: WorldEditor, part: Cell, due: bool) -> None:
    powered = world.networks.powered(part)
    if power_changed(world, part, powered):
        world.switch(part, powered)


def _door(world: WorldEditor, part: Cell, due: bool) -> None:
    powered = world.networks.powered(part)
    if not powered and bodies_in(world.state, world.footprint(world.block(part), part)):
        # It never closes on anyone.
        if world.flags(part) & WAS_POWERED:
            world.schedule(part, PLATE_TICKS)
    elif power_changed(world, part, powered) and world.switch(part, powered):
        world.emit(SandboxEvent.DOOR, part, on=powered)


GATES: dict[str, Gate] = {
    "generator": lambda world, part, due: True,
    "and": _gate(all),
    "or": _gate(any),
    "not": _gate(lambda inputs: not any(inputs)),
    "motor": _gate(any),
    "relay": _gate(any),
    "latch": signals.latch,
    "delay": signals.delay,
    "counter": signals.counter,
    "light-sensor": signals.light_sensor,
    "body-sensor": signals.body_sensor,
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
    "note": signals.note,
    "burner": generators.burner,
    "boiler": generators.boiler,
    "turbine": mechanisms.wheel,
    "dynamo": generators.dynamo,
    "furnace": factory.maker,
    "assembler": factory.maker,
    "unloader": factory.unloader,
    "engine": engine,
    "turret": defences.turret,
    "spikes": defences.spikes,
}

# These do nothing by themselves: other rules look for them.
PASSIVE = ("switch", "outlet", "conveyor", "sorter", "chest", "bed", "ram", "sign", "lair")
