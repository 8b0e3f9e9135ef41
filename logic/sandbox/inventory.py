"""Crafting, eating and sorting. Slots are numbered through the bag and on into the open chest."""

from functools import reduce

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.sandbox import bag
from tilecade.logic.sandbox.actions import REACH, within_reach
from tilecade.logic.sandbox.bodies import TILE_PER_SECOND
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.names import noun
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import (
    BAG_SLOTS,
    CHEST_SLOTS,
    FULL_HEALTH,
    HOTBAR_SLOTS,
    Player,
    Slots,
    Stack,
    State,
)
from tilecade.logic.sandbox.world_editor import WorldEditor
from tilecade.logic.sandbox.world_view import WorldView

THROWN_TICKS = 150


def blocks_in_reach(world: WorldView, state: State) -> list[str]:
    col, row = state.player.cell
    near = world.window("blocks", col - REACH, row - REACH, 2 * REACH + 1, 2 * REACH + 1)
    return [world.registry.blocks.names[block] for block in sorted(set(near.tobytes()))]


def why_not_craft(
    registry: Registry, state: State, item: str, in_reach: list[str]
) -> Message | None:
    if state.creative and item in registry.items:
        return None
    recipe = registry.recipes.get(item)
    if recipe is None:
        return Refusal.NO_RECIPE(item=noun(item[:40]))
    short = {
        need: count - bag.count_of(state.player.bag, need) for need, count in recipe.needs.items()
    }
    if lacking := [
        N_("{count} more {item}", count=count, item=noun(need))
        for need, count in short.items()
        if count > 0
    ]:
        return Refusal.MISSING_INGREDIENTS(ingredients=reduce(_listed, lacking))
    if recipe.at and recipe.at not in in_reach:
        return Refusal.NEEDS_STATION(block=noun(recipe.at))
    return None


def _listed(first: Message, second: Message) -> Message:
    return N_("{first} and {second}", first=first, second=second)


def craft(world: WorldEditor, item: str) -> None:
    """In creative play it gives a whole stack of anything."""
    registry, state = world.registry, world.state
    if reason := why_not_craft(registry, state, item, blocks_in_reach(world, state)):
        raise Refused(reason)
    slots = state.player.bag.copy()
    made = Stack(
        item, registry.items[item].stack if state.creative else registry.recipes[item].makes
    )
    for need, count in () if state.creative else registry.recipes[item].needs.items():
        bag.remove(slots, need, count)
    if bag.add(registry, slots, made):
        raise Refused(Refusal.BAG_FULL)
    state.player.bag = slots
    world.emit(SandboxEvent.CRAFT, state.player.cell, item, count=made.count)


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
    """Move a stack from the bag to the open chest or back."""
    stack, player = _stack_in(world, slot), world.state.player
    if player.chest is None:
        raise Refused(Refusal.NO_CHEST_OPEN)
    slots, index = _locate(world, slot)
    other = player.bag if slot >= BAG_SLOTS else world.chest(player.chest)
    slots[index] = bag.resized(stack, bag.add(world.registry, other, stack))


def throw(world: WorldEditor, slot: int) -> None:
    stack, player = _stack_in(world, slot), world.state.player
    slots, index = _locate(world, slot)
    slots[index] = None
    if not world.state.creative:
        drop = world.drop(stack, player.cell)
        drop.vx, drop.vy, drop.pickup_delay = (
            player.facing * 7 * TILE_PER_SECOND,
            -8 * TILE_PER_SECOND,
            THROWN_TICKS,
        )
    world.emit(SandboxEvent.THROW, player.cell, stack.item)


def close_chest_if_far(player: Player) -> None:
    if player.chest and not within_reach(player, player.chest):
        player.chest = None


def _check_slot(world: WorldEditor, slot: int) -> None:
    if not 0 <= slot < BAG_SLOTS + (CHEST_SLOTS if world.state.player.chest else 0):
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
