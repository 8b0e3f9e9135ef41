"""A lift goes to and fro along its track, and rests at each end."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.climber.blocks import LIFT, RAIL, SHAFT
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.parts.part import Part, PartContext, Problem
from tilecade.logic.climber.physics import MAX_STEP_HEIGHT, slide
from tilecade.logic.climber.state import Board, Motion
from tilecade.logic.climber.terrain import HERO_SIZE, Platform
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

HALF_WIDTH = tiles(1.5)
SPEED = tiles_per_second(3)
REST_TICKS = seconds(0.8)


class Lift(NamedTuple):
    cell: Cell
    # One cell along the track, and the track's cells before and after the lift's own.
    step: Cell
    before: int
    after: int

    def position(self, tick: int) -> tuple[int, int]:
        """The middle of its deck's top. It sets off right or down, unless it is at that end."""
        length = (self.before + self.after) * TILE
        leg = length // SPEED + REST_TICKS
        began = self.before * TILE // SPEED + REST_TICKS * (self.before > 0)
        back, elapsed = divmod((tick + began) % (2 * leg), leg)
        travelled = max(0, elapsed - REST_TICKS) * SPEED
        along = (length - travelled if back else travelled) - self.before * TILE
        (col, row), (across, down) = self.cell, self.step
        return col * TILE + across * along, row * TILE - HALF + down * along

    def platform(self, tick: int) -> Platform:
        x, top = self.position(tick)
        return Platform(x - HALF_WIDTH, x + HALF_WIDTH, top)


@lru_cache(maxsize=32)
def lifts_of(layout: StageLayout) -> list[Lift]:
    def on_track(cell: Cell, across: int, down: int, letter: str) -> Lift:
        before = layout.reach(cell, (-across, -down), letter)
        return Lift(cell, (across, down), before, layout.reach(cell, (across, down), letter))

    return [
        max(on_track(cell, 0, 1, SHAFT), on_track(cell, 1, 0, RAIL), key=_length)
        for cell in layout.cells(LIFT)
    ]


def _length(lift: Lift) -> int:
    return lift.before + lift.after


def _platforms(layout: StageLayout, board: Board) -> list[Platform]:
    return [lift.platform(board.tick) for lift in lifts_of(layout)]


def _carry(context: PartContext) -> list[Event]:
    """Where there is no room for its rider, a lift goes on alone."""
    hero, tick = context.hero, context.board.tick
    if hero.motion not in (Motion.GROUND, Motion.AIR) or hero.fall_speed < 0:
        return []
    for lift in lifts_of(context.layout):
        now = lift.platform(tick)
        sunk = hero.y + HALF - now.top
        if -SPEED <= sunk <= MAX_STEP_HEIGHT and now.is_under(hero.x, HERO_SIZE.half_width):
            x, top = lift.position(tick + 1)
            reached = sunk >= 0 or top <= hero.y + HALF
            if reached and not context.terrain.touching(hero.x, top - HALF, HERO_SIZE):
                hero.y, hero.fall_speed = top - HALF, 0
                slide(context.terrain, hero, HERO_SIZE, x - HALF_WIDTH - now.left)
                break
    return []


def _problems(layout: StageLayout) -> Iterator[Problem]:
    for lift in lifts_of(layout):
        if not _length(lift):
            cause = N_("this lift (L) has no track: put | above or below it, or - beside it")
            yield lift.cell, cause


LIFTS = Part(LIFT, _carry, platforms=_platforms, problems=_problems)
