"""Switches that swap the gates, and keys that are carried to doors."""

from collections.abc import Iterator
from functools import lru_cache

from tilecade.logic.climber.blocks import DOOR, KEY, OPEN_GATE, SHUT_GATE, SWITCH
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.parts.part import Part, PartContext, Problem, place_of
from tilecade.logic.climber.state import Board
from tilecade.logic.climber.units import seconds, tiles
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

# A switch must be left alone this long before it can be pulled again.
REARM_TICKS = seconds(0.5)
WARNING_TICKS, WARNING_INTERVAL = seconds(2.5), seconds(0.5)
DOOR_REACH = tiles(1.2)


def _pull_switches(context: PartContext) -> Iterator[Event]:
    """Running into a switch throws them all. A timed one is wound up again instead."""
    board, limit = context.board, context.stage.switch_ticks
    for cell in context.touched(SWITCH):
        if board.tick - board.used.get(cell, -REARM_TICKS) >= REARM_TICKS:
            board.switched, board.switch_tick = bool(limit) or not board.switched, board.tick
            yield ClimberEvent.SWITCH(on=board.switched, **place_of(cell))
        board.used[cell] = board.tick
    if limit and board.switched:
        left = board.switch_tick + limit - board.tick
        if left == 0:
            board.switched = False
            yield ClimberEvent.SWITCH(on=False, **context.hero.place())
        elif left <= WARNING_TICKS and left % WARNING_INTERVAL == 0:
            yield ClimberEvent.SWITCH_WARNING()


def _open_gates(layout: StageLayout, board: Board) -> list[Cell]:
    return layout.cells(SHUT_GATE if board.switched else OPEN_GATE)


def _gates_with_no_switch(layout: StageLayout) -> Iterator[Problem]:
    for letter in () if layout.cells(SWITCH) else (SHUT_GATE, OPEN_GATE):
        for cell in layout.cells(letter):
            yield cell, N_("this gate ({letter}) has no switch (S)", letter=letter)


@lru_cache(maxsize=32)
def doors_of(layout: StageLayout) -> list[list[Cell]]:
    """Door cells above one another are one door, listed from its top."""
    return [
        [(col, row + down) for down in range(1 + layout.reach((col, row), (0, 1), DOOR))]
        for col, row in layout.cells(DOOR)
        if layout.at((col, row - 1)) != DOOR
    ]


def _carry_keys(context: PartContext) -> Iterator[Event]:
    """One key is carried at a time, and it stays in the door that it opens."""
    board, hero = context.board, context.hero
    for cell in context.touched(KEY):
        if board.key is None and cell not in board.used:
            board.key, board.used[cell] = cell, board.tick
            yield ClimberEvent.KEY(**place_of(cell))
    for door in doors_of(context.layout) if board.key else ():
        near = (max(abs(col * TILE - hero.x), abs(row * TILE - hero.y)) for col, row in door)
        if door[0] not in board.used and min(near) <= DOOR_REACH:
            board.key = None
            board.used.update(dict.fromkeys(door, board.tick))
            yield ClimberEvent.UNLOCK(**place_of(door[-1]))
            break


def _open_doors(layout: StageLayout, board: Board) -> list[Cell]:
    return [cell for cell in layout.cells(DOOR) if cell in board.used]


def _doors_with_no_key(layout: StageLayout) -> Iterator[Problem]:
    for door in doors_of(layout)[len(layout.cells(KEY)) :]:
        yield door[0], N_("this door (D) has no key (K): each door needs one of its own")


SWITCHES = Part(
    SWITCH + SHUT_GATE + OPEN_GATE, _pull_switches, _open_gates, problems=_gates_with_no_switch
)
KEYS = Part(KEY + DOOR, _carry_keys, _open_doors, problems=_doors_with_no_key)
