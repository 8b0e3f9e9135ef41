"""How the hero runs, jumps, climbs and pulls up on to a girder."""

from typing import NamedTuple

from tilecade.logic.climber.physics import HIGHEST_STEP, JUMP_SPEED, fall, slide, walk
from tilecade.logic.climber.state import Hero, Motion
from tilecade.logic.climber.terrain import HERO_SIZE, Ladder, Size, Terrain
from tilecade.logic.climber.units import seconds, tiles, tiles_a_second
from tilecade.logic.core.entities import HALF, toward
from tilecade.logic.core.events import Event, event

WALK_SPEED = tiles_a_second(4)
CLIMB_SPEED = tiles_a_second(2)
PULL_UP_SPEED = tiles_a_second(2.4)
STRIDE = tiles(0.8)

# A jump may be this early for the landing, or this late for the edge.
JUMP_GRACE = seconds(0.1)
# A ladder is caught from this far to its side, and draws the hero in.
LADDER_REACH = tiles(0.6)
LADDER_DRAW = tiles_a_second(8)
# A side held for less than this is only a roll from one key to the next.
LEAN_TICKS = 5
LET_GO_TICKS = seconds(0.2)
# A toe or a hat that clips a corner by this much slips past it.
CORNER = tiles(0.15)
# How far above the head the hands can take hold: a girder's thickness.
GRIP = tiles(0.4)
FOOTHOLD = tiles(0.3)


class Steering(NamedTuple):
    across: int
    down: int


def steering(held: tuple[str, ...]) -> Steering:
    return Steering(("right" in held) - ("left" in held), ("down" in held) - ("up" in held))


def press_jump(hero: Hero) -> None:
    # The tick that follows the press counts too.
    hero.early_jump.start(JUMP_GRACE + 1)


def move_hero(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    hero.walking = False
    events = [*_jump(terrain, hero, steer), *_catch_ladder(terrain, hero, steer)]
    for timer in (hero.early_jump, hero.late_jump, hero.let_go):
        timer.tick()
    return events + _MOVES[hero.motion](terrain, hero, steer)


def _jump(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    if not hero.early_jump:
        return []
    if hero.motion is Motion.LADDER and steer.across:
        if pulling_up := _leave_ladder(terrain, hero):
            return pulling_up
    elif hero.motion is not Motion.GROUND and not hero.late_jump:
        return []
    hero.motion, hero.fall_speed = Motion.AIR, -JUMP_SPEED
    hero.early_jump.start(0)
    hero.late_jump.start(0)
    return [event("jump", **hero.place())]


def _run(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    if not steer.across:
        return []
    hero.facing = steer.across
    hero.walking = walk(terrain, hero, HERO_SIZE, steer.across * WALK_SPEED)
    if hero.motion is Motion.AIR:
        hero.late_jump.start(JUMP_GRACE)
    return _pace(hero, WALK_SPEED * hero.walking, "step")


def _fly(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    hero.facing = steer.across or hero.facing
    goal = hero.x + steer.across * WALK_SPEED
    if not slide(terrain, hero, HERO_SIZE, goal - hero.x, CORNER):
        ledge = _ledge_ahead(terrain, hero)
        if ledge is None:
            _duck(terrain, hero, goal)
        # A jump that is still rising may yet clear the edge, which is quicker.
        elif hero.fall_speed >= 0:
            return _begin_pull_up(hero, ledge)
    met = fall(terrain, hero, HERO_SIZE)
    return [event(met, **hero.place())] if met else []


def _ledge_ahead(terrain: Terrain, hero: Hero) -> tuple[int, int] | None:
    """Where the hero would stand on the girder that they are up against, if there is a way."""
    x = hero.x + hero.facing * FOOTHOLD
    top = min(span.top for span in terrain.touching(x, hero.y, HERO_SIZE))
    y = top - HALF
    way_up = Size(HERO_SIZE.half_width, HALF + (hero.y - y) // 2)
    if terrain.touching(x, y, HERO_SIZE) or terrain.touching(hero.x, (hero.y + y) // 2, way_up):
        return None
    return (x, y) if top >= hero.y - HALF - GRIP else None


def _duck(terrain: Terrain, hero: Hero, x: int) -> None:
    """The underside of a slope has steps too, and they must not stop a jump dead."""
    y = max(span.bottom for span in terrain.touching(x, hero.y, HERO_SIZE)) + HALF
    if y - hero.y <= CORNER and not any(terrain.touching(at, y, HERO_SIZE) for at in (hero.x, x)):
        hero.x, hero.y = x, y


def _begin_pull_up(hero: Hero, ledge: tuple[int, int]) -> list[Event]:
    hero.motion, hero.ledge, hero.fall_speed = Motion.PULLING_UP, ledge, 0
    hero.late_jump.start(0)
    return [event("pull-up", **hero.place())]


def _pull_up(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    x, y = hero.ledge
    if hero.y != y:
        hero.y = toward(hero.y, y, PULL_UP_SPEED)
    else:
        hero.x = toward(hero.x, x, WALK_SPEED)
    if (hero.x, hero.y) == hero.ledge:
        hero.motion = Motion.GROUND
    return []


def _catch_ladder(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    """In the air, only once the jump has done its rising, so that none of it is lost."""
    free = hero.motion in (Motion.GROUND, Motion.AIR) and hero.fall_speed >= 0
    if not (free and steer.down) or hero.let_go:
        return []
    feet = hero.y + HALF
    for ladder in _ladders_in_reach(terrain, hero):
        if steer.down < 0:
            caught = ladder.highest + HIGHEST_STEP * ladder.passes < feet <= ladder.lowest
        else:
            caught = hero.motion is Motion.GROUND and _at_top(ladder, feet)
        if caught:
            hero.motion, hero.fall_speed, hero.leaning = Motion.LADDER, 0, 0
            hero.ladder = terrain.ladders.index(ladder)
            hero.late_jump.start(0)
            return [event("grab", **hero.place())]
    return []


def _ladders_in_reach(terrain: Terrain, hero: Hero) -> list[Ladder]:
    near = terrain.ladders_at(hero.x - LADDER_REACH + HALF)
    near = near + terrain.ladders_at(hero.x + LADDER_REACH - HALF)
    return sorted(near, key=lambda ladder: abs(ladder.x - hero.x))


def _at_top(ladder: Ladder, feet: int) -> bool:
    return ladder.passes and 0 <= ladder.top - feet <= HIGHEST_STEP


def _climb(terrain: Terrain, hero: Hero, steer: Steering) -> list[Event]:
    hero.leaning = hero.leaning + 1 if steer.across and not steer.down else 0
    if hero.leaning >= LEAN_TICKS:
        hero.facing = steer.across
        return _leave_ladder(terrain, hero)
    ladder = terrain.ladders[hero.ladder]
    hero.x = toward(hero.x, ladder.x, LADDER_DRAW)
    if abs(hero.x - ladder.x) > HALF - HERO_SIZE.half_width or not steer.down:
        return []
    before = hero.y + HALF
    end = ladder.lowest if steer.down > 0 else ladder.highest
    feet = toward(before, end, CLIMB_SPEED)
    hero.y = feet - HALF
    if feet == end and (steer.down > 0 or ladder.passes):
        hero.motion = Motion.AIR if steer.down > 0 and not ladder.stands else Motion.GROUND
    return _pace(hero, 2 * abs(feet - before), "climb")


def _leave_ladder(terrain: Terrain, hero: Hero) -> list[Event]:
    """With the head past the underside of the girder above, the only way off is up."""
    if girders := terrain.touching(hero.x, hero.y, HERO_SIZE):
        return _begin_pull_up(hero, (hero.x, min(span.top for span in girders) - HALF))
    hero.motion = Motion.AIR
    hero.let_go.start(LET_GO_TICKS)
    return []


def _pace(hero: Hero, distance: int, kind: str) -> list[Event]:
    strides = hero.travelled // STRIDE
    hero.travelled += distance
    return [event(kind, **hero.place())] if hero.travelled // STRIDE > strides else []


_MOVES = {
    Motion.GROUND: _run,
    Motion.AIR: _fly,
    Motion.LADDER: _climb,
    Motion.PULLING_UP: _pull_up,
}
