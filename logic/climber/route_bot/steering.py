"""The keys that carry the hero toward a place, with no thought for what happens next."""

from tilecade.logic.climber import barrels
from tilecade.logic.climber.hero import LADDER_REACH, WALK_SPEED
from tilecade.logic.climber.parts import fire
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.registry import with_platforms
from tilecade.logic.climber.physics import MAX_STEP_HEIGHT
from tilecade.logic.climber.state import Board, Hero, Motion, State
from tilecade.logic.climber.terrain import HERO_SIZE, Ladder, Terrain, terrain_of
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.entities import HALF, TILE, sign

Keys = tuple[str, ...]

CLOSE = tiles(0.15)
# A hazard is jumped when it is this many ticks away, which puts it under the top of the jump.
HURDLE_TICKS = (7, 15)
# A lower place that is no further off than this is dropped to, not jumped to.
DROP_REACH = tiles(2.2)

_SIDE_KEYS: dict[int, Keys] = {-1: (LEFT,), 0: (), 1: (RIGHT,)}


def steer(state: State, x: int, y: int, staying: bool = False) -> Keys:
    """A hero who is `staying` jumps only to clear a hazard."""
    board, hero = state.board, state.board.hero
    terrain = terrain_of(state.stage.rows, board.gone)
    across, down = x - hero.x, y - hero.y
    side = sign(across) * (abs(across) > CLOSE)
    jump = () if "jump" in state.held else ("jump",)
    if hero.motion is Motion.PULLING_UP or (staying and board.hook):
        return ()
    if board.hook:
        return (*jump, *_SIDE_KEYS[side])
    if hero.motion is Motion.LADDER:
        return _on_ladder(terrain.ladders[hero.ladder], across, down, jump)
    ladder = None if staying else _ladder_toward(terrain, hero, x, down)
    if hero.motion is Motion.AIR:
        if hero.fall_speed < 0 and _would_hit_head(terrain, hero, side, y):
            return ()
        return (*_SIDE_KEYS[side], UP) if ladder and down < 0 else _SIDE_KEYS[side]
    if ladder and abs(across) < LADDER_REACH // 2:
        hangs = down < 0 and ladder.lowest < hero.y + HALF
        return (*jump, UP) if hangs else (UP if down < 0 else DOWN,)
    terrain = with_platforms(terrain, layout_of(state.stage.rows), board)
    in_the_way = not staying and _needs_jump(terrain, hero, across, down, ladder is not None)
    return (*(jump if in_the_way or _hazard_comes(board, side) else ()), *_SIDE_KEYS[side])


def nearest_shelter(state: State) -> tuple[int, int]:
    hero = state.board.hero
    ladders = terrain_of(state.stage.rows).ladders
    places = [(each.x, (each.top + each.bottom) // 2 - HALF) for each in ladders]
    in_reach = (place for place in places if abs(place[1] - hero.y) < tiles(2.6))
    x, y = min(in_reach, key=lambda place: abs(place[0] - hero.x), default=(hero.x, hero.y))
    return x, hero.y if abs(y - hero.y) < CLOSE else y


def _on_ladder(ladder: Ladder, across: int, down: int, jump: Keys) -> Keys:
    if abs(across) < TILE * 3 // 4:
        return (UP if down < 0 else DOWN,) if down else ()
    if ladder.through_girder and down < -CLOSE:
        return (UP,)
    return (DOWN,) if ladder.on_girder and down > CLOSE else (*jump, *_SIDE_KEYS[sign(across)])


def _ladder_toward(terrain: Terrain, hero: Hero, x: int, down: int) -> Ladder | None:
    feet = hero.y + HALF
    for ladder in terrain.ladders_at(x) if abs(down) > HALF else ():
        leads_up = ladder.highest + HALF < feet <= ladder.lowest + tiles(1.4)
        if leads_up if down < 0 else abs(ladder.top - feet) <= MAX_STEP_HEIGHT:
            return ladder
    return None


def _would_hit_head(terrain: Terrain, hero: Hero, side: int, y: int) -> bool:
    head, width = hero.y - HALF, HERO_SIZE.half_width
    ahead = terrain.ceiling(hero.x + side * tiles(0.3), width, head, y + HALF)
    return ahead is not None and terrain.ceiling(hero.x, width, head, y + HALF) is None


def _needs_jump(terrain: Terrain, hero: Hero, across: int, down: int, by_ladder: bool) -> bool:
    side, feet = sign(across), hero.y + HALF
    if (
        terrain.floor(hero.x + side * CLOSE, 1, feet - MAX_STEP_HEIGHT, feet + MAX_STEP_HEIGHT)
        is None
    ):
        return down < TILE or abs(across) > DROP_REACH
    wall = terrain.floor(hero.x + side * tiles(0.8), 1, feet - TILE, feet - HALF)
    if wall is not None and abs(across) > HALF:
        return True
    if down > -HALF or by_ladder:
        return False
    ledge = terrain.floor(
        hero.x + side * tiles(1.2), 1, max(feet + down, feet - 2 * TILE), feet - HALF
    )
    return ledge is not None or abs(across) < TILE * 3 // 4


def _hazard_comes(board: Board, side: int) -> bool:
    hero = board.hero
    hazards = [(each, barrels.SMALL_SPEED) for each in board.barrels if not each.big]
    for body, speed in (*hazards, *((flame, fire.SPEED) for flame in board.flames)):
        closing = side * WALK_SPEED - body.facing * speed
        level = abs(body.y - hero.y) < TILE and body.motion is Motion.GROUND
        if level and closing and HURDLE_TICKS[0] <= (body.x - hero.x) // closing < HURDLE_TICKS[1]:
            return True
    return False
