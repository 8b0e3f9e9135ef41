"""A level under construction."""

from collections.abc import Iterator, Sequence

from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.level import CLASSIC_SIZE

WIDTH, HEIGHT = CLASSIC_SIZE
GROUND = HEIGHT - 1

EMPTY, BRICK, SOLID, LADDER, BAR, FALSE_FLOOR, GOLD, HIDDEN_LADDER = ".#@H-T$e"
# Air in a sealed room, which no ladder may enter.
ROOM = "o"


class Sketch:
    """While it is `mirrored`, whatever is drawn on one side is drawn on the other too."""

    def __init__(self) -> None:
        self._cells = [[EMPTY] * WIDTH for _ in range(HEIGHT)]
        self.mirrored = False
        self.box(0, GROUND, WIDTH, 1, BRICK)

    def at(self, col: int, row: int) -> str:
        return self._cells[row][col] if 0 <= col < WIDTH and 0 <= row < HEIGHT else SOLID

    def put(self, col: int, row: int, letter: str) -> None:
        if 0 <= col < WIDTH and 0 <= row < HEIGHT:
            self._cells[row][col] = letter
            if self.mirrored:
                self._cells[row][WIDTH - 1 - col] = letter

    def box(self, left: int, top: int, width: int, height: int, letter: str) -> None:
        for row in range(top, top + height):
            for col in range(left, left + width):
                self.put(col, row, letter)

    def stamp(self, left: int, top: int, picture: Sequence[str]) -> None:
        for row, line in enumerate(picture, top):
            for col, letter in enumerate(line, left):
                if letter != EMPTY:
                    self.put(col, row, letter)

    def cells(self) -> Iterator[Cell]:
        return ((col, row) for row in range(HEIGHT) for col in range(WIDTH))

    def is_floor(self, col: int, row: int) -> bool:
        """Whether this is open air with a block underfoot."""
        return self.at(col, row) == EMPTY and self.at(col, row + 1) in (BRICK, SOLID)

    def can_stand(self, col: int, row: int) -> bool:
        here, below = self.at(col, row), self.at(col, row + 1)
        return here in (LADDER, BAR) or (here == EMPTY and below in (BRICK, SOLID, LADDER))

    def rows(self) -> tuple[str, ...]:
        return tuple("".join(line).replace(ROOM, EMPTY) for line in self._cells)
