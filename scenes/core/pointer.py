"""The mouse, as a scene sees it."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

PointerButton = Literal["left", "right", "middle", "wheel_up", "wheel_down"]


class Pointer(NamedTuple):
    """Where the mouse is in the world, in tiles, and the id of the figure under it."""

    x: float
    y: float
    figure: Hashable | None = None

    @property
    def cell(self) -> tuple[int, int]:
        return round(self.x), round(self.y)
