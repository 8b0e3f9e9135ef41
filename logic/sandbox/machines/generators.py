"""Where power comes from: fuel, steam and falling water."""

from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import FULL_WATER, TICK_RATE
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.networks import Networks
from tilecade.logic.sandbox.world.view import WorldView

# How often a generator with fuel and nothing to feed looks again.
STANDBY_TICKS = 15
STEAM_TICKS = 30  # between puffs, each of one unit of water
TURBINE_COAST_TICKS = 3 * STEAM_TICKS


def fuel_in(world: WorldView, part: Cell) -> str:
    items = (stack.item for stack in world.contents(part) if stack)
    return next((item for item in items if world.registry.items[item].fuel), "")


def _light(world: WorldEditor, part: Cell, fuel: str) -> int:
    """Use up one piece. Returns the ticks for which it burns."""
    bag.remove(world.chest(part), fuel, 1)
    world.emit(SandboxEvent.BURN, part, fuel)
    return world.registry.items[fuel].fuel * TICK_RATE


def burner(world: WorldEditor, part: Cell, due: bool) -> None:
    """A generator. It lights more fuel only while something is wired to it."""
    if part in world.state.scheduled:
        return
    fuel = fuel_in(world, part)
    burns = bool(fuel) and any(each.listeners for each in world.networks.fed_by(part))
    if burns:
        world.edit_machine(part).count = ticks = _light(world, part, fuel)
        world.schedule(part, ticks)
    elif fuel:
        world.schedule(part, STANDBY_TICKS)
    world.switch(part, burns)


def turbines_of(world: WorldView, networks: Networks, boiler: Cell) -> list[Cell]:
    """Those on its steam pipes that are not flooded."""
    return [
        cell
        for network in networks.of_part(boiler, "flow", "o")
        for cell in network.consumers
        if world.behaviour(cell) == "turbine" and world.water(cell) < FULL_WATER
    ]


def feed_water(world: WorldView, boiler: Cell) -> Cell | None:
    """Where its next water comes from: what was piped in, or else open water that touches it."""
    if world.water(boiler):
        return boiler
    cells = world.footprint(world.block(boiler), boiler)
    around = (side.from_cell(cell) for cell in cells for side in CLOCKWISE)
    return next((cell for cell in around if world.holds_water(cell) and world.water(cell)), None)


def boiler(world: WorldEditor, part: Cell, due: bool) -> None:
    """Each puff takes a unit of water to a turbine, where it condenses and drips out."""
    if part in world.state.scheduled:
        return
    puffed = False
    for turbine in turbines_of(world, world.networks, part):
        source, fuel = feed_water(world, part), fuel_in(world, part)
        if source is None or not (fuel or world.machine(part).count):
            break
        machine = world.edit_machine(part)
        machine.count = (machine.count or _light(world, part, fuel)) - STEAM_TICKS
        world.add_water(source, -1)
        world.add_water(turbine, 1)
        world.schedule(turbine, TURBINE_COAST_TICKS)
        if world.switch(turbine, True):
            world.emit(SandboxEvent.START, turbine, world.name(turbine))
        puffed = True
    world.switch(part, puffed)
    if world.machine(part).count or fuel_in(world, part):
        world.schedule(part, STEAM_TICKS)


def dynamo(world: WorldEditor, part: Cell, due: bool) -> None:
    """Each turning wheel drives one dynamo. A motor drives none, or power would make itself."""
    driven = False
    for network in world.networks.of_part(part, "drive", "i"):
        wheels = sum(
            world.behaviour(each) == "wheel" and world.is_on(each) for each in network.sources
        )
        dynamos = [each for each in network.consumers if world.behaviour(each) == "dynamo"]
        driven |= part in dynamos[:wheels]
    if world.switch(part, driven) and driven:
        world.emit(SandboxEvent.START, part, world.name(part))
