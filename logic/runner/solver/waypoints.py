"""A best-first search through a level maker's waypoints, which tries moves by the real rules.

It needs no map of what is possible, so it finds rides on guards and holes dug well in advance.
"""

from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple
from zlib import crc32

from tilecade.logic.core.entities import HALF, Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.runner.blocks import DIGGABLE, HOLE
from tilecade.logic.runner.solver.archive import Position
from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.heuristic import Heuristic
from tilecade.logic.runner.solver.moves import MoveExecutor
from tilecade.logic.runner.solver.terrain import SIDES, Move
from tilecade.logic.runner.state import Board

# Costs are in steps. A dig is dear, since every hole multiplies the positions to try.
DIG_COST = 5
TURN_COST = 0.3
PAUSE_COST = 0.5
DISTANCE_WEIGHT = 2
# Added to the straight distance where the map knows no way.
UNMAPPED_STEPS = 6
# The chance in 100 of working on an earlier leg, in case the trouble began there.
BACKTRACK_PERCENT = 50
# Guards' timers that are this close count as equal.
TIMER_TICKS = 10


class _Entry(NamedTuple):
    estimate: float
    serial: int
    cost: float
    position: Position


class WaypointSearch:
    """A waypoint is passed by entering its cell or, if it is a brick, by digging it."""

    def __init__(
        self,
        waypoints: Sequence[Cell],
        executor: MoveExecutor,
        heuristic: Heuristic,
        random: RandomStream,
        budget: TimeBudget,
    ) -> None:
        self._waypoints, self._executor, self._heuristic = waypoints, executor, heuristic
        self._terrain, self._random, self._budget = heuristic.terrain, random, budget
        # A leg is the way to one waypoint. Each has its own queue.
        self._legs: list[list[_Entry]] = [[] for _ in waypoints]
        self._seen: set[Hashable] = set()
        self._serial = count()

    def arrivals(self, start: Position) -> Iterator[Position]:
        """Different positions that have passed every waypoint, until there are no more."""
        self._executor.load(start.board, start.held)
        first = self._passed(0, [self._executor.board.player.cell])
        if first == len(self._legs):
            yield start
            return
        self._legs[first].append(_Entry(0, next(self._serial), 0, start))
        while open_legs := [leg for leg, queue in enumerate(self._legs) if queue]:
            self._budget.check()
            while len(open_legs) > 1 and self._random.chance(BACKTRACK_PERCENT):
                open_legs.pop()
            yield from self._expand(open_legs[-1], heappop(self._legs[open_legs[-1]]))

    def _expand(self, leg: int, entry: _Entry) -> Iterator[Position]:
        executor, parent = self._executor, entry.position
        executor.load(parent.board, parent.held)
        for move, cost in list(self._options(executor.board, parent.held)):
            executor.load(parent.board, parent.held)
            row = executor.board.player.row
            if not (executor.perform([move]) or executor.won):
                continue
            board = executor.board
            col, end = board.player.cell
            begin = end if move in (Move.UP, Move.DOWN) and abs(end - row) == 1 else min(row, end)
            reached = self._passed(leg, [(col, each) for each in range(begin, end + 1)])
            key = reached, _outline(board)
            if key in self._seen:
                continue
            self._seen.add(key)
            position = Position(
                executor.save(), board.gold_left, executor.held, parent, executor.take_lines()
            )
            if executor.won or reached == len(self._legs):
                yield position
            else:
                spent = entry.cost + cost
                estimate = spent + DISTANCE_WEIGHT * self._distance(board, reached)
                heappush(self._legs[reached], _Entry(estimate, next(self._serial), spent, position))

    def _options(self, board: Board, held: tuple[str, ...]) -> Iterator[tuple[Move, float]]:
        terrain = self._terrain
        here = terrain.node(board.player.cell)
        holes = terrain.holes(board)
        if board.exit_open:
            terrain = self._heuristic.graph(exit_open=True).terrain
        for move, _ in terrain.walks(here, holes):
            yield move, 1 + TURN_COST * ((move,) != held)
        for side, dig, _ in SIDES:
            if terrain.can_dig(here + side + terrain.stride, holes):
                yield dig, DIG_COST * (1 + len(holes))
        yield Move.PAUSE, PAUSE_COST

    def _passed(self, leg: int, entered: list[Cell]) -> int:
        """The leg that the player is on after entering some cells."""
        grid = self._executor.board.grid
        for cell in self._waypoints[leg:]:
            if cell not in entered and grid.at(*cell) != HOLE:
                break
            leg += 1
        return leg

    def _distance(self, board: Board, leg: int) -> int:
        (col, row), (goal_col, goal_row) = board.player.cell, self._waypoints[leg]
        goals = [(goal_col, goal_row)]
        if DIGGABLE[board.grid.at(goal_col, goal_row)]:
            goals = [(goal_col - 1, goal_row - 1), (goal_col + 1, goal_row - 1)]
        nodes = frozenset(map(self._terrain.node, goals))
        straight = min(abs(col - x) + abs(row - y) for x, y in goals)
        mapped = self._heuristic.steps_to(nodes, board.exit_open)
        return straight and mapped.get(self._terrain.node((col, row)), straight + UNMAPPED_STEPS)


def _outline(board: Board) -> Hashable:
    """Positions that agree in this are taken to be the same."""
    # Half cells, because a guard may not get across a whole one during a pause.
    guards = [
        (g.x // HALF, g.y // HALF, g.has_gold, g.timer.left // TIMER_TICKS) for g in board.guards
    ]
    # Waiting for the oldest hole to close must count as getting somewhere.
    closing = [(due - board.tick) // TIMER_TICKS for due, _ in board.holes.pending[:1]]
    return board.player.cell, crc32(board.grid.cells), *guards, *closing
