"""The tiles. A tile is as tall as the hero, and a girder's digit says how far down it lies."""

from tilecade.logic.core.blocks import BlockSet, block

# A tile's height is divided into this many steps.
STEPS = 10
GIRDER_STEPS = 4

BLOCKS = BlockSet(
    [
        block("empty", "."),
        block("ladder", "H", "climbable"),
        block("wall", "#", "solid", drop=0, thickness=STEPS),
        *(
            block(f"girder-{drop}", str(drop), "solid", drop=drop, thickness=GIRDER_STEPS)
            for drop in range(STEPS)
        ),
    ]
)

EMPTY = BLOCKS.number("empty")
SOLID = BLOCKS.having("solid")
CLIMBABLE = BLOCKS.having("climbable")

START_LETTER = "P"
GOAL_LETTER = "G"
APE_LETTER = "A"
HAMMER_LETTER = "T"

STAGE_LETTERS = BLOCKS.by_letter | dict.fromkeys(
    (START_LETTER, GOAL_LETTER, APE_LETTER, HAMMER_LETTER), EMPTY
)
