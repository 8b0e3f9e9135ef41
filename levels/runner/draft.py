"""A Vault Runner level being edited, with its proof and the solver's waypoints."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from tilecade.levels.editing import draft
from tilecade.levels.runner.packs import KIND
from tilecade.levels.runner.wins import recorded_win
from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.blocks import BLOCKS, SOLID
from tilecade.logic.runner.level import Level


class Draft(draft.Draft[Level]):
    def __init__(self, game_folder: Path, notify: Callable[[str], None]) -> None:
        super().__init__(KIND, game_folder, notify)

    def open(self, level: Level, pack: str = "") -> None:
        super().open(structs.replace(level, next=None), pack)
        # Cells for the solver to pass, in order. They are no part of the level.
        self._waypoints: list[Cell] = []

    @property
    def waypoints(self) -> list[Cell]:
        """Those that have not been cut off by a smaller size, or buried in bedrock."""
        rows = self.level.rows
        inside = (
            cell for cell in self._waypoints if cell[1] < len(rows) and cell[0] < len(rows[0])
        )
        return [(col, row) for col, row in inside if rows[row][col] != BLOCKS[SOLID].letter]

    def toggle_waypoint(self, cell: Cell) -> None:
        if cell in self._waypoints:
            self._waypoints.remove(cell)
        else:
            self._waypoints.append(cell)

    def _tidied(self, level: Level) -> Level:
        return structs.replace(level, win=recorded_win(level))
