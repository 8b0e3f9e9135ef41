"""Girders that do something to whoever stands on them: belts, springs, rust and rivets."""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from tilecade.logic.climber.barrels import size_of
from tilecade.logic.climber.blocks import BELT_LEFT, BELT_RIGHT, CRUMBLING, RIVET, SPRING
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.parts.part import Part, PartContext, Problem, place_of
from tilecade.logic.climber.physics import GRAVITY, shove
from tilecade.logic.climber.state import Board, Hero, Motion
from tilecade.logic.climber.terrain import HERO_SIZE
from tilecade.logic.climber.units import seconds, tiles, tiles_per_second
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

BELT_SPEED = tiles_per_second(1.6)
SPRING_HEIGHT = tiles(5.5)
# After the first footfall: when a crumbling girder gives way, and when it is back.
CRUMBLE_TICKS, MEND_TICKS = seconds(0.65), seconds(3.2)
# From the second rivet to the floor's fall.
FALL_TICKS = seconds(0.9)
RIVET_POINTS = 100

_BELT_SIDES = {BELT_LEFT: -1, BELT_RIGHT: 1}


def belt_side(letter: str, board: Board) -> int:
    """Which way a tile carries, if it is a belt. The switches reverse every belt."""
    return _BELT_SIDES.get(letter, 0) * (-1 if board.switched else 1)


@lru_cache(maxsize=32)
def _belt_rows(layout: StageLayout) -> frozenset[int]:
    return frozenset(row for letter in _BELT_SIDES for _, row in layout.cells(letter))


def _convey(context: PartContext) -> list[Event]:
    board, layout = context.board, context.layout
    rows = _belt_rows(layout)
    barrels = ((each, size_of(each)) for each in board.barrels if each.row + 1 in rows)
    for body, size in ((context.hero, HERO_SIZE), *barrels):
        for cell in layout.underfoot(body, size, board.gone)[:1]:
            if side := belt_side(layout.at(cell), board):
                shove(context.terrain, body, size, side * BELT_SPEED)
    return []


def launch(hero: Hero, height: int) -> None:
    hero.motion, hero.fall_speed = Motion.AIR, -isqrt(2 * GRAVITY * height)
    hero.coyote_time.start(0)


def _bounce(context: PartContext) -> Iterator[Event]:
    for cell in context.stood_on(SPRING)[:1]:
        launch(context.hero, SPRING_HEIGHT)
        context.board.used[cell] = context.board.tick
        yield ClimberEvent.SPRING(**place_of(cell))


def _crumble(context: PartContext) -> Iterator[Event]:
    board = context.board
    for cell in context.stood_on(CRUMBLING):
        if cell not in board.used:
            board.used[cell] = board.tick
            yield ClimberEvent.CRACK(**place_of(cell))
    for cell, age in _cracked(context.layout, board):
        if age == CRUMBLE_TICKS:
            yield ClimberEvent.COLLAPSE(**place_of(cell))
        elif age >= MEND_TICKS:
            del board.used[cell]


def _cracked(layout: StageLayout, board: Board) -> list[tuple[Cell, int]]:
    return [
        (cell, board.tick - tick)
        for cell, tick in board.used.items()
        if layout.at(cell) == CRUMBLING
    ]


def _crumbled(layout: StageLayout, board: Board) -> list[Cell]:
    return [cell for cell, age in _cracked(layout, board) if age >= CRUMBLE_TICKS]


class RivetedFloor(NamedTuple):
    """The rivets of a row pair off from the left, and each pair holds what lies between."""

    rivets: tuple[Cell, Cell]
    cells: tuple[Cell, ...]

    def loose_ticks(self, board: Board) -> int | None:
        """Since its second rivet was pulled."""
        first, second = self.rivets
        if first not in board.used or second not in board.used:
            return None
        return board.tick - max(board.used[first], board.used[second])

    def has_fallen(self, board: Board) -> bool:
        return (self.loose_ticks(board) or 0) >= FALL_TICKS


@lru_cache(maxsize=32)
def riveted_floors(layout: StageLayout) -> list[RivetedFloor]:
    floors = []
    for row in range(len(layout.rows)):
        cols = [col for col, at in layout.cells(RIVET) if at == row]
        for left, right in zip(cols[::2], cols[1::2], strict=False):
            between = ((col, row) for col in range(left + 1, right))
            cells = tuple(cell for cell in between if layout.terrain.span_at(*cell))
            floors.append(RivetedFloor(((left, row), (right, row)), cells))
    return floors


def _pull_rivets(context: PartContext) -> Iterator[Event]:
    board = context.board
    for cell in context.stood_on(RIVET):
        if cell not in board.used:
            board.used[cell] = board.tick
            context.state.score += RIVET_POINTS
            yield ClimberEvent.RIVET(**place_of(cell))
    for floor in riveted_floors(context.layout):
        if floor.loose_ticks(board) == FALL_TICKS:
            (left, row), (right, _) = floor.rivets
            yield ClimberEvent.FLOOR_FALL(width=right - left - 1, x=(left + right) / 2, y=row)


def _fallen(layout: StageLayout, board: Board) -> list[Cell]:
    floors = riveted_floors(layout)
    return [cell for floor in floors if floor.has_fallen(board) for cell in floor.cells]


def _lone_rivets(layout: StageLayout) -> Iterator[Problem]:
    paired = {rivet for floor in riveted_floors(layout) if floor.cells for rivet in floor.rivets}
    for cell in layout.cells(RIVET):
        if cell not in paired:
            yield cell, N_("this rivet (R) needs another in its row, with a girder between them")


BELTS = Part(BELT_LEFT + BELT_RIGHT, _convey)
SPRINGS = Part(SPRING, _bounce)
CRUMBLING_GIRDERS = Part(CRUMBLING, _crumble, opens=_crumbled)
RIVETS = Part(RIVET, _pull_rivets, opens=_fallen, problems=_lone_rivets)
