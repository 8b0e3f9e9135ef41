"""Crafting, eating and sorting. Slots are numbered through the bag and on into the open chest."""

from tilecade.logic.sandbox import bag
from tilecade.logic.sandbox.bodies import PACE
from tilecade.logic.sandbox.hands import REACH, Refusal, within_reach
from tilecade.logic.sandbox.kinds import Kinds, title
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import (
    BAG_SLOTS,
    CHEST_SLOTS,
    FULL_HEALTH,
    HOTBAR,
    Player,
    Slots,
    Stack,
    State,
)
from tilecade.logic.sandbox.survey import Survey

THROWN_TICKS = 150


def blocks_at_hand(survey: Survey, state: State) -> list[str]:
    col, row = state.player.cell
    near = survey.window("blocks", col - REACH, row - REACH, 2 * REACH + 1, 2 * REACH + 1)
    return [survey.kinds.blocks.names[block] for block in sorted(set(near.tobytes()))]


def why_not_craft(kinds: Kinds, state: State, item: str, at_hand: list[str]) -> str | None:
    if state.creative and item in kinds.items:
        return None
    recipe = kinds.recipes.get(item)
    if recipe is None:
        return f"There is no recipe for {title(item[:40]).lower()}"
    short = {
        need: count - bag.count_of(state.player.bag, need) for need, count in recipe.needs.items()
    }
    if lacking := [
        f"{count} more {title(need).lower()}" for need, count in short.items() if count > 0
    ]:
        return f"It needs {' and '.join(lacking)}"
    if recipe.at and recipe.at not in at_hand:
        return f"Stand near a {title(recipe.at).lower()}"
    return None


def craft(land: Land, item: str) -> None:
    """In creative play it gives a whole stack of anything."""
    kinds, state = land.kinds, land.state
    if reason := why_not_craft(kinds, state, item, blocks_at_hand(land, state)):
        raise Refusal(reason)
    slots = state.player.bag.copy()
    made = Stack(item, kinds.items[item].stack if state.creative else kinds.recipes[item].makes)
    for need, count in () if state.creative else kinds.recipes[item].needs.items():
        bag.remove(slots, need, count)
    if bag.add(kinds, slots, made):
        raise Refusal("Your bag is full")
    state.player.bag = slots
    land.tell("craft", state.player.cell, item, count=made.count)


def eat(land: Land, item: str) -> None:
    player = land.state.player
    if not bag.count_of(player.bag, item) or not land.kinds.items[item].heals:
        raise Refusal("You have no such food")
    if player.health == FULL_HEALTH:
        raise Refusal("You are at full health")
    healed = min(land.kinds.items[item].heals, FULL_HEALTH - player.health)
    player.health += healed
    bag.remove(player.bag, item, 1)
    land.tell("eat", player.cell, item, healed=healed)


def select(land: Land, slot: int) -> None:
    if not 0 <= slot < HOTBAR:
        raise Refusal(f"The hotbar's slots are 0 to {HOTBAR - 1}")
    land.state.player.hand = slot


def move(land: Land, source: int, target: int) -> None:
    stack = _stack_in(land, source)
    _check_slot(land, target)
    if source != target:
        (origin, start), (slots, end) = _locate(land, source), _locate(land, target)
        origin[start], slots[end] = bag.merged(land.kinds, stack, slots[end])


def split(land: Land, slot: int) -> None:
    stack, chest = _stack_in(land, slot), land.state.player.chest
    around = land.contents(chest) if chest and slot >= BAG_SLOTS else land.state.player.bag
    if stack.count < 2 or None not in around:
        raise Refusal("Splitting needs two or more, and an empty slot")
    slots, index = _locate(land, slot)
    slots[slots.index(None)] = Stack(stack.item, stack.count // 2)
    slots[index] = Stack(stack.item, stack.count - stack.count // 2)


def stow(land: Land, slot: int) -> None:
    """Send a stack across, from the bag to the open chest or back."""
    stack, player = _stack_in(land, slot), land.state.player
    if player.chest is None:
        raise Refusal("No chest is open")
    slots, index = _locate(land, slot)
    other = player.bag if slot >= BAG_SLOTS else land.chest(player.chest)
    slots[index] = bag.resized(stack, bag.add(land.kinds, other, stack))


def throw(land: Land, slot: int) -> None:
    stack, player = _stack_in(land, slot), land.state.player
    slots, index = _locate(land, slot)
    slots[index] = None
    if not land.state.creative:
        drop = land.drop(stack, player.cell)
        drop.vx, drop.vy, drop.shy = player.facing * 7 * PACE, -8 * PACE, THROWN_TICKS
    land.tell("throw", player.cell, stack.item)


def close_chest_if_far(player: Player) -> None:
    if player.chest and not within_reach(player, player.chest):
        player.chest = None


def _check_slot(land: Land, slot: int) -> None:
    if not 0 <= slot < BAG_SLOTS + (CHEST_SLOTS if land.state.player.chest else 0):
        raise Refusal("There is no such slot")


def _stack_in(land: Land, slot: int) -> Stack:
    _check_slot(land, slot)
    player = land.state.player
    stack = (*player.bag, *(land.contents(player.chest) if player.chest else ()))[slot]
    if stack is None:
        raise Refusal("That slot is empty")
    return stack


def _locate(land: Land, slot: int) -> tuple[Slots, int]:
    player = land.state.player
    if player.chest and slot >= BAG_SLOTS:
        return land.chest(player.chest), slot - BAG_SLOTS
    return player.bag, slot
