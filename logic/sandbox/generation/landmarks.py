"""Places worth finding underground. Each lies within one chunk, and is at rest."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import (
    CHEST_SLOTS,
    CHUNK,
    FULL_WATER,
    SEA_LEVEL,
    Chunk,
    Slots,
    Stack,
)

_LEGEND = {
    ".": "air",
    "~": "air",
    "#": "stone",
    "B": "bricks",
    "=": "planks",
    "C": "chest",
    "t": "torch",
    "g": "glowcap",
    "L": "lode",
    "c": "copper-seam",
}

# A question mark leaves the cell as it was.
_GROTTO = """
    ????.......????
    ??...........??
    ?.............?
    .g...........g.
    ###~~~~~~~~~###
    ??##~~~~~~~##??
    ???###~~~###???
    ?????#####?????
"""
_STOREROOM = """
    BBBBB?BBBBB
    B.........B
    B.t.....t.B
    ...........
    .....C.....
    BB=======BB
"""
_LODE = """
    ??.....??
    ?.......?
    g...c....
    #.ccLc..g
    ?##ccc###
"""
_PLANS = (_GROTTO, _STOREROOM, _LODE)
_PERCENT = 55  # of chunks

# Each item of loot with the most that a chest holds, and the least depth at which it is found.
_LOOT = (
    ("torch", 12, 0),
    ("stew", 3, 0),
    ("wire", 20, 0),
    ("copper-bar", 6, 0),
    ("ladder", 16, 0),
    ("pipe", 12, 30),
    ("iron-bar", 5, 40),
    ("lamp", 4, 40),
    ("conveyor", 8, 100),
    ("gold-bar", 5, 140),
    ("crystal", 4, 320),
)


def add_landmark(registry: Registry, stream: RandomStream, place: Cell, chunk: Chunk) -> None:
    if not stream.chance(_PERCENT):
        return
    plan = stream.choice(_PLANS).split()
    left = stream.between(1, CHUNK - len(plan[0]) - 1)
    top = stream.between(1, CHUNK - len(plan) - 1)
    for y, line in enumerate(plan, top):
        for x, letter in enumerate(line, left):
            if letter in _LEGEND:
                chunk.blocks[y * CHUNK + x] = registry.blocks.number(_LEGEND[letter])
                chunk.water[y * CHUNK + x] = FULL_WATER * (letter == "~")
            if letter == "C":
                cell = place[0] * CHUNK + x, place[1] * CHUNK + y
                chunk.chests[cell] = _loot(stream, cell[1] - SEA_LEVEL)


def _loot(stream: RandomStream, depth: int) -> Slots:
    found = [(item, most) for item, most, least_depth in _LOOT if depth >= least_depth]
    stream.shuffle(found)
    slots: Slots = [Stack(item, stream.between(most // 2, most)) for item, most in found[:4]]
    return slots + [None] * (CHEST_SLOTS - len(slots))
