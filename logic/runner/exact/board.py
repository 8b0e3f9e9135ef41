"""One attempt under the exact rules, and how a level sets it up."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.runner.exact.luck import GivenLuck, Luck
from tilecade.logic.runner.exact.tiles import (
    EDGE,
    EMPTY,
    GOLD,
    GUARD_MARK,
    HIDDEN_LADDER,
    PLAYER_MARK,
    SOLID,
    TERRAIN_LETTERS,
)

CELL_WIDTH, CELL_HEIGHT = 40, 44  # units

# A cell's number in a layer. Its neighbours are at ±1 and ±stride.
Index = int
Move = Literal["left", "right", "up", "down", "fall"]
Order = Literal["left", "right", "up", "down", "dig-left", "dig-right"]


class ExactActor(Struct, array_like=True):
    cell: Index
    # From the cell's centre, to the right and down. Both -22 and 22 are a `dy` of this cell.
    dx: int = 0
    dy: int = 0
    # The step that its last turn took, and the side that it last faced. Only scenes use these.
    moved: Move | None = None
    facing: int = 1


class Player(ExactActor):
    order: Order | None = None
    airborne: bool = False
    dead: bool = False


class Guard(ExactActor):
    # Above 0 it carries gold. It takes gold only at 0.
    carry_count: int = 0
    # While it is trapped, the tick on which it starts climbing.
    climbs_at: int | None = None
    # While it is climbing, the hole that it is leaving.
    climbing_from: Index | None = None
    # While it is respawning, the tick on which it wakes.
    wakes_at: int | None = None


class Dig(Struct, frozen=True, array_like=True):
    target: Index
    begun: int


class ExactBoard(Struct, array_like=True):
    """Both layers have a border: bedrock under the bottom row, and EDGE on the other sides."""

    width: int
    height: int
    stride: int
    # The level's tiles, with its gold. A dug hole stays brick here.
    terrain: bytes
    # Holes are empty here, as are gold and hidden ladders, and actors mark their cells.
    # A mark can be wiped while its actor stays, so this cannot be derived from positions.
    live: bytearray
    hidden_ladders: tuple[Index, ...]
    player: Player
    guards: list[Guard]
    gold_left: int
    luck: Luck
    dig_while_falling: bool
    dig: Dig | None = None
    # The digs whose holes are open, oldest first.
    holes: list[Dig] = []
    # The guard that had the last turn. So the very first goes to guard 1, if there is one.†
    last_guard: int = 0
    exit_open: bool = False
    # An attempt stands still until its first order.
    started: bool = False
    tick: int = 0

    def index(self, col: int, row: int) -> Index:
        return (row + 1) * self.stride + col + 1

    def col_row(self, cell: Index) -> Cell:
        return cell % self.stride - 1, cell // self.stride - 1

    def position(self, actor: ExactActor) -> tuple[int, int]:
        """In units."""
        col, row = self.col_row(actor.cell)
        return CELL_WIDTH * col + actor.dx, CELL_HEIGHT * row + actor.dy

    def place(self, actor: ExactActor) -> dict[str, float]:
        """In tiles, for reports and events."""
        x, y = self.position(actor)
        return {"x": round(x / CELL_WIDTH, 4), "y": round(y / CELL_HEIGHT, 4)}

    def cell_place(self, cell: Index) -> dict[str, int]:
        col, row = self.col_row(cell)
        return {"x": col, "y": row}

    def guard_in(self, cell: Index) -> Guard:
        """The lowest-numbered guard in a cell that has a guard's mark."""
        return next(guard for guard in self.guards if guard.cell == cell)

    def set_terrain(self, cell: Index, tile: int) -> None:
        """The terrain is replaced, not changed, so that what depends on it can be cached."""
        self.terrain = self.terrain[:cell] + bytes([tile]) + self.terrain[cell + 1 :]


def new_board(
    rows: Sequence[str],
    player: Cell,
    guards: Sequence[Cell],
    random: RandomStream,
    given: GivenLuck,
    dig_while_falling: bool,
) -> ExactBoard:
    width, stride = len(rows[0]), len(rows[0]) + 2
    inner = [[TERRAIN_LETTERS[letter] for letter in row] for row in rows]
    bordered = [[EDGE] * width, *inner, [SOLID] * width]
    terrain = bytes(tile for row in bordered for tile in (EDGE, *row, EDGE))
    board = ExactBoard(
        width=width,
        height=len(rows),
        stride=stride,
        terrain=terrain,
        live=bytearray(EMPTY if tile in (GOLD, HIDDEN_LADDER) else tile for tile in terrain),
        hidden_ladders=tuple(cell for cell, tile in enumerate(terrain) if tile == HIDDEN_LADDER),
        player=Player(0),
        guards=[],
        gold_left=terrain.count(GOLD),
        luck=Luck(random, list(given.carry), list(given.respawn)),
        dig_while_falling=dig_while_falling,
    )
    board.player.cell = board.index(*player)
    board.live[board.player.cell] = PLAYER_MARK
    for start in guards:
        board.guards.append(Guard(board.index(*start)))
        board.live[board.index(*start)] = GUARD_MARK
    return board
