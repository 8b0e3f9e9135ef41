"""Gusts that blow along a few rows, and fans that blow upward."""

from collections.abc import Iterator

from tilecade.logic.climber.blocks import FAN, WIND_LEFT, WIND_RIGHT
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.parts.part import Part, PartContext
from tilecade.logic.climber.physics import GRAVITY, shove
from tilecade.logic.climber.state import Motion
from tilecade.logic.climber.terrain import HERO_SIZE
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event

# A calm, and then a gust that rises and dies away.
CALM_TICKS, GUST_TICKS, RISE_TICKS = seconds(2.6), seconds(3), seconds(0.6)
GUST_SPEED = tiles_per_second(2.2)
# A windsock's wind fills its own row and this many above, from side to side.
ROWS_ABOVE = 2

DRAUGHT_HEIGHT, DRAUGHT_HALF_WIDTH = tiles(6), tiles(0.7)
DRAUGHT_SPEED = tiles_per_second(6)


def gust_speed(tick: int) -> int:
    elapsed = tick % (CALM_TICKS + GUST_TICKS) - CALM_TICKS
    return GUST_SPEED * max(0, min(elapsed, GUST_TICKS - elapsed, RISE_TICKS)) // RISE_TICKS


def wind_side(layout: StageLayout, row: int) -> int:
    for letter, side in ((WIND_LEFT, -1), (WIND_RIGHT, 1)):
        if any(0 <= sock - row <= ROWS_ABOVE for _, sock in layout.cells(letter)):
            return side
    return 0


def _blow(context: PartContext) -> Iterator[Event]:
    """A ladder or a hook is a safe hold."""
    board = context.board
    if board.tick % (CALM_TICKS + GUST_TICKS) == CALM_TICKS:
        yield ClimberEvent.GUST()
    if board.hook is None and (push := gust_speed(board.tick)):
        side = wind_side(context.layout, context.hero.row)
        if side:
            shove(context.terrain, context.hero, HERO_SIZE, side * push)


def _lift_hero(context: PartContext) -> list[Event]:
    """A girder over a fan shelters whatever is above it."""
    hero = context.hero
    for col, row in context.layout.cells(FAN) if hero.motion in (Motion.GROUND, Motion.AIR) else ():
        x, y = col * TILE, row * TILE
        if (
            abs(hero.x - x) <= DRAUGHT_HALF_WIDTH
            and 0 < y - hero.y <= DRAUGHT_HEIGHT
            and context.terrain.floor(x, 1, hero.y, y - TILE) is None
        ):
            hero.motion = Motion.AIR
            hero.fall_speed = max(hero.fall_speed - 3 * GRAVITY, -DRAUGHT_SPEED)
            break
    return []


GUSTS = Part(WIND_LEFT + WIND_RIGHT, _blow)
FANS = Part(FAN, _lift_hero)
