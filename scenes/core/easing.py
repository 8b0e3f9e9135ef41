"""Moving smoothly from one value to another."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import exp
from typing import TypeVar

T = TypeVar("T")


def clamped(fraction: float) -> float:
    return min(1, max(0, fraction))


def smoothstep(fraction: float) -> float:
    """From 0 to 1, starting and ending gently."""
    return fraction**2 * (3 - 2 * fraction)


def damping(rate: float, seconds: float) -> float:
    """The fraction of the way to a target to move this frame, independent of frame rate."""
    return 1 - exp(-rate * seconds)


def keyframed(
    moment: float, keyframes: Sequence[tuple[float, T]], blend: Callable[[T, T, float], T]
) -> T:
    """Blended between keyframes, which are in order. Beyond them, the nearest holds."""
    for (start, before), (end, after) in pairwise(keyframes):
        if moment < end:
            return blend(before, after, max(0, moment - start) / (end - start))
    return keyframes[-1][1]
