"""Tools to collect, and checkpoints."""

from collections.abc import Iterator
from functools import partial

from tilecade.logic.climber.blocks import CHECKPOINT, TOOL
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.layout import StageLayout, layout_of
from tilecade.logic.climber.parts.part import Part, PartContext, Problem, place_of, unsupported
from tilecade.logic.climber.state import Checkpoint, State
from tilecade.logic.core import codec
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

# A stage's tools, in reading order. Players' records hold these names.
TOOLS = ("spanner", "saw", "drill")
TOOL_POINTS = 800


def tools_taken(state: State) -> tuple[str, ...]:
    tools = zip(TOOLS, layout_of(state.stage.rows).cells(TOOL), strict=False)
    return tuple(tool for tool, cell in tools if cell in state.board.used)


def _take_tools(context: PartContext) -> Iterator[Event]:
    for cell in context.touched(TOOL):
        if cell not in context.board.used:
            context.board.used[cell] = context.board.tick
            context.state.score += TOOL_POINTS
            tool = TOOLS[context.layout.cells(TOOL).index(cell)]
            yield ClimberEvent.TOOL(tool=tool, points=TOOL_POINTS, **place_of(cell))


def _too_many_tools(layout: StageLayout) -> Iterator[Problem]:
    for cell in layout.cells(TOOL)[len(TOOLS) :]:
        yield cell, N_("a stage has at most three tools ($)")


def _pass_checkpoints(context: PartContext) -> Iterator[Event]:
    state, board = context.state, context.board
    for cell in context.touched(CHECKPOINT):
        if cell not in board.used:
            board.used[cell] = board.tick
            saved = codec.clone(board)
            saved.hero.x, saved.hero.y = context.terrain.standing_position(cell)
            state.checkpoint = Checkpoint(saved, state.score, state.hammers)
            yield ClimberEvent.CHECKPOINT(**place_of(cell))


TOOL_PICKUPS = Part(TOOL, _take_tools, problems=_too_many_tools)
CHECKPOINTS = Part(
    CHECKPOINT,
    _pass_checkpoints,
    problems=partial(unsupported, letter=CHECKPOINT, what=N_("checkpoint")),
)
