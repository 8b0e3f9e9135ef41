"""Points for jumping barrels, paid when the jump is safely over."""

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.physics import JUMP_HEIGHT
from tilecade.logic.climber.state import Barrel, Hero, Motion, State
from tilecade.logic.climber.terrain import Terrain
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import HALF
from tilecade.logic.core.events import Event

# For one barrel, two, and three or more.
JUMP_POINTS = (100, 300, 500)
PASSING_DISTANCE = tiles(0.15)


def score_jumped_barrels(terrain: Terrain, state: State) -> list[Event]:
    hero = state.board.hero
    if hero.motion is Motion.AIR:
        hero.jumped_barrels += [
            barrel.spawn_tick
            for barrel in state.board.barrels
            if abs(barrel.x - hero.x) <= PASSING_DISTANCE
            and _is_underfoot(terrain, hero, barrel)
            and barrel.spawn_tick not in hero.jumped_barrels
        ]
        return []
    if not hero.jumped_barrels:
        return []
    count, hero.jumped_barrels = len(hero.jumped_barrels), []
    points = JUMP_POINTS[min(count, len(JUMP_POINTS)) - 1]
    state.score += points
    return [ClimberEvent.HURDLE(barrels=count, points=points, **hero.place())]


def _is_underfoot(terrain: Terrain, hero: Hero, barrel: Barrel) -> bool:
    feet = hero.y + HALF
    near = 0 < barrel.y - feet <= JUMP_HEIGHT
    return near and terrain.floor(barrel.x, 1, feet, barrel.y) is None
