"""What turns a building into a level: chambers, gold, false floors, actors and an exit."""

from collections.abc import Sequence
from itertools import groupby

from tilecade.levels.runner.workshop.sketch import (
    BAR,
    BRICK,
    EMPTY,
    FALSE_FLOOR,
    GOLD,
    GROUND,
    HIDDEN_LADDER,
    LADDER,
    ROOM,
    SOLID,
    Sketch,
)
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.runner.blocks import GUARD_LETTER, PLAYER_LETTER

# In cells: no guard starts nearer to the player than this.
MIN_GUARD_DISTANCE = 9


def hollow_chambers(sketch: Sketch, random: RandomStream, count: int, deepest: int) -> None:
    """Hollow out rooms that can be dug into from above and out of below."""
    sites = [(col, row, random.between(3, 5)) for col, row in sketch.cells() if row < GROUND - 2]
    random.shuffle(sites)
    for left, row, width in sites:
        span = range(left, left + width)
        shell = [(col, row + down) for col in range(left - 1, span.stop + 1) for down in (-1, 0, 1)]
        if count and all(sketch.at(*cell) in (BRICK, SOLID) for cell in shell):
            lids = [_thickness(sketch, col, row, -1) for col in span]
            floors = [_thickness(sketch, col, row, 1) for col in span]
            if _can_be_cut(lids, deepest) and _can_be_cut(floors, min(deepest, width - 1)):
                sketch.box(left, row, width, 1, ROOM)
                count -= 1


def _thickness(sketch: Sketch, col: int, row: int, down: int) -> int:
    """The bricks between a cell and open air, or 0 if something else is in the way."""
    bricks = 0
    while sketch.at(col, row + (bricks + 1) * down) == BRICK:
        bricks += 1
    return bricks if sketch.at(col, row + (bricks + 1) * down) in (EMPTY, ROOM) else 0


def _can_be_cut(thicknesses: list[int], deepest: int) -> bool:
    """A shaft must start as wide as it is deep."""
    return any(0 < depth <= min(deepest, len(list(run))) for depth, run in groupby(thicknesses))


def bury_gold(sketch: Sketch, random: RandomStream, count: int) -> None:
    """Gold one brick in from a ladder, which is dug out from the side."""
    sites = [
        (col + 2 * side, row)
        for col, row in sketch.cells()
        for side in (-1, 1)
        if sketch.at(col, row) == sketch.at(col, row - 1) == LADDER
        and sketch.at(col + side, row - 3) in (EMPTY, BRICK)
        and all(
            sketch.at(col + inward * side, row + down) == BRICK
            for inward in (1, 2, 3)
            for down in (-1, 0, 1)
        )
    ]
    for site in _spread_out(sites, random, count):
        sketch.put(*site, GOLD)


def put_gold_in_rooms(sketch: Sketch, random: RandomStream, percent: int) -> None:
    for col, row in sketch.cells():
        if sketch.at(col, row) == ROOM and sketch.at(col - 1, row) not in (ROOM, GOLD):
            width = next(n for n in range(1, 99) if sketch.at(col + n, row) != ROOM)
            on_floor = sketch.at(col, row + 1) in (BRICK, SOLID)
            untouched = sketch.at(col + width, row) != GOLD
            if on_floor and untouched and random.chance(percent):
                for offset in range(1, width - 1, 3) if width > 3 else (width // 2,):
                    sketch.put(col + offset, row, GOLD)


def scatter_gold(sketch: Sketch, random: RandomStream, network: list[Cell], count: int) -> None:
    floors = [cell for cell in network if sketch.is_floor(*cell)]
    # The ground is the longest floor and the dullest place for gold.
    floors = [(col, row) for col, row in floors if row < GROUND - 1 or col % 9 == 3]
    under_bars = [
        (col, row + 2)
        for col, row in network
        if [sketch.at(col, row + down) for down in range(4)] == [BAR, EMPTY, EMPTY, EMPTY]
    ]
    sites = floors + (under_bars if random.chance(30) else [])
    if sketch.mirrored:
        sites, count = [(col, row) for col, row in sites if col < 13], (count + 1) // 2
    for site in _spread_out(sites, random, count):
        sketch.put(*site, GOLD)


def place_false_floors(sketch: Sketch, random: RandomStream, count: int) -> None:
    sites = [
        (col, row)
        for col, row in sketch.cells()
        if all(sketch.at(col + side, row) == BRICK for side in (-1, 0, 1))
        and sketch.at(col, row - 1) in (EMPTY, ROOM)
        and sketch.at(col, row + 1) == EMPTY
    ]
    for site in _spread_out(sites, random, count):
        sketch.put(*site, FALSE_FLOOR)


def place_exit(
    sketch: Sketch, random: RandomStream, network: list[Cell], letter: str = HIDDEN_LADDER
) -> bool:
    """Say whether the network has a place under open sky for it."""
    sites = [
        (c, row) for c, row in network if all(sketch.at(c, r) == EMPTY for r in range(row + 1))
    ]
    if not sites:
        return False
    highest = min(row for _, row in sites)
    col, row = random.choice([site for site in sites if site[1] <= highest + 1])
    sketch.box(col, 0, 1, row + 1, letter)
    return True


def place_actors(sketch: Sketch, random: RandomStream, network: list[Cell], guards: int) -> None:
    floors = [cell for cell in network if sketch.is_floor(*cell)]
    lowest = max(row for _, row in floors)
    player = random.choice([cell for cell in floors if cell[1] == lowest])
    sketch.put(*player, PLAYER_LETTER)
    spawns = [cell for cell in floors if _distance(cell, player) >= MIN_GUARD_DISTANCE]
    for spawn in _spread_out(spawns, random, guards):
        sketch.put(*spawn, GUARD_LETTER)


def _spread_out(sites: Sequence[Cell], random: RandomStream, count: int) -> list[Cell]:
    """Each is the most isolated of a few random sites, which avoids both clumps and a grid."""
    chosen: list[Cell] = []
    while len(chosen) < count and sites:
        candidates = [random.choice(sites) for _ in range(6)]
        site = max(
            candidates, key=lambda cell: min((_distance(cell, c) for c in chosen), default=0)
        )
        chosen.append(site)
        sites = [other for other in sites if _distance(other, site) > 2]
    return chosen


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
