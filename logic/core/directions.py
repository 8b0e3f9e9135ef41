"""The four directions on a grid."""

from enum import StrEnum

from tilecade.logic.core.entities import Cell


class Direction(StrEnum):
    """Its value is the word that commands and saves use. Rows count downward."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> Cell:
        """Columns and rows."""
        return _STEPS[self]

    @property
    def opposite(self) -> "Direction":
        return self.turned(2)

    def turned(self, quarters: int) -> "Direction":
        """Clockwise."""
        return CLOCKWISE[(CLOCKWISE.index(self) + quarters) % 4]

    def from_cell(self, cell: Cell, distance: int = 1) -> Cell:
        across, down = _STEPS[self]
        return cell[0] + across * distance, cell[1] + down * distance


UP, DOWN, LEFT, RIGHT = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT
# Stored data that numbers directions uses this order.
CLOCKWISE = (RIGHT, DOWN, LEFT, UP)

_STEPS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
