"""Collisions with the hero. Every hazard is a little smaller than it looks."""

from typing import NamedTuple

from tilecade.logic.climber.state import Board, Cause, Hero
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import TILE, Entity

SMALL_RADIUS = tiles(0.25)
BIG_RADIUS = tiles(0.8)
BIRD_RADIUS = tiles(0.25)
FLAME_RADIUS = tiles(0.22)
APE_RADIUS = tiles(0.9)


class Hitbox(NamedTuple):
    """A hit box, measured from the centre of a hero who faces right."""

    back: int
    top: int
    front: int
    bottom: int


BODY_BOX = Hitbox(-tiles(0.17), -tiles(0.35), tiles(0.17), tiles(0.5))


def touches(hero: Hero, box: Hitbox, entity: Entity, radius: int) -> bool:
    below = entity.y - hero.y
    if not box.top - radius < below < box.bottom + radius:
        return False
    ahead = (entity.x - hero.x) * hero.facing
    gap_x = max(box.back - ahead, 0, ahead - box.front)
    gap_y = max(box.top - below, 0, below - box.bottom)
    return gap_x * gap_x + gap_y * gap_y < radius * radius


def hazard_touching_hero(board: Board) -> Cause | None:
    hero, ape = board.hero, board.ape
    if board.shield:
        return None
    for barrel in board.barrels:
        near = abs(barrel.x - hero.x) < TILE
        if near and touches(hero, BODY_BOX, barrel, BIG_RADIUS if barrel.big else SMALL_RADIUS):
            return "barrel"
    for bird in board.birds:
        if not bird.warning and touches(hero, BODY_BOX, bird, BIRD_RADIUS):
            return "bird"
    for flame in board.flames:
        if touches(hero, BODY_BOX, flame, FLAME_RADIUS):
            return "fire"
    return "ape" if ape and not ape.leap and touches(hero, BODY_BOX, ape, APE_RADIUS) else None
