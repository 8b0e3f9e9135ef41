"""Crafting, eating and sorting. Slots are numbered through the bag and on into the open chest."""

from functools import reduce

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.sandbox.content.catalogue import Recipe
from tilecade.logic.sandbox.content.names import noun
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.player import operating
from tilecade.logic.sandbox.player.reach import within_reach
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import (
    BAG_SLOTS,
    FULL_HEALTH,
    HOTBAR_SLOTS,
    REACH,
    Player,
    Slots,
    Stack,
    State,
)
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.bodies import TILE_PER_SECOND
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView

THROW_SPEED, THROW_LIFT = 7 * TILE_PER_SECOND, 8 * TILE_PER_SECOND
# Until what was thrown can be picked up again.
THROWN_TICKS = 150


def blocks_in_reach(world: WorldView, state: State) -> list[str]:
    col, row = state.player.cell
    near = world.window("blocks", col - REACH, row - REACH, 2 * REACH + 1, 2 * REACH + 1)
    return [world.registry.blocks.names[block] for block in sorted(set(near.tobytes()))]


def recipes_for(registry: Registry, name: str) -> dict[str, Recipe]:
    """All that make an item, or else the one with this name."""
    recipes = registry.all_recipes
    return {key: each for key, each in recipes.items() if name in (key, each.item)}


def why_not_craft(
    registry: Registry, state: State, name: str, in_reach: list[str]
) -> Message | None:
    """`name` is an item's or a recipe's. For an item, any one of its recipes will do."""
    recipes = recipes_for(registry, name)
    if state.creative and (recipes or name in registry.items):
        return None
    reasons = [_why_not(registry, state, each, in_reach) for each in recipes.values()]
    if not reasons:
        return Refusal.NO_RECIPE(item=noun(name[:40]))
    return reasons[0] if all(reasons) else None


def _why_not(
    registry: Registry, state: State, recipe: Recipe, in_reach: list[str]
) -> Message | None:
    short = {
        need: count - bag.count_of(state.player.bag, need) for need, count in recipe.needs.items()
    }
    if lacking := [
        N_("{count} more {item}", count=count, item=noun(need))
        for need, count in short.items()
        if count > 0
    ]:
        return Refusal.MISSING_INGREDIENTS(ingredients=reduce(_listed, lacking))
    able = (registry.recipes_at[registry.blocks.number(name)].values() for name in in_reach)
    by_machine = registry.needs_machine(recipe) and any(recipe in each for each in able)
    if recipe.at and recipe.at not in in_reach and not by_machine:
        refusal = Refusal.NEEDS_MACHINE if registry.needs_machine(recipe) else Refusal.NEEDS_STATION
        return refusal(block=noun(recipe.at))
    return None


def _listed(first: Message, second: Message) -> Message:
    return N_("{first} and {second}", first=first, second=second)


def craft(world: WorldEditor, name: str) -> None:
    """In creative play it gives a stack of anything. A machine's recipe is loaded into one."""
    registry, state, in_reach = world.registry, world.state, blocks_in_reach(world, world.state)
    if reason := why_not_craft(registry, state, name, in_reach):
        raise Refused(reason)
    slots, recipes = state.player.bag.copy(), recipes_for(registry, name)
    if state.creative:
        item = recipes[name].item if name in recipes else name
        made = Stack(item, registry.items[item].stack)
    else:
        name = next(key for key in recipes if not _why_not(registry, state, recipes[key], in_reach))
        recipe = recipes[name]
        if registry.needs_machine(recipe):
            operating.load_batch(world, name)
            return
        made = Stack(recipe.item, recipe.makes)
        for need, count in recipe.needs.items():
            bag.remove(slots, need, count)
    if bag.add(registry, slots, made):
        raise Refused(Refusal.BAG_FULL)
    state.player.bag = slots
    world.emit(SandboxEvent.CRAFT, state.player.cell, made.item, count=made.count)


def eat(world: WorldEditor, item: str) -> None:
    player = world.state.player
    if not bag.count_of(player.bag, item) or not world.registry.items[item].heals:
        raise Refused(Refusal.NO_FOOD)
    if player.health == FULL_HEALTH:
        raise Refused(Refusal.FULL_HEALTH)
    healed = min(world.registry.items[item].heals, FULL_HEALTH - player.health)
    player.health += healed
    bag.remove(player.bag, item, 1)
    world.emit(SandboxEvent.EAT, player.cell, item, healed=healed)


def select(world: WorldEditor, slot: int) -> None:
    if not 0 <= slot < HOTBAR_SLOTS:
        raise Refused(Refusal.NOT_A_HOTBAR_SLOT(last=HOTBAR_SLOTS - 1))
    world.state.player.selected_slot = slot


def move(world: WorldEditor, source: int, target: int) -> None:
    stack = _stack_in(world, source)
    _check_slot(world, target)
    if source != target:
        (origin, start), (slots, end) = _locate(world, source), _locate(world, target)
        origin[start], slots[end] = bag.merged(world.registry, stack, slots[end])


def split(world: WorldEditor, slot: int) -> None:
    stack, chest = _stack_in(world, slot), world.state.player.chest
    around = world.contents(chest) if chest and slot >= BAG_SLOTS else world.state.player.bag
    if stack.count < 2 or None not in around:
        raise Refused(Refusal.CANNOT_SPLIT)
    slots, index = _locate(world, slot)
    slots[slots.index(None)] = Stack(stack.item, stack.count // 2)
    slots[index] = Stack(stack.item, stack.count - stack.count // 2)


def stow(world: WorldEditor, slot: int) -> None:
    """Move a stack from the bag to the open chest or machine, or back."""
    stack, player = _stack_in(world, slot), world.state.player
    if player.chest is None:
        raise Refused(Refusal.NO_CHEST_OPEN)
    if slot < BAG_SLOTS and world.behaviour(player.chest) != "chest":
        operating.feed(world, stack.item, player.chest, stack.count, slot)
        return
    slots, index = _locate(world, slot)
    other = player.bag if slot >= BAG_SLOTS else world.chest(player.chest)
    slots[index] = bag.resized(stack, bag.add(world.registry, other, stack))


def throw(world: WorldEditor, slot: int) -> None:
    stack, player = _stack_in(world, slot), world.state.player
    slots, index = _locate(world, slot)
    slots[index] = None
    if not world.state.creative:
        drop = world.drop(stack, player.cell)
        drop.vx, drop.vy = player.facing * THROW_SPEED, -THROW_LIFT
        drop.pickup_delay = THROWN_TICKS
    world.emit(SandboxEvent.THROW, player.cell, stack.item)


def close_chest_if_far(player: Player) -> None:
    if player.chest and not within_reach(player, player.chest):
        player.chest = None


def _check_slot(world: WorldEditor, slot: int) -> None:
    chest = world.state.player.chest
    if not 0 <= slot < BAG_SLOTS + (len(world.contents(chest)) if chest else 0):
        raise Refused(Refusal.NO_SUCH_SLOT)


def _stack_in(world: WorldEditor, slot: int) -> Stack:
    _check_slot(world, slot)
    player = world.state.player
    stack = (*player.bag, *(world.contents(player.chest) if player.chest else ()))[slot]
    if stack is None:
        raise Refused(Refusal.EMPTY_SLOT)
    return stack


def _locate(world: WorldEditor, slot: int) -> tuple[Slots, int]:
    player = world.state.player
    if player.chest and slot >= BAG_SLOTS:
        return world.chest(player.chest), slot - BAG_SLOTS
    return player.bag, slot
