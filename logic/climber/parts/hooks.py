"""A hook swings on its rope. It is caught in the air, and left with a jump or with Down."""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from tilecade.logic.climber.blocks import HOOK, SHAFT
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.parts.part import Part, PartContext, Problem
from tilecade.logic.climber.state import Motion
from tilecade.logic.climber.terrain import HERO_SIZE
from tilecade.logic.climber.units import seconds, tiles
from tilecade.logic.core.directions import DOWN
from tilecade.logic.core.entities import TILE, Cell, toward
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

SWING_TICKS = seconds(1.7)  # from one side to the other
# How far it swings to each side, as a share of the rope's length.
SWING_PERCENT = 68
CATCH_REACH = tiles(0.9)
HANG_BELOW = tiles(0.6)
# The hero closes on the hook by this much a tick, which is too little to skip a girder.
PULL = tiles(0.3)
RECATCH_TICKS = seconds(0.7)


class Hook(NamedTuple):
    cell: Cell
    length: int
    # Neighbours swing opposite ways, so that they meet.
    side: int

    @property
    def pivot(self) -> tuple[int, int]:
        return self.cell[0] * TILE, self.cell[1] * TILE - self.length

    def position(self, tick: int) -> tuple[int, int]:
        """Two parabolas stand in for a sine, which would need floats."""
        swings, elapsed = divmod(tick, SWING_TICKS)
        widest = self.length * SWING_PERCENT // 100
        across = widest * 4 * elapsed * (SWING_TICKS - elapsed) // SWING_TICKS**2
        x, y = self.pivot
        side = -self.side if swings % 2 else self.side
        return x + side * across, y + isqrt(self.length**2 - across**2)


@lru_cache(maxsize=32)
def hooks_of(layout: StageLayout) -> list[Hook]:
    cells = layout.cells(HOOK)
    return [
        Hook(cell, layout.reach(cell, (0, -1), SHAFT) * TILE, -1 if number % 2 else 1)
        for number, cell in enumerate(cells)
    ]


def _swing(context: PartContext) -> Iterator[Event]:
    board, hero = context.board, context.hero
    holding_on = hero.motion is Motion.AIR and DOWN not in context.state.held
    if not holding_on or hero.fall_speed < 0:
        board.hook = None
    for hook in hooks_of(context.layout) if holding_on else ():
        x, y = hook.position(board.tick + 1)
        y += HANG_BELOW
        rested = board.tick - board.used.get(hook.cell, -RECATCH_TICKS) >= RECATCH_TICKS
        if not board.hook and rested and max(abs(x - hero.x), abs(y - hero.y)) <= CATCH_REACH:
            board.hook = hook.cell
            yield ClimberEvent.HOOK(**hero.place())
        if board.hook == hook.cell:
            board.used[hook.cell] = board.tick
            _hang(context, toward(hero.x, x, PULL), toward(hero.y, y, PULL))


def _hang(context: PartContext, x: int, y: int) -> None:
    """Anything solid in the way scrapes the hero off."""
    hero = context.hero
    if context.terrain.touching(x, y, HERO_SIZE):
        context.board.hook = None
    else:
        hero.x, hero.y, hero.fall_speed = x, y, 0
        hero.coyote_time.start(2)  # so that the next tick may jump


def _problems(layout: StageLayout) -> Iterator[Problem]:
    for hook in hooks_of(layout):
        if not hook.length:
            yield hook.cell, N_("this hook (J) has no rope: put | above it")


HOOKS = Part(HOOK, _swing, problems=_problems)
