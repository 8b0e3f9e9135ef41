"""What a cell of either layer can hold."""

from tilecade.logic.runner.blocks import (
    BAR,
    BLOCKS,
    BRICK,
    EMPTY,
    FALSE_FLOOR,
    GOLD,
    HIDDEN_LADDER_LETTER,
    LADDER,
    LEVEL_LETTERS,
    SOLID,
)

__all__ = ["BAR", "BRICK", "EMPTY", "FALSE_FLOOR", "GOLD", "LADDER", "SOLID"]

# Only the terrain has hidden ladders, and only the live layer has the two marks.
HIDDEN_LADDER, EDGE, PLAYER_MARK, GUARD_MARK = range(len(BLOCKS), len(BLOCKS) + 4)

TERRAIN_LETTERS = LEVEL_LETTERS | {HIDDEN_LADDER_LETTER: HIDDEN_LADDER}

HARD = frozenset({BRICK, SOLID, EDGE})
FOOTING = frozenset({BRICK, SOLID, LADDER})
HANDHOLD = frozenset({LADDER, BAR})
