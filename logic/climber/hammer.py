"""Hammers are picked up, kept and then swung. Only the head does harm, and it shields nothing."""

from tilecade.logic.climber.collision import BIRD_RADIUS, BODY_BOX, SMALL_RADIUS, Hitbox, touches
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.refusals import Refusal
from tilecade.logic.climber.state import Hero, Motion, State
from tilecade.logic.climber.units import seconds, tiles
from tilecade.logic.core.entities import TILE, Entity
from tilecade.logic.core.events import Event, refused

MAX_HAMMERS = 3
HAMMER_TICKS = seconds(12)
SWING_TICKS = 8  # in each pose
SMASH_POINTS = 300
PICKUP_RADIUS = tiles(0.5)

OVERHEAD_BOX = Hitbox(-tiles(0.45), -tiles(1.4), tiles(0.45), -tiles(0.7))
FORWARD_BOX = Hitbox(tiles(0.6), -tiles(0.25), tiles(1.3), tiles(0.5))


def pick_up(state: State) -> list[Event]:
    board = state.board
    for col, row in board.hammers if state.hammers < MAX_HAMMERS else ():
        if abs(col * TILE - board.hero.x) > TILE:
            continue
        hammer = Entity(x=col * TILE, y=row * TILE)
        if touches(board.hero, BODY_BOX, hammer, PICKUP_RADIUS):
            board.hammers.remove((col, row))
            state.hammers += 1
            return [ClimberEvent.PICKUP(**hammer.place())]
    return []


def start_swinging(state: State) -> list[Event]:
    hero = state.board.hero
    if hero.hammer:
        return refused(Refusal.ALREADY_SWINGING)
    if not state.hammers:
        return refused(Refusal.NO_HAMMER)
    state.hammers -= 1
    hero.hammer.start(HAMMER_TICKS)
    return [ClimberEvent.HAMMER(**hero.place())]


def head_box(hero: Hero) -> Hitbox:
    """A climber has no hand free to swing, and keeps it overhead."""
    swung = (HAMMER_TICKS - hero.hammer.left) // SWING_TICKS % 2 == 0
    return FORWARD_BOX if swung and hero.motion in (Motion.GROUND, Motion.AIR) else OVERHEAD_BOX


def swing(state: State) -> list[Event]:
    board, hero = state.board, state.board.hero
    if not hero.hammer:
        return []
    if hero.hammer.tick():
        return [ClimberEvent.HAMMER_END(**hero.place())]
    head = head_box(hero)
    barrels = [b for b in board.barrels if not b.big and touches(hero, head, b, SMALL_RADIUS)]
    birds = [bird for bird in board.birds if touches(hero, head, bird, BIRD_RADIUS)]
    board.barrels = [barrel for barrel in board.barrels if barrel not in barrels]
    board.birds = [bird for bird in board.birds if bird not in birds]
    flames = [flame for flame in board.flames if touches(hero, head, flame, SMALL_RADIUS)]
    board.flames = [flame for flame in board.flames if flame not in flames]
    return [
        *(_smash(state, barrel, "barrel") for barrel in barrels),
        *(_smash(state, bird, "bird") for bird in birds),
        *(_smash(state, flame, "flame") for flame in flames),
    ]


def _smash(state: State, entity: Entity, what: str) -> Event:
    state.score += SMASH_POINTS
    return ClimberEvent.SMASH(what=what, points=SMASH_POINTS, **entity.place())
