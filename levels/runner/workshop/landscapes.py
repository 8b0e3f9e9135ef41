"""Plans that look like land or like ornament."""

from tilecade.levels.runner.workshop.sketch import BRICK, EMPTY, GROUND, ROOM, SOLID, WIDTH, Sketch
from tilecade.logic.core.random_stream import RandomStream

_MOTIFS = (
    ("#####", "#ooo#", "#####"),
    ("@###@", "@ooo@", ".###."),
    ("######", ".####.", "..@@.."),
    ("####..", "#oo#..", "######"),
    ("@####@", "@oooo@", "@####@"),
    (".####.", "##oo##", ".####."),
    ("#####", "..@..", "..@.."),
    ("###...", "######", "...###"),
    ("#######", "#######", "##ooo##", ".#####."),
    ("..###..", "#######", "@.....@"),
)


def islands(sketch: Sketch, random: RandomStream) -> None:
    sketch.mirrored = random.chance(40)
    tip = random.choice((BRICK, SOLID))
    for attempt in range(120):
        width = random.between(8, 12) if attempt < 8 else random.between(4, 7)
        left, top = random.between(0, WIDTH - width), random.between(2, GROUND - 3)
        shape = [0, *[0] * (width > 7), *range(1, (width - 1) // 2 + width % 2)][:4]
        around = (
            (col, row)
            for col in range(max(0, left - 2), min(WIDTH, left + width + 2))
            for row in range(top - 1, top + len(shape) + 1)
        )
        if all(sketch.at(*cell) == EMPTY for cell in around):
            for depth, inset in enumerate(shape):
                stone = tip if depth and width - 2 * inset < 3 else BRICK
                sketch.box(left + inset, top + depth, width - 2 * inset, 1, stone)


def mine(sketch: Sketch, random: RandomStream) -> None:
    surface = random.between(2, 4)
    sketch.box(0, surface, WIDTH, GROUND - surface, BRICK)
    sketch.box(random.between(0, 16), surface - 1, random.between(6, 12), 1, BRICK)
    for _ in range(random.between(4, 8)):
        col, row, lean = (
            random.below(WIDTH),
            random.between(surface + 2, 13),
            random.choice((-3, 3)),
        )
        for step in range(random.between(1, 3)):
            sketch.box(col + step * lean, row + step, 4, 1, SOLID)
    floor = GROUND - 1
    while floor > surface + 1:
        left, headroom = random.between(0, 4), min(random.between(1, 2), floor - surface - 1)
        while left < WIDTH - 4:
            width = random.between(16, 26) if floor == GROUND - 1 else random.between(6, 13)
            sketch.box(left, floor, width, 1, EMPTY)
            sketch.box(left + 1, floor - headroom + 1, width - 2, headroom, EMPTY)
            left += width + random.between(3, 7)
        floor -= headroom + random.between(1, 3)


def canyon(sketch: Sketch, random: RandomStream) -> None:
    sketch.mirrored = random.chance(40)
    for from_left in (True,) if sketch.mirrored else (True, False):
        row, reach = random.between(2, 4), random.between(3, 6)
        while row < GROUND - 2:
            thick = min(random.between(2, 4), GROUND - 1 - row)
            sketch.box(0 if from_left else WIDTH - reach, row, reach, thick, BRICK)
            sketch.box(0 if from_left else WIDTH - 2, row + thick - 1, 2, 1, SOLID)
            row += thick + random.choice((0, 1, 2))
            reach = min(11, reach + random.between(1, 3))
    sketch.box(11, random.between(2, 4), 6, random.between(1, 3), BRICK)


def lattice(sketch: Sketch, random: RandomStream) -> None:
    motifs = random.choice(_MOTIFS), random.choice(_MOTIFS)
    pitch, top = max(len(motif[0]) for motif in motifs) + random.between(2, 3), random.between(2, 3)
    for tier in range(4):
        motif = motifs[tier % 2]
        if top + len(motif) >= GROUND:
            return
        count = (WIDTH + 1) // pitch - tier % 2
        left = (WIDTH - (count - 1) * pitch - len(motif[0])) // 2
        for index in range(count):
            sketch.stamp(left + index * pitch, top, motif)
        top += len(motif) + 1


def stairs(sketch: Sketch, random: RandomStream) -> None:
    """Long diagonal flights, one above another."""
    sketch.mirrored = random.chance(50)
    tread, thick, slope = random.between(3, 6), random.between(1, 3), random.choice((-1, 1))
    gap = thick + random.between(3, 4)
    for start in range(random.between(-8, -6), 2 * GROUND, gap):
        for index, col in enumerate(range(1, WIDTH // 2 if sketch.mirrored else WIDTH - 2, tread)):
            row = start + slope * index
            if 2 <= row < GROUND - thick:
                sketch.box(col, row, min(tread + 1, WIDTH - 1 - col), thick, BRICK)
                if thick == 3 and tread > 3 and index % 2:
                    sketch.box(col + 1, row + 1, tread - 2, 1, ROOM)
