"""The ape's throws, and how barrels roll down the stage."""

from functools import lru_cache

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.physics import MAX_STEP_HEIGHT, fall, slide, walk
from tilecade.logic.climber.state import Ape, Barrel, Board, Body, Motion, Stage
from tilecade.logic.climber.terrain import Ladder, Size, Terrain
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.entities import toward
from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream

# A barrel is round, so it stands on less than its whole width.
SMALL_SIZE = Size(tiles(0.2), tiles(0.3))
BIG_SIZE = Size(tiles(0.5), tiles(0.85))
APE_SIZE = Size(tiles(0.5), tiles(1))

SMALL_SPEED = tiles_per_second(4.2)
BIG_SPEED = tiles_per_second(3.3)
LADDER_SPEED = tiles_per_second(3)
LADDER_PERCENT = 30

THROW_REACH = tiles(1.5)
FIRST_THROW_TICKS = seconds(1)
# A stage may have a pit that barrels cannot leave. They fall apart there rather than pile up.
LIFETIME_TICKS = seconds(90)
DESPAWN_MARGIN = tiles(2)

_SIDES = {"left": (-1,), "right": (1,), "both": (-1, 1)}


def size_of(barrel: Barrel) -> Size:
    return BIG_SIZE if barrel.big else SMALL_SIZE


def plan_throw(ape: Ape, stage: Stage, random: RandomStream, ticks: int) -> None:
    ape.throw_timer.start(ticks)
    ape.side = random.choice(_SIDES[stage.throws])
    # Independent draws would sometimes give a run of big barrels that nobody can pass.
    jitter = min(stage.big_percent, 100 - stage.big_percent)
    ape.big_meter += stage.big_percent + random.between(-jitter, jitter)
    ape.big, ape.big_meter = ape.big_meter >= 100, ape.big_meter % 100


def throw_barrel(terrain: Terrain, board: Board, stage: Stage) -> list[Event]:
    ape = board.ape
    if ape is None or ape.leap or not ape.throw_timer.tick():
        return []
    barrel = Barrel(x=ape.x, y=0, facing=ape.side, spawn_tick=board.tick, big=ape.big)
    barrel.y = ape.y + APE_SIZE.half_height - size_of(barrel).half_height
    walk(terrain, barrel, size_of(barrel), ape.side * THROW_REACH)
    board.barrels.append(barrel)
    jitter = stage.barrel_ticks // 4
    plan_throw(ape, stage, board.random, stage.barrel_ticks + board.random.between(-jitter, jitter))
    return [ClimberEvent.THROW(big=barrel.big, side=barrel.facing, **barrel.place())]


def move_barrels(terrain: Terrain, board: Board) -> list[Event]:
    events, remaining = [], []
    for barrel in board.barrels:
        if barrel.motion is Motion.GROUND:
            _roll(terrain, barrel, board.random)
        elif barrel.motion is Motion.LADDER:
            _go_down_ladder(terrain, barrel)
        else:
            events += _drop(terrain, barrel)
        if board.tick - barrel.spawn_tick >= LIFETIME_TICKS:
            events.append(ClimberEvent.CRUMBLE(**barrel.place()))
        elif barrel.y < terrain.bottom + DESPAWN_MARGIN:
            remaining.append(barrel)
    board.barrels = remaining
    return events


def _drop(terrain: Terrain, barrel: Barrel) -> list[Event]:
    size, speed = size_of(barrel), BIG_SPEED if barrel.big else SMALL_SPEED
    slide(terrain, barrel, size, barrel.facing * speed // 2)
    if fall(terrain, barrel, size) is not ClimberEvent.LAND:
        return []
    barrel.facing *= -1
    return [ClimberEvent.THUD(big=barrel.big, **barrel.place())]


def _roll(terrain: Terrain, barrel: Barrel, random: RandomStream) -> None:
    """One random draw per ladder, on the tick that would carry the barrel past it."""
    rolled, ladders = _way_ahead(terrain, barrel.big, barrel.x, barrel.y, barrel.facing)
    for ladder in ladders:
        if random.chance(LADDER_PERCENT):
            barrel.x, barrel.motion = ladder.x, Motion.LADDER
            barrel.ladder = terrain.ladders.index(ladder)
            return
    barrel.x, barrel.y, barrel.facing = rolled.x, rolled.y, rolled.facing
    if rolled.motion is not barrel.motion:
        barrel.motion, barrel.fall_speed = rolled.motion, 0


@lru_cache(maxsize=8192)
def _way_ahead(
    terrain: Terrain, big: bool, x: int, y: int, facing: int
) -> tuple[Body, list[Ladder]]:
    """Where a tick's roll ends, and the tops of the ladders that it passes.

    Cached, since one barrel after another passes through the same places.
    """
    size, speed = (BIG_SIZE, BIG_SPEED) if big else (SMALL_SIZE, SMALL_SPEED)
    body = Body(x=x, y=y, facing=facing)
    if not walk(terrain, body, size, facing * speed):
        body.facing *= -1
    return body, [
        ladder
        for ladder in (() if big else terrain.ladders_at(x))
        if 0 < (ladder.x - x) * facing <= speed
        and ladder.through_girder
        and abs(ladder.top - y - size.half_height) <= MAX_STEP_HEIGHT
    ]


def _go_down_ladder(terrain: Terrain, barrel: Barrel) -> None:
    """It leaves the end as a fall, however short, and so turns round on landing."""
    end = terrain.ladders[barrel.ladder].bottom - SMALL_SIZE.half_height
    barrel.y = toward(barrel.y, end, LADDER_SPEED)
    if barrel.y == end:
        barrel.motion, barrel.fall_speed = Motion.AIR, LADDER_SPEED
