"""Machines that make things, and those that move things in and out of them.

Ingredients are used up only as the product appears, so stopping a machine never loses anything.
"""

from collections.abc import Sequence

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.catalogue import Recipe
from tilecade.logic.sandbox.content.registry import MAKERS, Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import Stack
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView

# A maker's slots are its inputs, and then its outputs.
INPUT_SLOTS = 4
# An unloader moves up to a scoop of one item at each swing.
UNLOAD_TICKS, SCOOP = 60, 4
AMMUNITION = "arrow"
# Belts and unloaders fill a machine only this far, so that those further on get their share.
BATCHES_HELD, FUEL_HELD, AMMUNITION_HELD = 4, 5, 30


def recipes_of(world: WorldView, part: Cell) -> dict[str, Recipe]:
    """What a machine would make now. An assembler makes only what it is set to."""
    block = world.block(part)
    recipes = world.registry.recipes_at[block]
    if world.registry.behaviour[block] != "assembler":
        return recipes
    choice = world.machine(part).choice
    return {choice: recipes[choice]} if choice in recipes else {}


def job_ticks(registry: Registry, block: int, job: str) -> int:
    return registry.all_recipes[job].ticks // registry.pace[block] or 1


def _batches(inputs: Sequence[Stack | None], recipe: Recipe) -> int:
    """How many times over these slots hold its ingredients, up to `BATCHES_HELD`."""
    batches = BATCHES_HELD
    for need, count in recipe.needs.items():
        if (held := bag.count_of(inputs, need) // count) < batches:
            batches = held
    return batches


def _jobs_possible(world: WorldView, slots: Sequence[Stack | None], recipe: Recipe) -> int:
    """For how many a machine has both the ingredients and the room."""
    room = bag.room_for(world.registry, slots[INPUT_SLOTS:], recipe.item)
    return min(_batches(slots[:INPUT_SLOTS], recipe), room // recipe.makes)


def stocked(world: WorldView, part: Cell) -> bool:
    """Whether the machine holds all the ingredients of any recipe."""
    inputs = world.contents(part)[:INPUT_SLOTS]
    return any(_batches(inputs, recipe) for recipe in recipes_of(world, part).values())


def next_job(world: WorldView, part: Cell, last: str = "") -> str:
    """A recipe for which it has both the ingredients and the room: the last again, if it can."""
    slots, recipes = world.contents(part), recipes_of(world, part)
    names = (name for name in (last, *recipes) if name in recipes)
    return next((name for name in names if _jobs_possible(world, slots, recipes[name])), "")


def finish(world: WorldEditor, part: Cell, name: str) -> None:
    recipe, slots = world.registry.all_recipes[name], world.chest(part)
    inputs, outputs = slots[:INPUT_SLOTS], slots[INPUT_SLOTS:]
    for need, count in recipe.needs.items():
        bag.remove(inputs, need, count)
    bag.add(world.registry, outputs, Stack(recipe.item, recipe.makes))
    slots[:] = inputs + outputs
    world.count(f"made:{recipe.item}", recipe.makes)
    world.emit(SandboxEvent.MAKE, part, recipe.item, count=recipe.makes, by=world.name(part))


def maker(world: WorldEditor, part: Cell, due: bool) -> None:
    """A furnace or an assembler. One that has no port for power needs none."""
    state, registry, block = world.state, world.registry, world.block(part)
    powered = not registry.is_part[block] or world.networks.is_fed(part)
    if powered and part in state.scheduled:
        return
    machine = world.machine(part)
    last = machine.job
    wanted = machine.choice == last or registry.behaviour[block] != "assembler"
    recipe = registry.recipes_at[block].get(last) if due and powered and wanted else None
    possible = _jobs_possible(world, world.contents(part), recipe) if recipe else 0
    if possible:
        # Only so that it does not wake itself. The true tick is set below.
        state.scheduled[part] = state.tick
        finish(world, part, last)
    job = last if possible > 1 else ""
    if powered and not job:
        job = next_job(world, part, last)
    if job:
        world.schedule(part, job_ticks(registry, block, job))
    else:
        state.scheduled.pop(part, None)
    if job != last:
        world.edit_machine(part).job = job
        world.switch(part, bool(job))


def _most_wanted(world: WorldView, part: Cell, block: int, item: str) -> int:
    """How much of an item a machine likes to hold. It has no use for one that gives 0."""
    match world.registry.behaviour[block]:
        case "burner" | "boiler":
            return FUEL_HELD if world.registry.items[item].fuel else 0
        case "turret":
            return AMMUNITION_HELD if item == AMMUNITION else 0
        case "assembler":
            recipe = world.registry.recipes_at[block].get(world.machine(part).choice)
            return BATCHES_HELD * recipe.needs.get(item, 0) if recipe else 0
    return BATCHES_HELD * world.registry.needs_at[block].get(item, 0)


def room_in(world: WorldView, part: Cell, item: str, by_hand: bool = False) -> int:
    """How much of an item a chest or a machine will take."""
    block, slots = world.block(part), world.contents(part)
    if world.registry.behaviour[block] == "chest":
        return bag.room_for(world.registry, slots, item)
    if not (wanted := _most_wanted(world, part, block, item)):
        return 0
    inputs = slots[:INPUT_SLOTS]
    short = wanted - bag.count_of(inputs, item)
    if not by_hand and short <= 0:
        return 0
    room = bag.room_for(world.registry, inputs, item)
    return room if by_hand else min(room, short)


def put_in(world: WorldEditor, part: Cell, stack: Stack) -> None:
    """The caller has asked `room_in`."""
    slots = world.chest(part)
    inputs = slots if world.behaviour(part) == "chest" else slots[:INPUT_SLOTS]
    bag.add(world.registry, inputs, stack)
    slots[: len(inputs)] = inputs


def first_output(registry: Registry, block: int) -> int:
    """The slot from which on things may be taken out."""
    return INPUT_SLOTS if registry.behaviour[block] in MAKERS else 0


def unloader(world: WorldEditor, part: Cell, due: bool) -> None:
    """It moves things from behind it to ahead of it, unless a signal stops it."""
    if part in world.state.scheduled:
        return
    (col, row), (across, down) = part, world.facing(part).step
    source, ahead = world.corner((col - across, row - down)), (col + across, row + down)
    moved = not world.networks.is_fed(part) and _swing(world, part, source, ahead)
    world.switch(part, moved)


def _swing(world: WorldEditor, part: Cell, source: Cell, ahead: Cell) -> bool:
    """Move the first thing that is both chosen and wanted. Returns whether there was one."""
    registry, block = world.registry, world.block(source)
    if not registry.slots[block]:
        return False
    choice, first = world.machine(part).choice, first_output(registry, block)
    for slot, stack in enumerate(world.contents(source)[first:], first):
        if stack and (not choice or choice == stack.item):
            world.schedule(part, UNLOAD_TICKS)
            if count := _unload(world, stack, ahead):
                world.chest(source)[slot] = bag.resized(stack, stack.count - count)
                world.emit(SandboxEvent.UNLOAD, part, stack.item)
                return True
    return False


def _unload(world: WorldEditor, stack: Stack, cell: Cell) -> int:
    """Put a scoop of a stack in a cell, or in the machine there. Returns how many that was."""
    block, count = world.block(cell), min(SCOOP, stack.count)
    if world.registry.may_block[block] and world.solid(cell):
        return 0
    if not world.registry.slots[block]:
        drop = world.drop(Stack(stack.item, count), cell)
        drop.cargo, drop.grounded = True, world.solid((cell[0], cell[1] + 1))
    elif count := min(count, room_in(world, world.corner(cell), stack.item)):
        put_in(world, world.corner(cell), Stack(stack.item, count))
    return count
