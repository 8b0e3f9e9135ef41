"""Lengths and times, chosen so that every speed, slow and cooldown is a whole number."""

from typing import Any

import numpy as np

TICK_RATE = 30
# Length units in a tile. It is divisible by the tick rate, by 100 twice and by 4.
TILE = 3_600_000
TENTH_TILE = TILE // 10
# Subticks in a tick. Each of four upgrades multiplies a cooldown by 22/25, and it stays whole.
SUBTICKS = 25**4
# The campaign settles its fighting once in so many ticks.
ROUND_TICKS = 3

Integers = np.ndarray[Any, np.dtype[np.int64]]
Mask = np.ndarray[Any, np.dtype[np.bool_]]


def seconds_in(ticks: int) -> int:
    """Rounded up, as a countdown shows them."""
    return -(-ticks // TICK_RATE)


def in_tiles(x: int, y: int) -> dict[str, float]:
    """A point as it is given in reports and events."""
    return {"x": x * 1000 // TILE / 1000, "y": y * 1000 // TILE / 1000}
