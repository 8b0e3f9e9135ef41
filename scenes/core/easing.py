"""Moving smoothly from one value to another."""

from math import exp


def clamped(share: float) -> float:
    return min(1, max(0, share))


def smoothstep(share: float) -> float:
    """From 0 to 1, starting and ending gently."""
    return share**2 * (3 - 2 * share)


def damping(rate: float, seconds: float) -> float:
    """The fraction of the way to a target to move this frame, independent of frame rate."""
    return 1 - exp(-rate * seconds)
