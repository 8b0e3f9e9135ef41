"""Moving smoothly from one value to another."""

from math import exp


def clamped(fraction: float) -> float:
    return min(1, max(0, fraction))


def smoothstep(fraction: float) -> float:
    """From 0 to 1, starting and ending gently."""
    return fraction**2 * (3 - 2 * fraction)


def damping(rate: float, seconds: float) -> float:
    """The fraction of the way to a target to move this frame, independent of frame rate."""
    return 1 - exp(-rate * seconds)
