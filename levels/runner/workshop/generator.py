"""Drafts a level from a plan and a seed. Only the solver can say whether it is any good."""

from collections.abc import Callable
from functools import cache, partial

from tilecade.levels.runner.workshop import buildings, furnishing, landscapes
from tilecade.levels.runner.workshop.fittings import join_floors, network
from tilecade.levels.runner.workshop.pictures import hang_picture, read_pictures
from tilecade.levels.runner.workshop.sketch import (
    GROUND,
    HIDDEN_LADDER,
    LADDER,
    ROCK,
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
    pictures = {title: partial(hang_picture, rows) for title, rows in read_pictures().items()}
    return {**{plan.__name__: plan for plan in drawn}, **pictures}


def draft(plan: str, grade: int, seed: int) -> tuple[str, ...] | None:
    """A higher grade has more guards and more gold, buried deeper. None if it came out badly."""
    random, sketch = RandomStream.seeded(plan, grade, seed), Sketch()
    plans()[plan](sketch, random)
    _lay_bedrock(sketch, random)
    join_floors(
        sketch, random, loops=random.between(2, 3) if sketch.mirrored else random.between(4, 6)
    )
    places = network(sketch)
    furnishing.hollow_chambers(sketch, random, count=grade + 1, deepest=(grade + 3) // 2)
    furnishing.stock_rooms(sketch, random, percent=50 + 10 * grade)
    furnishing.bury_nuggets(sketch, random, count=random.below(grade // 2 + 2))
    furnishing.scatter_gold(sketch, random, places, count=random.between(6, 9 + grade))
    sketch.mirrored = False
    furnishing.lay_false_floors(sketch, random, count=random.choice((0, 0, 1, 2, 3)))
    if not furnishing.raise_exit(
        sketch, random, places, HIDDEN_LADDER if random.chance(80) else LADDER
    ):
        return None
    furnishing.post_people(
        sketch, random, places, guards=min(5, 2 + (grade + random.below(2)) // 2)
    )
    return sketch.rows()


def _lay_bedrock(sketch: Sketch, random: RandomStream) -> None:
    """Stretches of ground where a guard cannot be trapped."""
    pitch, length = random.between(5, 14), random.choice((0, 0, 2, 4))
    for left in range(0, WIDTH // 2 if sketch.mirrored else WIDTH, pitch):
        sketch.box(left, GROUND, length, 1, ROCK)
