"""What a machine is doing, or why it is idle, for the player to read."""

from enum import Enum

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.content.registry import MAKERS
from tilecade.logic.sandbox.machines import factory, generators
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.networks import Networks
from tilecade.logic.sandbox.world.view import WorldView


class Status(Enum):
    WORKING = N_("It is working.")
    NO_POWER = N_("It needs power from a generator, a turbine or a dynamo.")
    OVERLOADED = N_("Its wire has more machines on it than power for them.")
    NO_DRIVE = N_("It needs drive from a shaft.")
    NO_WATER = N_("It needs water.")
    NO_FUEL = N_("It needs fuel.")
    NO_LOAD = N_("Nothing is wired to it.")
    NO_TURBINE = N_("Pipe its top to a turbine that can drain.")
    NO_STEAM = N_("It needs steam from a boiler.")
    NO_RECIPE = N_("Choose what it should make.")
    NO_INPUT = N_("It needs ingredients.")
    NO_ARROWS = N_("It needs arrows.")
    FULL = N_("It is full. Take out what it has made.")
    SIGNALLED = N_("A signal at its side is stopping it.")
    NO_SOURCE = N_("It needs a chest or a machine behind it.")


def status(world: WorldView, networks: Networks, part: Cell) -> Status | None:
    """None for a block that is not a machine."""
    behaviour = world.behaviour(part)
    if behaviour == "unloader":
        return _unloader_status(world, networks, part)
    if behaviour not in (*MAKERS, "burner", "boiler", "turbine", "turret", "pump", "motor"):
        return None
    if world.is_on(part):
        return Status.WORKING
    if behaviour in ("burner", "boiler") and not generators.fuel_in(world, part):
        return Status.NO_FUEL
    if behaviour == "boiler":
        return Status.NO_TURBINE if generators.feed_water(world, part) else Status.NO_WATER
    if behaviour in ("burner", "turbine"):
        return Status.NO_LOAD if behaviour == "burner" else Status.NO_STEAM
    if world.registry.is_part[world.block(part)] and not networks.is_fed(part):
        supplied = any(map(networks.supply, networks.of_part(part, "power", "i")))
        return Status.OVERLOADED if supplied else Status.NO_POWER
    if behaviour in MAKERS:
        return _maker_status(world, networks, part)
    if behaviour == "turret" and not bag.count_of(world.contents(part), factory.AMMUNITION):
        return Status.NO_ARROWS
    return Status.NO_WATER if behaviour == "pump" else Status.WORKING


def _unloader_status(world: WorldView, networks: Networks, part: Cell) -> Status:
    if networks.is_fed(part):
        return Status.SIGNALLED
    behind = world.block(world.facing(part).opposite.from_cell(part))
    return Status.WORKING if world.registry.slots[behind] else Status.NO_SOURCE


def _maker_status(world: WorldView, networks: Networks, part: Cell) -> Status:
    if not factory.recipes_of(world, part):
        return Status.NO_RECIPE
    if not factory.stocked(world, part):
        return Status.NO_INPUT
    if not factory.next_job(world, part):
        return Status.FULL
    if world.behaviour(part) == "engine":
        return Status.NO_WATER if networks.is_fed(part, "drive") else Status.NO_DRIVE
    return Status.WORKING


def progress(world: WorldView, state: State, part: Cell) -> int:
    """In hundredths: how much of a job is done, or how much of a piece of fuel is left."""
    machine, behaviour = world.machine(part), world.behaviour(part)
    left = state.scheduled.get(part, state.tick) - state.tick
    if behaviour == "burner" and world.is_on(part):
        return 100 * left // max(1, left, machine.count)
    if behaviour not in MAKERS or not machine.job:
        return 0
    recipe = world.registry.all_recipes[machine.job]
    if behaviour == "engine":
        return 100 * machine.count // recipe.ticks
    return max(
        0, 100 - 100 * left // factory.job_ticks(world.registry, world.block(part), machine.job)
    )
