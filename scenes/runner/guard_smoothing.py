"""Under the exact rules a guard steps on about two ticks in five. This evens out its motion."""

from msgspec import structs

from tilecade.logic.core.entities import TILE
from tilecade.logic.runner.state import Board, Guard

# A guard's mean speed, and the most that it is ever drawn behind its true place.
UNITS_PER_TICK = round(0.09 * TILE)
MAX_LAG = round(0.15 * TILE)


class GuardSmoothing:
    def __init__(self) -> None:
        self._tick = 0
        self._shown: list[Guard] = []

    def guards(self, board: Board) -> list[Guard]:
        """Copies of the board's guards, where they are to be drawn."""
        ticks, self._tick = board.tick - self._tick, board.tick
        if ticks < 0 or len(self._shown) != len(board.guards):
            self._shown, ticks = board.guards, 0
        self._shown = [
            structs.replace(
                guard, x=_toward(shown.x, guard.x, ticks), y=_toward(shown.y, guard.y, ticks)
            )
            for shown, guard in zip(self._shown, board.guards, strict=True)
        ]
        return self._shown


def _toward(shown: int, true: int, ticks: int) -> int:
    gap = abs(true - shown)
    lag = 0 if gap > TILE else min(MAX_LAG, max(0, gap - ticks * UNITS_PER_TICK))
    return true - lag if shown < true else true + lag
