"""Generates a candidate level from a floor plan and a seed. It may not be winnable."""

from collections.abc import Callable
from functools import cache, partial

from tilecade.levels.runner.workshop import buildings, landscapes, placement
from tilecade.levels.runner.workshop.connections import join_floors, network
from tilecade.levels.runner.workshop.pictures import draw_picture, read_pictures
from tilecade.levels.runner.workshop.sketch import (
    GROUND,
    HIDDEN_LADDER,
    LADDER,
    SOLID,
    WIDTH,
    Sketch,
)
from tilecade.logic.core.random_stream import RandomStream

Plan = Callable[[Sketch, RandomStream], None]

GRADES = range(1, 6)


@cache
def plans() -> dict[str, Plan]:
    drawn: list[Plan] = [
        buildings.towers,
        buildings.pyramids,
        buildings.maze,
        buildings.vaults,
        buildings.bridges,
        buildings.temple,
        buildings.rings,
        landscapes.islands,
        landscapes.mine,
        landscapes.canyon,
        landscapes.lattice,
        landscapes.stairs,
    ]
    pictures = {title: partial(draw_picture, rows) for title, rows in read_pictures().items()}
    return {**{plan.__name__: plan for plan in drawn}, **pictures}


def generate_level(plan: str, grade: int, seed: int) -> tuple[str, ...] | None:
    """A higher grade has more guards and more gold, buried deeper. None if it came out badly."""
    random, sketch = RandomStream.seeded(plan, grade, seed), Sketch()
    plans()[plan](sketch, random)
    _add_solid_ground(sketch, random)
    join_floors(
        sketch, random, loops=random.between(2, 3) if sketch.mirrored else random.between(4, 6)
    )
    places = network(sketch)
    placement.hollow_chambers(sketch, random, count=grade + 1, deepest=(grade + 3) // 2)
    placement.put_gold_in_rooms(sketch, random, percent=50 + 10 * grade)
    placement.bury_gold(sketch, random, count=random.below(grade // 2 + 2))
    placement.scatter_gold(sketch, random, places, count=random.between(6, 9 + grade))
    sketch.mirrored = False
    placement.place_false_floors(sketch, random, count=random.choice((0, 0, 1, 2, 3)))
    if not placement.place_exit(
        sketch, random, places, HIDDEN_LADDER if random.chance(80) else LADDER
    ):
        return None
    placement.place_actors(
        sketch, random, places, guards=min(5, 2 + (grade + random.below(2)) // 2)
    )
    return sketch.rows()


def _add_solid_ground(sketch: Sketch, random: RandomStream) -> None:
    """Stretches of ground where a guard cannot be trapped."""
    pitch, length = random.between(5, 14), random.choice((0, 0, 2, 4))
    for left in range(0, WIDTH // 2 if sketch.mirrored else WIDTH, pitch):
        sketch.box(left, GROUND, length, 1, SOLID)
