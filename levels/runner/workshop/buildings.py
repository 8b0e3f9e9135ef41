"""Plans that look like architecture. They draw the masonry; ladders and gold come later."""

from itertools import pairwise

from tilecade.levels.runner.workshop.sketch import (
    BAR,
    BRICK,
    EMPTY,
    GROUND,
    LADDER,
    ROOM,
    SOLID,
    WIDTH,
    Sketch,
)
from tilecade.logic.core.random_stream import RandomStream


def towers(sketch: Sketch, random: RandomStream) -> None:
    sketch.mirrored = random.chance(35)
    left = random.between(0, 2)
    while left < (WIDTH // 2 - 1 if sketch.mirrored else WIDTH - 4):
        width = min(random.between(5, 8), WIDTH - left)
        _tower(sketch, random, left, width, top=random.between(2, 6))
        left += width + random.between(2, 4)


def _tower(sketch: Sketch, random: RandomStream, left: int, width: int, top: int) -> None:
    storey, walls = random.between(2, 3), random.choice((BRICK, BRICK, SOLID))
    style = random.choice(("rooms", "rooms", "pagoda", "block"))
    floors = range(top, GROUND - 1, storey)
    if style == "pagoda":
        for index, row in enumerate(floors):
            inset = max(0, 2 - index)
            sketch.box(left + inset, row, width - 2 * inset, 1, BRICK)
        sketch.box(left + width // 2, top + 1, 1, floors[-1] - top, walls)
        return
    sketch.box(left, top, width, floors[-1] - top + 1, walls)
    sketch.box(left + 1, top, width - 2, floors[-1] - top + 1, BRICK)
    for row in floors[:-1]:
        if style == "rooms":
            sketch.box(left + 1, row + 1, width - 2, storey - 1, ROOM)
        elif (row - top) % (2 * storey):
            sketch.box(left, row + 1, width, storey - 1, EMPTY)


def pyramids(sketch: Sketch, random: RandomStream) -> None:
    tread, rise = random.choice(((2, 2), (2, 1), (3, 2), (3, 3), (2, 2)))
    sketch.mirrored = random.chance(60)
    peaks = random.choice(((14,), (14,), (7,), (0, 14))) if sketch.mirrored else (6, 20)
    if peaks != (14,):
        tread, rise = random.choice(((1, 2), (2, 3), (1, 2)))
    base = GROUND - random.between(2, 3)
    for peak in peaks:
        top, upright = random.between(2, 5), random.chance(70)
        widest = 12 if peaks == (14,) else 6
        for row in range(top, base + 1):
            tier = (row - top if upright else base - row) // rise
            half = min(2 + tier * tread, widest)
            sketch.box(peak - half, row, 2 * half, 1, BRICK)
            if half > 3 and row < base and (row - top) % 3 == 2:
                sketch.box(peak - half + 3, row, 2 * half - 6, 1, ROOM)
        for col in (peak - 3, peak + 2) if random.chance(50) else ():
            sketch.put(col, base, SOLID)
    if peaks == (14,):
        sketch.box(0, random.between(3, 5), random.between(3, 4), 1, BRICK)


def maze(sketch: Sketch, random: RandomStream) -> None:
    pitch, storey = random.choice(((3, 3), (3, 2), (4, 2), (4, 3), (5, 2)))
    walls, across, down = random.choice((BRICK, SOLID)), (WIDTH - 1) // pitch, 13 // storey
    left, top = (WIDTH - across * pitch) // 2, GROUND - down * storey
    sketch.box(0, top, WIDTH, GROUND - top, walls)
    rooms = {(x, y): (x, y) for x in range(across) for y in range(down)}
    for x, y in rooms:
        sketch.box(left + x * pitch + 1, top + y * storey, pitch - 1, 1, BRICK)
        sketch.box(left + x * pitch + 1, top + y * storey + 1, pitch - 1, storey - 1, EMPTY)
    for x, y in [room for room in rooms if room[1] < down - 1 and random.chance(12)]:
        sketch.box(left + x * pitch + 1, top + y * storey + 1, pitch - 1, storey - 1, ROOM)
        del rooms[x, y]
    doors = [(a, b) for a in rooms for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in rooms]
    # Kruskal's algorithm, favouring corridors, with some spare doors for dodging guards.
    doors.sort(key=lambda door: random.below(10) + 4 * (door[0][0] == door[1][0]))
    for (x, y), other in doors:
        joined, joining = rooms[x, y], rooms[other]
        if joined != joining or random.chance(22):
            rooms = {room: joined if part == joining else part for room, part in rooms.items()}
            col, row = left + x * pitch, top + y * storey
            if other[0] > x:
                sketch.box(col + pitch, row + 1, 1, storey - 1, EMPTY)
            else:
                sketch.box(col + random.choice((1, pitch - 1)), row + storey, 1, storey, LADDER)


def vaults(sketch: Sketch, random: RandomStream) -> None:
    sketch.mirrored = random.chance(50)
    top = random.between(2, 3)
    while top < GROUND - 3:
        lid, room = random.between(1, 3), random.between(1, 2)
        height = lid + room + 1
        if top + height >= GROUND:
            sketch.box(random.between(2, 6), top, random.between(5, 12), 1, BRICK)
            return
        left, walls = random.between(1, 4), random.choice((SOLID, SOLID, BRICK))
        while left < (WIDTH // 2 - 4 if sketch.mirrored else WIDTH - 6):
            width = min(random.between(lid + 1, lid + 4), WIDTH - left - 3)
            sketch.box(left, top, width + 2, height, walls)
            sketch.box(left + 1, top, width, height, BRICK)
            sketch.box(left + 1, top + lid, width, room, ROOM)
            left += width + random.choice((1, 1, 4, 5))
        top += height + random.between(1, 2)


def bridges(sketch: Sketch, random: RandomStream) -> None:
    sketch.mirrored = True
    decks = random.choice(((3, 9), (5, 10), (7,), (2, 6, 11), (4, 9)))
    for deck, beneath in pairwise((*decks, GROUND)):
        span, thick = random.choice((5, 7, 9)), random.between(1, 3 if beneath - deck > 5 else 2)
        start = random.choice((0, 2))
        sketch.box(start, deck, random.choice((14, 14, 11, 9)), thick, BRICK)
        for pier in range(start + random.between(1, 3), WIDTH // 2 - 2, span):
            for drop, half in enumerate((2, 1, 0, 0, 0)[: max(0, beneath - deck - thick - 1)]):
                stone = BRICK if half else SOLID
                sketch.box(pier - half, deck + thick + drop, 2 * half + 2, 1, stone)
    if decks[0] > 3:
        pylon = random.between(4, 8)
        sketch.box(pylon, 2, 1, decks[0] - 2, LADDER)
        sketch.box(pylon + 1, 1, WIDTH // 2 - pylon, 1, BAR)
        sketch.box(1, 3, pylon - 1, 1, BAR)


def temple(sketch: Sketch, random: RandomStream) -> None:
    sketch.mirrored = True
    left, top, slope = random.between(2, 6), random.between(2, 3), random.between(3, 4)
    eaves = top + random.between(2, 3)
    for row in range(top, eaves + 1):
        edge = max(left, left + (eaves - row - 1) * slope)
        sketch.box(edge, row, WIDTH // 2 - edge, 1, BRICK)
    plinth = random.between(10, 11)
    for col in range(left + 1, WIDTH // 2 - 1, random.between(3, 4)):
        sketch.box(col, eaves + 1, 1, plinth - eaves - 2, SOLID)
    sketch.box(left, plinth, WIDTH // 2, 1, BRICK)
    sketch.box(left - 1, plinth + 1, WIDTH // 2, GROUND - plinth - 2, BRICK)
    for row in range(top + 1, plinth - 1, 4) if left > 3 else ():
        sketch.box(0, row, left - 2, 1, BRICK)


def rings(sketch: Sketch, random: RandomStream) -> None:
    spans = random.choice((((1, 26),), ((3, 22),), ((1, 12), (15, 12)), ((5, 18),)))
    for left, width in spans:
        top, step = random.between(2, 3), random.between(3, 4) if len(spans) == 1 else 2
        height = GROUND - 1 - top
        while height >= 3 and width >= 4:
            innermost = height < 7 or width - 2 * step < 4
            sketch.box(left, top, width, height, random.choice((BRICK, SOLID)))
            sketch.box(left + 1, top, width - 2, height, BRICK)
            sketch.box(left + 1, top + 1, width - 2, height - 2, ROOM if innermost else EMPTY)
            if not innermost:
                sketch.put(random.choice((left, left + width - 1)), top + height - 2, EMPTY)
            shift = random.between(-1, 1) if step > 2 else 0
            left, top, width, height = left + step + shift, top + 2, width - 2 * step, height - 4
