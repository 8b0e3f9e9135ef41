"""Slots of stacked items: the bag, and chests."""

from collections.abc import Sequence

from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import Slots, Stack


def count_of(slots: Sequence[Stack | None], item: str) -> int:
    return sum(stack.count for stack in slots if stack and stack.item == item)


def totals(slots: Sequence[Stack | None]) -> dict[str, int]:
    return {stack.item: count_of(slots, stack.item) for stack in slots if stack}


def add(registry: Registry, slots: Slots, stack: Stack) -> int:
    """Top up like stacks, then fill empty slots. Returns how many did not fit."""
    item, left = stack.item, stack.count
    alike = [index for index, held in enumerate(slots) if held and held.item == item]
    for index in alike + [index for index, held in enumerate(slots) if held is None]:
        held = count_of(slots[index : index + 1], item)
        if (fits := min(left, registry.items[item].stack - held)) > 0:
            slots[index] = Stack(item, held + fits)
            left -= fits
    return left


def remove(slots: Slots, item: str, count: int) -> None:
    """From the last slots first, so that the hotbar stays stocked."""
    for index, held in reversed(list(enumerate(slots))):
        if held and held.item == item:
            taken = min(count, held.count)
            slots[index] = resized(held, held.count - taken)
            count -= taken


def resized(stack: Stack, count: int) -> Stack | None:
    return Stack(stack.item, count) if count else None


def merged(registry: Registry, moved: Stack, target: Stack | None) -> tuple[Stack | None, Stack]:
    """What two slots hold after one is put on the other: like things stack, and others swap."""
    if target is None or target.item != moved.item:
        return target, moved
    fits = max(0, min(moved.count, registry.items[moved.item].stack - target.count))
    return resized(moved, moved.count - fits), Stack(target.item, target.count + fits)
