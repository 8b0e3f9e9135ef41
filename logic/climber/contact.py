"""What touches what. Everything that hurts is a little smaller than it looks."""

from typing import NamedTuple

from tilecade.logic.climber.state import Barrel, Board, Cause, Hero
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import Entity

SMALL_RADIUS = tiles(0.25)
BIG_RADIUS = tiles(0.8)
BIRD_RADIUS = tiles(0.25)
APE_RADIUS = tiles(0.9)


class Box(NamedTuple):
    """About the hero's centre, as it is when they face right."""

    back: int
    top: int
    front: int
    bottom: int


BODY = Box(-tiles(0.17), -tiles(0.35), tiles(0.17), tiles(0.5))


def touches(hero: Hero, box: Box, thing: Entity, radius: int) -> bool:
    ahead, below = (thing.x - hero.x) * hero.facing, thing.y - hero.y
    across = max(box.back - ahead, 0, ahead - box.front)
    down = max(box.top - below, 0, below - box.bottom)
    return across * across + down * down < radius * radius


def radius_of(barrel: Barrel) -> int:
    return BIG_RADIUS if barrel.big else SMALL_RADIUS


def harm(board: Board) -> Cause | None:
    hero = board.hero
    if any(touches(hero, BODY, barrel, radius_of(barrel)) for barrel in board.barrels):
        return "barrel"
    if any(touches(hero, BODY, bird, BIRD_RADIUS) for bird in board.birds if not bird.warning):
        return "bird"
    return "ape" if board.ape and touches(hero, BODY, board.ape, APE_RADIUS) else None
