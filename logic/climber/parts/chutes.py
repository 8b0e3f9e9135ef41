"""Chutes let out barrels on a steady beat, and bins take them away."""

from tilecade.logic.climber.barrels import SMALL_SIZE
from tilecade.logic.climber.blocks import BIN, CHUTE_LEFT, CHUTE_RIGHT
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.parts.part import Part
from tilecade.logic.climber.state import Barrel, Board, Stage
from tilecade.logic.climber.units import seconds
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event

# Each chute is this much later than the one before.
STAGGER_TICKS = seconds(0.75)


def chutes_of(layout: StageLayout) -> list[Cell]:
    return layout.cells(CHUTE_LEFT) + layout.cells(CHUTE_RIGHT)


def ticks_to_barrel(number: int, board: Board, stage: Stage) -> int | None:
    if not stage.barrel_ticks:
        return None
    return ((number + 1) * STAGGER_TICKS - board.tick) % stage.barrel_ticks


def feed_barrels(layout: StageLayout, board: Board, stage: Stage) -> list[Event]:
    events = []
    for barrel in [each for each in board.barrels if layout.at(each.cell) == BIN]:
        board.barrels.remove(barrel)
        events.append(ClimberEvent.CRUMBLE(**barrel.place()))
    for number, cell in enumerate(chutes_of(layout)):
        if ticks_to_barrel(number, board, stage) == 0:
            x, y = layout.terrain.standing_position(cell, SMALL_SIZE.half_height)
            # A barrel's tick is its id too, so two that come at once must differ.
            tick = max([board.tick, *(each.spawn_tick + 1 for each in board.barrels)])
            facing = -1 if layout.at(cell) == CHUTE_LEFT else 1
            board.barrels.append(Barrel(x=x, y=y, facing=facing, spawn_tick=tick))
            events.append(ClimberEvent.CHUTE(**board.barrels[-1].place()))
    return events


CHUTES = Part(
    CHUTE_LEFT + CHUTE_RIGHT + BIN,
    lambda context: feed_barrels(context.layout, context.board, context.stage),
)
