"""An oil drum lets out a flame, which roams its girder and takes ladders toward the hero."""

from collections.abc import Iterator
from functools import partial

from tilecade.logic.climber.blocks import DRUM
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.part import Part, PartContext, unsupported
from tilecade.logic.climber.physics import MAX_STEP_HEIGHT, fall, walk
from tilecade.logic.climber.state import Flame, Hero, Motion
from tilecade.logic.climber.terrain import Size, Terrain
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.entities import HALF, sign, toward
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

SIZE = Size(tiles(0.2), tiles(0.3))
SPEED = tiles_per_second(2)
CLIMB_SPEED = tiles_per_second(1.4)
# A drum whose flame is out lights another on the next multiple of this.
LIGHT_TICKS = seconds(4)
# A flame looks round for the hero this often, so one that has been jumped runs on for a while.
TURN_TICKS = seconds(2.5)
# Further above or below than this, the hero is on another floor.
FLOOR_APART = tiles(1.6)
# No flame appears or turns this near the hero, who would have no time to answer.
FAIR_DISTANCE = tiles(2.5)


def _burn(context: PartContext) -> Iterator[Event]:
    board, hero = context.board, context.hero
    for flame in board.flames:
        _hunt(context.terrain, flame, hero, board.tick)
    board.flames = [flame for flame in board.flames if flame.y < context.terrain.bottom]
    if (board.tick + 1) % LIGHT_TICKS:
        return
    for col, row in context.layout.cells(DRUM):
        x, y = context.terrain.standing_position((col, row), SIZE.half_height)
        flame = Flame(x=x, y=y, facing=sign(hero.x - x) or 1, drum=(col, row))
        is_out = all(each.drum != flame.drum for each in board.flames)
        if is_out and (col, row + 1) not in board.gone and not _is_near(flame, hero):
            board.flames.append(flame)
            yield ClimberEvent.IGNITE(**flame.place())


def _is_near(flame: Flame, hero: Hero) -> bool:
    return abs(flame.x - hero.x) < FAIR_DISTANCE and abs(flame.y - hero.y) < FAIR_DISTANCE


def _hunt(terrain: Terrain, flame: Flame, hero: Hero, tick: int) -> None:
    below = hero.y + HALF - flame.y - SIZE.half_height
    if flame.motion is Motion.AIR:
        fall(terrain, flame, SIZE)
    elif flame.motion is Motion.LADDER:
        ladder = terrain.ladders[flame.ladder]
        end = (ladder.bottom if flame.climb > 0 else ladder.top) - SIZE.half_height
        flame.y = toward(flame.y, end, CLIMB_SPEED)
        if flame.y == end:
            flame.motion, flame.facing = Motion.GROUND, sign(hero.x - flame.x) or 1
    elif abs(below) < FLOOR_APART:
        if tick % TURN_TICKS == 0 and not _is_near(flame, hero):
            flame.facing = sign(hero.x - flame.x)
        _roam(terrain, flame)
    elif not _take_ladder(terrain, flame, sign(below)):
        _roam(terrain, flame)


def _roam(terrain: Terrain, flame: Flame) -> None:
    feet, ahead = flame.y + SIZE.half_height, flame.x + flame.facing * SIZE.half_width
    at_edge = terrain.floor(ahead, 1, feet - MAX_STEP_HEIGHT, feet + MAX_STEP_HEIGHT) is None
    if not walk(terrain, flame, SIZE, 0 if at_edge else flame.facing * SPEED) or at_edge:
        flame.facing *= -1


def _take_ladder(terrain: Terrain, flame: Flame, climb: int) -> bool:
    for ladder in terrain.ladders_at(flame.x):
        end = ladder.top if climb > 0 else ladder.bottom
        at_end = abs(end - flame.y - SIZE.half_height) <= MAX_STEP_HEIGHT
        whole = ladder.through_girder and ladder.on_girder
        if whole and at_end and abs(ladder.x - flame.x) <= SPEED:
            flame.x, flame.motion, flame.climb = ladder.x, Motion.LADDER, climb
            flame.ladder = terrain.ladders.index(ladder)
            return True
    return False


DRUMS = Part(DRUM, _burn, problems=partial(unsupported, letter=DRUM, what=N_("oil drum")))
