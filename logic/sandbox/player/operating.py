"""What the player does to a machine: feeding it, emptying it and setting it."""

from itertools import product

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.names import noun
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines import factory
from tilecade.logic.sandbox.machines.signals import SETTINGS, WATCHED, setting_of
from tilecade.logic.sandbox.player.reach import check_reach
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import REACH, Stack
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor

LONGEST_SIGN = 120  # characters
NO_CHOICE = "none"


def _container_at(world: WorldEditor, cell: Cell) -> Cell:
    check_reach(world.state.player, cell)
    if not world.registry.slots[world.block(cell)]:
        raise Refused(Refusal.NOT_A_MACHINE)
    return world.corner(cell)


def feed(
    world: WorldEditor, item: str, cell: Cell, most: int | None, slot: int | None = None
) -> None:
    """Put in as many as fit, up to `most`, from anywhere in the bag or else from one slot."""
    part, slots = _container_at(world, cell), world.state.player.bag
    if not (held := bag.count_of(slots, item)):
        raise Refused(Refusal.NOT_IN_BAG(item=noun(item[:40])))
    count = min(
        held if most is None else most, held, factory.room_in(world, part, item, by_hand=True)
    )
    if count <= 0:
        raise Refused(Refusal.NOT_WANTED(block=noun(world.name(part))))
    if slot is not None and (stack := slots[slot]):
        slots[slot] = bag.resized(stack, stack.count - count)
    else:
        bag.remove(slots, item, count)
    factory.put_in(world, part, Stack(item, count))
    world.emit(SandboxEvent.FEED, part, item, count=count)


def take(world: WorldEditor, cell: Cell) -> None:
    """What a chest holds or a machine has made, or else leftovers that it can make nothing of."""
    part, registry, own = _container_at(world, cell), world.registry, world.state.player.bag
    first = factory.first_output(registry, world.block(part))
    if not (any(world.contents(part)[first:]) or factory.stocked(world, part)):
        first = 0
    stacks = {
        slot: stack for slot, stack in enumerate(world.contents(part)) if stack and slot >= first
    }
    if not stacks:
        raise Refused(Refusal.NOTHING_TO_TAKE)
    if not any(bag.room_for(registry, own, stack.item) for stack in stacks.values()):
        raise Refused(Refusal.BAG_FULL)
    for slot, stack in stacks.items():
        left = bag.add(registry, own, stack)
        world.chest(part)[slot] = bag.resized(stack, left)
        if left < stack.count:
            world.emit(SandboxEvent.TAKE, part, stack.item, count=stack.count - left)


def load_batch(world: WorldEditor, name: str) -> None:
    """Put a recipe's ingredients into the nearest machine that can make it and has the room."""
    registry, player, recipe = world.registry, world.state.player, world.registry.all_recipes[name]
    offsets = sorted(
        product(range(-REACH, REACH + 1), repeat=2), key=lambda each: sum(map(abs, each))
    )
    for across, down in offsets:
        part = world.corner((player.col + across, player.row + down))
        if name not in registry.recipes_at[world.block(part)]:
            continue
        inputs = list(world.contents(part)[: factory.INPUT_SLOTS])
        assembler = world.behaviour(part) == "assembler"
        if assembler and world.machine(part).choice != name and factory.stocked(world, part):
            continue
        if any(bag.add(registry, inputs, Stack(*need)) for need in recipe.needs.items()):
            continue
        if assembler:
            world.edit_machine(part).choice = name
        world.chest(part)[: factory.INPUT_SLOTS] = inputs
        for need, count in recipe.needs.items():
            bag.remove(player.bag, need, count)
            world.emit(SandboxEvent.FEED, part, need, count=count)
        return
    raise Refused(Refusal.NOT_WANTED(block=noun(recipe.at)))


def configure(world: WorldEditor, cell: Cell, word: str) -> None:
    check_reach(world.state.player, cell)
    part, behaviour = world.corner(cell), world.behaviour(cell)
    if behaviour in SETTINGS and not (behaviour == "body-sensor" and word in (*WATCHED, NO_CHOICE)):
        allowed = SETTINGS[behaviour].allowed
        if word not in map(str, allowed):
            raise Refused(Refusal.BAD_NUMBER(least=allowed[0], most=allowed[-1]))
        _set_number(world, part, int(word))
        return
    if behaviour not in ("assembler", "sorter", "unloader", "body-sensor"):
        raise Refused(Refusal.NOTHING_TO_SET)
    if word == NO_CHOICE:
        word = ""
    elif behaviour == "assembler":
        recipes = world.registry.recipes_at[world.block(part)]
        names = [name for name, recipe in recipes.items() if word in (name, recipe.item)]
        if not names:
            raise Refused(Refusal.CANNOT_MAKE(block=noun(world.name(part))))
        word = word if word in names else names[0]
    elif behaviour != "body-sensor" and word not in world.registry.items:
        raise Refused(Refusal.NO_SUCH_ITEM)
    world.edit_machine(part).choice = word
    _changed(world, part)


def step_setting(world: WorldEditor, part: Cell) -> None:
    steps, now = SETTINGS[world.behaviour(part)].steps, setting_of(world, part)
    _set_number(world, part, next((step for step in steps if step > now), steps[0]))


def write(world: WorldEditor, cell: Cell, text: str) -> None:
    check_reach(world.state.player, cell)
    if world.behaviour(cell) != "sign":
        raise Refused(Refusal.NOT_A_SIGN)
    if len(text) > LONGEST_SIGN:
        raise Refused(Refusal.TEXT_TOO_LONG(limit=LONGEST_SIGN))
    world.edit_machine(world.corner(cell)).text = text
    _changed(world, world.corner(cell))


def _set_number(world: WorldEditor, part: Cell, number: int) -> None:
    world.edit_machine(part).number = number + 1
    _changed(world, part)
    if world.behaviour(part) == "note":
        world.emit(SandboxEvent.NOTE, part, pitch=number)


def _changed(world: WorldEditor, part: Cell) -> None:
    world.state.dirty_parts[part] = None
    world.emit(SandboxEvent.SET, part, world.name(part))
