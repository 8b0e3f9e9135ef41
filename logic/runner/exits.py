"""The exit ladder, which appears when no gold is left."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import (
    BAR,
    BLOCKS,
    ESCAPE_LADDER,
    HIDDEN_LADDER_LETTER,
    LADDER,
    LEVEL_LETTERS,
    STOPS_WALK,
)
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.state import Profile, State


def open_exit(state: State) -> list[Event]:
    board = state.board
    if board.gold_left or board.exit_open:
        return []
    board.exit_open = True
    for cell in exit_cells(state.layout, board.player.cell, state.profile):
        board.grid.put(*cell, ESCAPE_LADDER)
    return [RunnerEvent.ESCAPE()]


def exit_cells(layout: tuple[str, ...], player: Cell, profile: Profile) -> list[Cell]:
    """The hidden ladders or, in a level that has no way to the top, a generated one."""
    hidden = find(layout, HIDDEN_LADDER_LETTER)
    if hidden or profile == "exact":  # which never invents an exit
        return hidden

    def walls_above(cell: Cell) -> int:
        return sum(STOPS_WALK[LEVEL_LETTERS[line[cell[0]]]] for line in layout[: cell[1]])

    ladders = find(layout, BLOCKS[LADDER].letter)
    if any(row <= 1 and not walls_above((col, row)) for col, row in ladders):
        return []
    bases = ladders or find(layout, BLOCKS[BAR].letter) or [player]
    col, base_row = min(bases, key=walls_above)
    return [(col, row) for row in range(base_row + 1) if (col, row) not in ladders]
