"""Things that move over a grid. Places are integers, so that every machine agrees."""

from msgspec import Struct

# Units to a tile. It divides by 8, 9 and 125, which keeps the games' speeds whole.
TILE = 9000
HALF = TILE // 2

Cell = tuple[int, int]


class Entity(Struct, kw_only=True):
    """`x` and `y` are its centre, which is at (col × TILE, row × TILE) in a cell's middle."""

    x: int
    y: int

    @property
    def col(self) -> int:
        return (self.x + HALF) // TILE

    @property
    def row(self) -> int:
        return (self.y + HALF) // TILE

    @property
    def cell(self) -> Cell:
        return (self.x + HALF) // TILE, (self.y + HALF) // TILE

    def place(self) -> dict[str, float]:
        """Where it is in tiles, for reports and events."""
        return {"x": round(self.x / TILE, 4), "y": round(self.y / TILE, 4)}


def toward(value: int, goal: int, step: int) -> int:
    if value < goal - step:
        return value + step
    return value - step if value > goal + step else goal


def sign(value: int) -> int:
    return (value > 0) - (value < 0)
