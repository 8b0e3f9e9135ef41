"""Converts tiles and seconds to whole units and ticks. The hero is one tile tall."""

from tilecade.logic.core.entities import TILE

TICK_RATE = 60


def tiles(count: float) -> int:
    return round(count * TILE)


def seconds(count: float) -> int:
    return round(count * TICK_RATE)


def tiles_per_second(count: float) -> int:
    return round(count * TILE / TICK_RATE)
