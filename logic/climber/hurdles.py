"""Points for jumping barrels, paid when the jump is safely over."""

from tilecade.logic.climber.physics import JUMP_HEIGHT
from tilecade.logic.climber.state import Barrel, Hero, Motion, State
from tilecade.logic.climber.terrain import Terrain
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import HALF
from tilecade.logic.core.events import Event, event

# For one barrel, two, and three or more.
HURDLE_POINTS = (100, 300, 500)
UNDERFOOT = tiles(0.15)


def score_hurdles(terrain: Terrain, state: State) -> list[Event]:
    hero = state.board.hero
    if hero.motion is Motion.AIR:
        hero.hurdled += [
            barrel.number
            for barrel in state.board.barrels
            if _passing_under(terrain, hero, barrel) and barrel.number not in hero.hurdled
        ]
        return []
    if not hero.hurdled:
        return []
    count, hero.hurdled = len(hero.hurdled), []
    points = HURDLE_POINTS[min(count, len(HURDLE_POINTS)) - 1]
    state.score += points
    return [event("hurdle", barrels=count, points=points, **hero.place())]


def _passing_under(terrain: Terrain, hero: Hero, barrel: Barrel) -> bool:
    feet = hero.y + HALF
    near = abs(barrel.x - hero.x) <= UNDERFOOT and 0 < barrel.y - feet <= JUMP_HEIGHT
    return near and terrain.floor(barrel.x, 1, feet, barrel.y) is None
