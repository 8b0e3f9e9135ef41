"""The tiles. A tile is as tall as the hero, and a girder's digit says how far down it lies."""

from tilecade.logic.core.blocks import BlockSet, block

# A tile's height is divided into this many steps.
STEPS = 10
GIRDER_STEPS = 4

START_LETTER = "P"
GOAL_LETTER = "G"
APE_LETTER = "A"
HAMMER_LETTER = "T"

LIFT, SHAFT, RAIL, HOOK = "L", "|", "-", "J"
BELT_LEFT, BELT_RIGHT, CRUMBLING, SPRING, RIVET = "<", ">", "~", "^", "R"
SWITCH, SHUT_GATE, OPEN_GATE, KEY, DOOR = "S", "B", "b", "K", "D"
DRUM, CHUTE_LEFT, CHUTE_RIGHT, BIN = "O", "[", "]", "V"
WIND_LEFT, WIND_RIGHT, FAN = "{", "}", "U"
TOOL, CHECKPOINT, PERCH, LOAD = "$", "C", "a", "W"

_PLAIN = [
    block("empty", "."),
    block("ladder", "H", "climbable"),
    block("wall", "#", "solid", drop=0, thickness=STEPS),
    *(
        block(f"girder-{drop}", str(drop), "solid", drop=drop, thickness=GIRDER_STEPS)
        for drop in range(STEPS)
    ),
]
_FLOORS = {
    BELT_LEFT: "belt-left",
    BELT_RIGHT: "belt-right",
    CRUMBLING: "crumbling",
    SPRING: "spring",
    RIVET: "rivet",
    FAN: "fan",
}
_BARRIERS = {SHUT_GATE: "shut-gate", OPEN_GATE: "open-gate", DOOR: "door"}
_OTHERS = {
    LIFT: "lift",
    SHAFT: "shaft",
    RAIL: "rail",
    HOOK: "hook",
    SWITCH: "switch",
    KEY: "key",
    DRUM: "drum",
    CHUTE_LEFT: "chute-left",
    CHUTE_RIGHT: "chute-right",
    BIN: "bin",
    WIND_LEFT: "wind-left",
    WIND_RIGHT: "wind-right",
    TOOL: "tool",
    CHECKPOINT: "checkpoint",
    PERCH: "perch",
    LOAD: "load",
}

BLOCKS = BlockSet(
    [
        *_PLAIN,
        *(
            block(name, letter, "solid", drop=0, thickness=GIRDER_STEPS)
            for letter, name in _FLOORS.items()
        ),
        *(
            block(name, letter, "solid", "barrier", drop=0, thickness=STEPS)
            for letter, name in _BARRIERS.items()
        ),
        *(block(name, letter) for letter, name in _OTHERS.items()),
    ]
)

EMPTY = BLOCKS.number("empty")
SOLID = BLOCKS.having("solid")
CLIMBABLE = BLOCKS.having("climbable")
# No ladder leads through one.
BARRIER = BLOCKS.having("barrier")

PART_LETTERS = "".join(_FLOORS | _BARRIERS | _OTHERS)
STAGE_LETTERS = BLOCKS.by_letter | dict.fromkeys(
    (START_LETTER, GOAL_LETTER, APE_LETTER, HAMMER_LETTER), EMPTY
)
