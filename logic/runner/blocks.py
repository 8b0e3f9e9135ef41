"""The tiles, and the questions that the rules ask about them."""

from tilecade.logic.core.blocks import BlockSet, block

BLOCKS = BlockSet(
    [
        block("empty", "."),
        block("brick", "#", "solid", "wall", "diggable"),
        block("solid", "@", "solid", "wall"),
        block("ladder", "H", "climbable"),
        block("bar", "-", "hangable"),
        block("false-floor", "T", "wall"),
        block("gold", "$"),
        block("escape-ladder", "H", "climbable"),
        block("hole", ".", "dug"),
    ]
)

EMPTY, BRICK, SOLID, LADDER, BAR, FALSE_FLOOR, GOLD, ESCAPE_LADDER, HOLE = range(len(BLOCKS))

GOLD_LETTER = BLOCKS[GOLD].letter
PLAYER_LETTER = "P"
GUARD_LETTER = "E"
HIDDEN_LADDER_LETTER = "e"

# A hidden ladder is empty for every purpose, so the grid knows nothing of it until it appears.
LEVEL_LETTERS = BLOCKS.by_letter | dict.fromkeys(
    (HIDDEN_LADDER_LETTER, GUARD_LETTER, PLAYER_LETTER), EMPTY
)

STOPS_FALL = BLOCKS.having("solid")
STOPS_WALK = BLOCKS.having("wall")
FOOTING = BLOCKS.having("solid", "climbable")
CLIMBABLE = BLOCKS.having("climbable")
HANGABLE = BLOCKS.having("hangable")
HANDHOLD = BLOCKS.having("climbable", "hangable")
DIGGABLE = BLOCKS.having("diggable")
