"""A level as the planner sees it: whole cells, no guards, and steps instead of ticks."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.grid import Grid, find
from tilecade.logic.runner import blocks
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.solver.pace import pace_of
from tilecade.logic.runner.state import Board, Profile

# A cell's index in a map with a solid border, so that a neighbour is at a fixed offset.
Node = int


class Move(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    DIG_LEFT = "dig-left"
    DIG_RIGHT = "dig-right"
    PAUSE = "pause"
    AWAIT_TRAP = "await-trap"


WALKS = (Move.LEFT, Move.RIGHT, Move.UP, Move.DOWN)
# Each side's offset, the dig toward it and the walk toward it.
SIDES = ((-1, Move.DIG_LEFT, Move.LEFT), (1, Move.DIG_RIGHT, Move.RIGHT))


class Route(NamedTuple):
    """Moves from one standing node to another, and every node that they enter."""

    start: Node
    moves: tuple[Move, ...]
    path: tuple[Node, ...]

    @property
    def end(self) -> Node:
        return self.path[-1]


class Terrain:
    def __init__(self, rows: Rows, profile: Profile, exits: Iterable[Cell] = ()) -> None:
        grid = Grid.from_rows(rows, blocks.LEVEL_LETTERS, outside=blocks.SOLID)
        for cell in exits:
            grid.put(*cell, blocks.ESCAPE_LADDER)
        for col, row in find(rows, blocks.GUARD_LETTER):
            around = (col - 1, row), (col + 1, row), (col, row + 1)
            if all(grid.at(*cell) == blocks.SOLID for cell in around):
                grid.put(col, row, blocks.SOLID)  # it can never move, so its head is a floor
        self.pace = pace_of(profile)
        self.stride = grid.width + 2
        tiles = [
            grid.at(col, row)
            for row in range(-1, grid.height + 1)
            for col in range(-1, grid.width + 1)
        ]
        self._wall = [blocks.STOPS_WALK[tile] for tile in tiles]
        self._floor = [blocks.STOPS_FALL[tile] for tile in tiles]
        self._ladder = [blocks.CLIMBABLE[tile] for tile in tiles]
        self._handhold = [blocks.HANDHOLD[tile] for tile in tiles]
        self._diggable = [
            blocks.DIGGABLE[tile] or (tile == blocks.FALSE_FLOOR and profile == "modern")
            for tile in tiles
        ]
        self.gold = frozenset(self.node(cell) for cell in find(rows, blocks.GOLD_LETTER))
        self.start = self.node(find(rows, blocks.PLAYER_LETTER)[0])
        self.standing_nodes = [
            node
            for node in range(len(tiles))
            if not self._floor[node] and self._is_supported(node, ())
        ]
        self.tunnel_candidates = frozenset(
            node
            for node in range(len(tiles))
            if self._diggable[node] and self._may_start_tunnel(node)
        )

    def node(self, cell: Cell) -> Node:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def holes(self, board: Board) -> list[Node]:
        return [self.node((hole.col, hole.row)) for _, hole in board.holes.pending]

    def on_top_row(self, node: Node) -> bool:
        return node < 2 * self.stride

    def fall(self, node: Node, holes: Collection[Node] = ()) -> tuple[Node, ...]:
        """The node itself, then those that the player drops through from it."""
        path = [node]
        while not self._is_supported(node, holes):
            node += self.stride
            path.append(node)
        return tuple(path)

    def walks(
        self, node: Node, holes: Collection[Node] = ()
    ) -> Iterator[tuple[Move, tuple[Node, ...]]]:
        above, below = node - self.stride, node + self.stride
        for side, _, walk in SIDES:
            if not self._wall[node + side] or node + side in holes:
                yield walk, self.fall(node + side, holes)
        if self._ladder[node] and (not self._wall[above] or above in holes):
            yield Move.UP, (above,)
        open_below = not self._floor[below] or below in holes
        if self._ladder[below] or (self._handhold[node] and open_below):
            yield Move.DOWN, self.fall(below, holes)

    def can_dig(self, target: Node, holes: Collection[Node] = ()) -> bool:
        """Gold on the target is not counted: it may be gone by then."""
        above = target - self.stride
        clear = above in holes or not (self._wall[above] or self._handhold[above])
        return clear and self._diggable[target] and target not in holes

    def _may_start_tunnel(self, target: Node) -> bool:
        """Whether a hole here could be part of something more than a drop through a floor."""
        below = target + self.stride
        beside = range(max(0, target - 3), target + 4)
        return any(self._diggable[below - 1 : below + 2]) or not all(
            self._wall[node] for node in beside
        )

    def simple_routes(self, node: Node) -> Iterator[Route]:
        """A step each way, and a drop through one hole on each side."""
        for move, path in self.walks(node):
            yield Route(node, (move,), path)
        for side, dig, walk in SIDES:
            target = node + side + self.stride
            if self.can_dig(target):
                path = self.fall(node + side, (target,))
                if path[-1] != target:
                    yield Route(node, (dig, walk), path)

    def _is_supported(self, node: Node, holes: Collection[Node]) -> bool:
        below = node + self.stride
        return (
            self._handhold[node]
            or self._ladder[below]
            or (self._floor[below] and below not in holes)
        )
