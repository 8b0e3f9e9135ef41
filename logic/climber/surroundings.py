"""The stage as it stands now, for reports and learning agents."""

from functools import lru_cache

from tilecade.logic.climber.blocks import (
    APE_LETTER,
    GOAL_LETTER,
    HAMMER_LETTER,
    KEY,
    START_LETTER,
    TOOL,
)
from tilecade.logic.climber.parts.hooks import hooks_of
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.lifts import lifts_of
from tilecade.logic.climber.state import State
from tilecade.logic.core.entities import Cell, Entity

_FIGURES = str.maketrans(dict.fromkeys((START_LETTER, GOAL_LETTER, APE_LETTER), "."))


def current_rows(state: State) -> tuple[str, ...]:
    """In stage letters, without the figures and whatever has opened, fallen or been taken."""
    board = state.board
    return _rows(state.stage.rows, board.gone, tuple(board.hammers), tuple(board.used))


@lru_cache(maxsize=64)
def _rows(
    rows: tuple[str, ...], gone: tuple[Cell, ...], hammers: tuple[Cell, ...], used: tuple[Cell, ...]
) -> tuple[str, ...]:
    layout, changed = layout_of(rows), [row.translate(_FIGURES) for row in rows]
    taken = [cell for cell in layout.cells(HAMMER_LETTER) if cell not in hammers]
    taken += [cell for cell in used if layout.at(cell) in (TOOL, KEY)]
    for col, row in (*gone, *taken):
        changed[row] = f"{changed[row][:col]}.{changed[row][col + 1 :]}"
    return tuple(changed)


def lift_places(state: State) -> list[Entity]:
    """The middle of each deck's top."""
    places = (lift.position(state.board.tick) for lift in lifts_of(layout_of(state.stage.rows)))
    return [Entity(x=x, y=y) for x, y in places]


def hook_places(state: State) -> list[Entity]:
    places = (hook.position(state.board.tick) for hook in hooks_of(layout_of(state.stage.rows)))
    return [Entity(x=x, y=y) for x, y in places]
