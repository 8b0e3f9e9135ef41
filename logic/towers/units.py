"""Lengths and times, chosen so that every speed, slow and cooldown is a whole number."""

from typing import Any

import numpy as np

TICK_RATE = 30
# To a tile. It divides by the tick rate, two percentages and a slow's quarters.
UNITS = 3_600_000
TENTH = UNITS // 10
# To a tick. A cooldown shrinks by 22/25 at each of four upgrades.
BEATS = 25**4

Integers = np.ndarray[Any, np.dtype[np.int64]]
Mask = np.ndarray[Any, np.dtype[np.bool_]]


def in_tiles(x: int, y: int) -> dict[str, float]:
    """A place for reports and events."""
    return {"x": x * 1000 // UNITS / 1000, "y": y * 1000 // UNITS / 1000}
