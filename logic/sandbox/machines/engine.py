"""The great engine, which works only while it has its parts, power, water and drive together."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines import factory
from tilecade.logic.sandbox.mobs import raids
from tilecade.logic.sandbox.world.editor import WorldEditor

STROKE_TICKS = 15
# The raid that its noise brings on the first time that it starts.
LAST_RAID_WARNING_TICKS = 150


def engine(world: WorldEditor, part: Cell, due: bool) -> None:
    """Its charge, in ticks, rises while it runs and falls back while it does not."""
    state, networks = world.state, world.networks
    if part in state.scheduled:
        return
    machine, job = world.edit_machine(part), factory.next_job(world, part)
    supplied = networks.is_fed(part) and networks.is_fed(part, "drive") and machine.wet
    running = bool(supplied and (job or state.won))
    machine.wet, machine.job = max(0, machine.wet - 1), job
    machine.count = max(0, machine.count + STROKE_TICKS * (1 if running and job else -1))
    if world.switch(part, running) and running:
        if not (state.raid or state.statistics.get(f"start:{world.name(part)}")):
            raids.announce(world, LAST_RAID_WARNING_TICKS)
        world.emit(SandboxEvent.START, part, world.name(part))
    if job and machine.count >= world.registry.all_recipes[job].ticks:
        factory.finish(world, part, job)
        machine.count = 0
    if running or machine.count or machine.wet:
        world.schedule(part, STROKE_TICKS)
