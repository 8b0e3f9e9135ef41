"""Slots of stacked items: the bag, and chests."""

from collections.abc import Sequence

from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import Player, Slots, Stack


def count_of(slots: Sequence[Stack | None], item: str) -> int:
    # Machines ask this all the time, and a loop takes half as long as `sum`.
    count = 0
    for stack in slots:
        if stack is not None and stack.item == item:
            count += stack.count
    return count


def totals(slots: Sequence[Stack | None]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for stack in slots:
        if stack:
            counts[stack.item] = counts.get(stack.item, 0) + stack.count
    return counts


def room_for(registry: Registry, slots: Sequence[Stack | None], item: str) -> int:
    most, room = registry.items[item].stack, 0
    for held in slots:
        if held is None:
            room += most
        elif held.item == item and held.count < most:
            room += most - held.count
    return room


def best_item(registry: Registry, player: Player, attribute: str) -> tuple[int, str]:
    """The highest value of an item's attribute in the bag, and the item that has it."""
    best, items = (0, ""), registry.items
    for stack in filter(None, player.bag):
        if amount := getattr(items[stack.item], attribute):
            best = max(best, (amount, stack.item))
    return best


def add(registry: Registry, slots: Slots, stack: Stack) -> int:
    """Top up like stacks, then fill empty slots. Returns how many did not fit."""
    item, left = stack.item, stack.count
    most, empty = registry.items[item].stack, []
    for index, held in enumerate(slots):
        if held is None:
            empty.append(index)
        elif held.item == item and held.count < most:
            if held.count + left <= most:
                slots[index] = Stack(item, held.count + left)
                return 0
            slots[index], left = Stack(item, most), left - (most - held.count)
    for index in empty if left else ():
        if left <= most:
            slots[index] = Stack(item, left)
            return 0
        slots[index], left = Stack(item, most), left - most
    return left


def remove(slots: Slots, item: str, count: int) -> None:
    """From the last slots first, so that the hotbar stays stocked."""
    for index in range(len(slots) - 1, -1, -1):
        if (held := slots[index]) and held.item == item:
            if held.count > count:
                slots[index] = Stack(item, held.count - count)
                return
            slots[index], count = None, count - held.count


def resized(stack: Stack, count: int) -> Stack | None:
    return Stack(stack.item, count) if count else None


def merged(registry: Registry, moved: Stack, target: Stack | None) -> tuple[Stack | None, Stack]:
    """What two slots hold after one is put on the other: like things stack, and others swap."""
    if target is None or target.item != moved.item:
        return target, moved
    fits = max(0, min(moved.count, registry.items[moved.item].stack - target.count))
    return resized(moved, moved.count - fits), Stack(target.item, target.count + fits)
