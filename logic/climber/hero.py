"""How the hero runs, jumps, climbs and pulls up on to a girder."""

from functools import cache
from typing import NamedTuple

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.physics import JUMP_SPEED, MAX_STEP_HEIGHT, fall, slide, walk
from tilecade.logic.climber.state import Hero, Motion
from tilecade.logic.climber.terrain import HERO_SIZE, Ladder, Size, Terrain
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.entities import HALF, toward
from tilecade.logic.core.events import Event

WALK_SPEED = tiles_per_second(4)
CLIMB_SPEED = tiles_per_second(2)
PULL_UP_SPEED = tiles_per_second(2.4)
STRIDE = tiles(0.8)

# A jump may be this early for the landing, or this late for the edge.
JUMP_GRACE_TICKS = seconds(0.1)
# A ladder can be grabbed from this far to its side. The hero then slides to its centre.
LADDER_REACH = tiles(0.6)
LADDER_SNAP_SPEED = tiles_per_second(8)
# Left or right must be held this long to leave a ladder, since key presses overlap.
LEAVE_LADDER_TICKS = 5
GRAB_COOLDOWN_TICKS = seconds(0.2)
# A foot or head that overlaps a corner by this much slips past it.
CORNER_TOLERANCE = tiles(0.15)
# How far above the head the hands can take hold: a girder's thickness.
LEDGE_REACH = tiles(0.4)
# How far on to the girder a pull-up ends.
LEDGE_INSET = tiles(0.3)


class InputAxes(NamedTuple):
    """The held directions, each as -1, 0 or 1. Positive is right and down."""

    x: int
    y: int


@cache
def input_axes(held: tuple[str, ...]) -> InputAxes:
    return InputAxes((RIGHT in held) - (LEFT in held), (DOWN in held) - (UP in held))


def press_jump(hero: Hero) -> None:
    # The tick that follows the press counts too.
    hero.jump_buffer.start(JUMP_GRACE_TICKS + 1)


def move_hero(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    hero.walking = False
    events = _jump(terrain, hero, axes) if hero.jump_buffer else []
    if axes.y:
        events += _grab_ladder(terrain, hero, axes)
    for timer in (hero.jump_buffer, hero.coyote_time, hero.grab_cooldown):
        timer.tick()
    return events + _MOVES[hero.motion](terrain, hero, axes)


def _jump(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    if hero.motion is Motion.LADDER and axes.x:
        if pulling_up := _leave_ladder(terrain, hero):
            return pulling_up
    elif hero.motion is not Motion.GROUND and not hero.coyote_time:
        return []
    hero.motion, hero.fall_speed = Motion.AIR, -JUMP_SPEED
    hero.jump_buffer.start(0)
    hero.coyote_time.start(0)
    return [ClimberEvent.JUMP(**hero.place())]


def _run(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    if not axes.x:
        return []
    hero.facing = axes.x
    hero.walking = walk(terrain, hero, HERO_SIZE, axes.x * WALK_SPEED)
    if hero.motion is Motion.AIR:
        hero.coyote_time.start(JUMP_GRACE_TICKS)
    return _footstep(hero, WALK_SPEED * hero.walking, ClimberEvent.STEP)


def _move_in_air(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    hero.facing = axes.x or hero.facing
    target_x = hero.x + axes.x * WALK_SPEED
    if not slide(terrain, hero, HERO_SIZE, target_x - hero.x, CORNER_TOLERANCE):
        ledge = _ledge_ahead(terrain, hero)
        if ledge is None:
            _slip_under(terrain, hero, target_x)
        # A jump that is still rising may yet clear the edge, which is quicker.
        elif hero.fall_speed >= 0:
            return _begin_pull_up(hero, ledge)
    hit = fall(terrain, hero, HERO_SIZE)
    return [hit(**hero.place())] if hit else []


def _ledge_ahead(terrain: Terrain, hero: Hero) -> tuple[int, int] | None:
    """Where the hero would stand on the girder that they are up against, if there is room."""
    x = hero.x + hero.facing * LEDGE_INSET
    top = min(span.top for span in terrain.touching(x, hero.y, HERO_SIZE))
    y = top - HALF
    clearance = Size(HERO_SIZE.half_width, HALF + (hero.y - y) // 2)
    if terrain.touching(x, y, HERO_SIZE) or terrain.touching(hero.x, (hero.y + y) // 2, clearance):
        return None
    return (x, y) if top >= hero.y - HALF - LEDGE_REACH else None


def _slip_under(terrain: Terrain, hero: Hero, x: int) -> None:
    """The underside of a slope has steps too, and they must not stop a jump dead."""
    y = max(span.bottom for span in terrain.touching(x, hero.y, HERO_SIZE)) + HALF
    if y - hero.y <= CORNER_TOLERANCE and not any(
        terrain.touching(at, y, HERO_SIZE) for at in (hero.x, x)
    ):
        hero.x, hero.y = x, y


def _begin_pull_up(hero: Hero, ledge: tuple[int, int]) -> list[Event]:
    hero.motion, hero.ledge, hero.fall_speed = Motion.PULLING_UP, ledge, 0
    hero.coyote_time.start(0)
    return [ClimberEvent.PULL_UP(**hero.place())]


def _pull_up(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    x, y = hero.ledge
    if hero.y != y:
        hero.y = toward(hero.y, y, PULL_UP_SPEED)
    else:
        hero.x = toward(hero.x, x, WALK_SPEED)
    if (hero.x, hero.y) == hero.ledge:
        hero.motion = Motion.GROUND
    return []


def _grab_ladder(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    """In the air, only after the top of the jump, so that no height is lost."""
    can_grab = hero.motion in (Motion.GROUND, Motion.AIR) and hero.fall_speed >= 0
    if not can_grab or hero.grab_cooldown:
        return []
    feet = hero.y + HALF
    for ladder in _ladders_in_reach(terrain, hero):
        if axes.y < 0:
            grabbed = (
                ladder.highest + MAX_STEP_HEIGHT * ladder.through_girder < feet <= ladder.lowest
            )
        else:
            grabbed = hero.motion is Motion.GROUND and _at_top(ladder, feet)
        if grabbed:
            hero.motion, hero.fall_speed, hero.side_held_ticks = Motion.LADDER, 0, 0
            hero.ladder = terrain.ladders.index(ladder)
            hero.coyote_time.start(0)
            return [ClimberEvent.GRAB(**hero.place())]
    return []


def _ladders_in_reach(terrain: Terrain, hero: Hero) -> list[Ladder]:
    near = terrain.ladders_at(hero.x - LADDER_REACH + HALF)
    near = near + terrain.ladders_at(hero.x + LADDER_REACH - HALF)
    return sorted(near, key=lambda ladder: abs(ladder.x - hero.x))


def _at_top(ladder: Ladder, feet: int) -> bool:
    return ladder.through_girder and 0 <= ladder.top - feet <= MAX_STEP_HEIGHT


def _climb(terrain: Terrain, hero: Hero, axes: InputAxes) -> list[Event]:
    hero.side_held_ticks = hero.side_held_ticks + 1 if axes.x and not axes.y else 0
    if hero.side_held_ticks >= LEAVE_LADDER_TICKS:
        hero.facing = axes.x
        return _leave_ladder(terrain, hero)
    ladder = terrain.ladders[hero.ladder]
    hero.x = toward(hero.x, ladder.x, LADDER_SNAP_SPEED)
    if abs(hero.x - ladder.x) > HALF - HERO_SIZE.half_width or not axes.y:
        return []
    before = hero.y + HALF
    end = ladder.lowest if axes.y > 0 else ladder.highest
    feet = toward(before, end, CLIMB_SPEED)
    hero.y = feet - HALF
    if feet == end and (axes.y > 0 or ladder.through_girder):
        hero.motion = Motion.AIR if axes.y > 0 and not ladder.on_girder else Motion.GROUND
    return _footstep(hero, 2 * abs(feet - before), ClimberEvent.CLIMB)


def _leave_ladder(terrain: Terrain, hero: Hero) -> list[Event]:
    """With the head past the underside of the girder above, the only way off is up."""
    if girders := terrain.touching(hero.x, hero.y, HERO_SIZE):
        return _begin_pull_up(hero, (hero.x, min(span.top for span in girders) - HALF))
    hero.motion = Motion.AIR
    hero.grab_cooldown.start(GRAB_COOLDOWN_TICKS)
    return []


def _footstep(hero: Hero, distance: int, kind: ClimberEvent) -> list[Event]:
    strides = hero.travelled // STRIDE
    hero.travelled += distance
    return [kind(**hero.place())] if hero.travelled // STRIDE > strides else []


_MOVES = {
    Motion.GROUND: _run,
    Motion.AIR: _move_in_air,
    Motion.LADDER: _climb,
    Motion.PULLING_UP: _pull_up,
}
