"""The mouse, as a scene sees it."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

PointerButton = Literal["left", "right", "middle", "wheel_up", "wheel_down"]


class Pointer(NamedTuple):
    """Where the mouse is on the play plane, in tiles, and what is drawn under it."""

    x: float
    y: float
    # The id of the figure, and the cell of the tile in a pickable layer.
    figure: Hashable | None = None
    tile: tuple[int, int] | None = None

    @property
    def cell(self) -> tuple[int, int]:
        return self.tile or (round(self.x), round(self.y))
