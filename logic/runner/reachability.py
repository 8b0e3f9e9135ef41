"""Every cell that the player or a guard might ever enter.

The answer can only be too large: a hole may be open or closed, and a guard's head may be
anywhere that a guard can get to, whichever helps. So a cell outside it is out of reach for certain.

A mask is an integer with a bit for each cell, which lets a few shifts move all its cells at once.
"""

from collections.abc import Iterable, Sequence

from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.blocks import (
    BLOCKS,
    CLIMBABLE,
    EMPTY,
    FALSE_FLOOR,
    GOLD,
    HANDHOLD,
    HOLE,
    STOPS_FALL,
    STOPS_WALK,
)
from tilecade.logic.runner.exits import exit_cells
from tilecade.logic.runner.state import Board, Motion, Profile

CellMask = int

# Past this, as in a huge maze, everywhere counts as within reach.
MAX_STEPS = 1500
# The cells around the player, where no guard respawns.
_NEAR_PLAYER = 4


class Reachability:
    def __init__(
        self, board: Board, layout: tuple[str, ...], profile: Profile, dig_while_falling: bool
    ) -> None:
        self._board, self._grid = board, board.grid
        # A spare bit ends each row, so that a step sideways cannot wrap round.
        self._stride = self._grid.width + 1
        exits = [] if board.exit_open else exit_cells(layout, board.player.cell, profile)
        self._exit = self._mask_of_cells(exits)
        self._everywhere = self._mask_where([True] * len(BLOCKS))
        self._blocks, self._walls = self._mask_where(STOPS_FALL), self._mask_where(STOPS_WALK)
        self._ladders, self._handholds = self._mask_where(CLIMBABLE), self._mask_where(HANDHOLD)
        self._diggable = self._mask_where(BLOCKS.having("diggable"))
        if profile == "modern":
            self._diggable |= self._mask_of_block(FALSE_FLOOR)
        self._holes = self._mask_of_block(HOLE)
        self._player = self._mask_of_cells([board.player.cell])
        self._guards = self._mask_of_cells(
            cell for each in board.guards for cell in (each.cell, each.target)
        )
        self._empty, self._gold = self._mask_of_block(EMPTY), self._mask_of_block(GOLD)
        self._respawn_rows = self._find_respawn_rows() if board.guards else 0
        # A false floor holds the player for a tick.
        self._footing = self._walls
        self._dig_while_falling = dig_while_falling and profile == "exact"
        if profile == "exact":
            self._footing = self._blocks
            # Luck can deal any row, and a figure that a hole has closed on opens it again.
            self._respawn_rows = self._everywhere if board.guards else 0
            self._holes |= (self._player | self._guards) & self._diggable
        self._any_dead = any(guard.motion is Motion.DEAD for guard in board.guards)
        self._flood_fill()
        # What follows is judged before the exit opens, since it opens only after the last gold.
        self.player_reaches_gold = bool(self._player & self._gold)
        near_player = self._beside(self._player | self._up(self._player) | self._down(self._player))
        guards_meet_player = bool(self._holes or self._guards & near_player)
        movers = self._player | (self._guards if guards_meet_player else 0)
        self._unreachable_gold = self._gold & ~movers
        carried = any(guard.has_gold for guard in board.guards)
        self.any_gold_reachable = bool(self._gold & movers) or (carried and guards_meet_player)

    def unreachable_gold(self) -> list[Cell]:
        """The gold that nobody can ever bring to the player."""
        bits = reversed(f"{self._unreachable_gold:b}")
        return [(n % self._stride, n // self._stride) for n, bit in enumerate(bits) if bit == "1"]

    def can_reach_top(self) -> bool:
        """Whether the top row can be reached once the exit is open."""
        self._ladders |= self._exit
        self._handholds |= self._exit
        self._blocks &= ~self._exit
        self._walls &= ~self._exit
        self._footing &= ~self._exit
        self._flood_fill()
        return bool(self._player & self._row(0))

    def _flood_fill(self) -> None:
        floors = self._up(self._footing | self._ladders) | self._row(self._grid.height - 1)
        for _ in range(MAX_STEPS):
            before = player, guards, holes = self._player, self._guards, self._holes
            no_block = self._everywhere & ~self._blocks | holes
            no_wall = self._everywhere & ~self._walls | holes
            # A head carries the player from the next column too.
            on_heads = self._beside(self._up(guards))
            lifted = player & self._beside(self._up(guards) & guards)
            supported = player & (floors | self._up(holes) | self._handholds | on_heads)
            aside = (supported << 1 | supported >> 1) & no_wall
            dug_from = (player << 1 | player >> 1) & no_wall if self._dig_while_falling else aside
            self._holes |= self._down(dug_from & ~self._handholds) & self._diggable
            self._player |= (
                aside
                | self._up(player & self._ladders) & no_wall
                | (self._down(player) | self._up(lifted)) & no_block
            )
            respawns = self._respawn_rows & (self._empty | self._gold & player)
            self._guards |= (
                (self._beside(guards) | self._up(guards & (self._ladders | holes))) & no_wall
                | self._down(guards) & no_block
                | (respawns if holes or self._any_dead else 0)
            )
            if before == (self._player, self._guards, self._holes):
                return
        self._player = self._guards = self._everywhere

    def _find_respawn_rows(self) -> CellMask:
        """Where killed guards respawn: row 1, or later rows if it could ever be full."""
        board = self._board
        taken = 2 * len(board.guards) + board.gold_left + _NEAR_PLAYER
        rows = 0
        for row in (*range(1, self._grid.height), 0):
            rows |= self._row(row)
            if (rows & self._empty & ~self._exit).bit_count() > taken:
                break
        return rows

    def _up(self, mask: CellMask) -> CellMask:
        return mask >> self._stride

    def _down(self, mask: CellMask) -> CellMask:
        return mask << self._stride

    def _beside(self, mask: CellMask) -> CellMask:
        return (mask << 1 | mask | mask >> 1) & self._everywhere

    def _row(self, row: int) -> CellMask:
        return (1 << self._grid.width) - 1 << row * self._stride

    def _mask_of_cells(self, cells: Iterable[Cell]) -> CellMask:
        return sum(1 << row * self._stride + col for col, row in set(cells))

    def _mask_of_block(self, block: int) -> CellMask:
        return self._mask_where([number == block for number in range(len(BLOCKS))])

    def _mask_where(self, wanted: Sequence[bool]) -> CellMask:
        digits = self._grid.cells.translate(bytes(b"01"[each] for each in wanted).ljust(256))
        width = self._grid.width
        rows = (digits[start : start + width] for start in range(0, len(digits), width))
        return int(b"0".join(rows)[::-1], 2)
