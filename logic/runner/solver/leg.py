"""One leg of a solution: a best-first search, among the guards, for the next piece of gold."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from msgspec import structs

from logic.core import codec
from logic.core.commands import Command
from logic.core.entities import TILE
from logic.runner.player import SPEED
from logic.runner.solver.guide import FAR, Chart, Guide
from logic.runner.solver.moves import Puppet
from logic.runner.solver.terrain import SIDES, Move, Spot
from logic.runner.state import Board, Motion, State

# Costs are in steps.
TICKS_A_STEP = TILE / SPEED
GREED = 2.5  # a step still to go weighs this many steps already taken
REVISIT_COST = 1.5  # pushes the search out of a place where it is getting nowhere
TURN_COST = 0.3
# Gold that is out of reach is worse than gold that has still to be fetched.
LOSS_WEIGHT = 2
# In cells: a guard further off than this is not worth a hole.
THREAT_RANGE = 7


@dataclass(frozen=True, slots=True)
class Position:
    """A moment in play, and how it came about."""

    board: bytes
    held: tuple[str, ...] = ()
    won: bool = False
    parent: "Position | None" = None
    lines: tuple[tuple[int, Command], ...] = ()


class Leg:
    def __init__(
        self, rules: State, guide: Guide, root: Position, shunned: frozenset[Spot]
    ) -> None:
        """`rules` supplies all of a state but its board. `shunned` gold is left for later."""
        self._state = rules
        self._guide = guide
        self._shunned = shunned
        self._queue: list[tuple[float, int, Position, tuple[Move, ...], int, int]] = []
        self._order = count()
        self._seen: set[Hashable] = set()
        self._visits: Counter[Spot] = Counter()
        board = codec.decode(root.board, Board)
        chart = guide.chart(board, shunned)
        self._work_at_start = self._work_left(board, chart, FAR)
        self._offer(root, board, chart, FAR, 0)

    def attempt(self) -> Position | None:
        """Try the most promising move. Return where it led, if that is progress."""
        _, _, parent, moves, distance, turns = heappop(self._queue)
        board = codec.decode(parent.board, Board)
        puppet = Puppet(structs.replace(self._state, board=board, held=parent.held))
        if not puppet.perform(moves) or not (puppet.won or self._is_new(board)):
            return None
        position = Position(
            codec.encode(board), puppet.state.held, puppet.won, parent, tuple(puppet.lines)
        )
        chart = self._guide.chart(board, self._shunned)
        if puppet.won or self._work_left(board, chart, FAR) < self._work_at_start:
            return position
        self._offer(position, board, chart, distance, turns + len(puppet.lines))
        return None

    @property
    def exhausted(self) -> bool:
        return not self._queue

    def _is_new(self, board: Board) -> bool:
        guards = [(guard.cell, guard.wait.left // 20, guard.has_gold) for guard in board.guards]
        holes = [(hole, (due - board.tick) // 40) for due, hole in board.holes.pending]
        key = board.player.cell, board.gold_left, *guards, *holes
        if key in self._seen:
            return False
        self._seen.add(key)
        return True

    def _work_left(self, board: Board, chart: Chart, unknown_loss: int) -> int:
        loss = chart.loss(self._guide.terrain.spot(board.player.cell))
        return board.gold_left + LOSS_WEIGHT * (unknown_loss if loss is None else loss)

    def _offer(
        self, position: Position, board: Board, chart: Chart, distance: int, turns: int
    ) -> None:
        """Queue the moves from a position. They are played only when their turn comes."""
        spot = self._guide.terrain.spot(board.player.cell)
        self._visits[spot] += 1
        cost = board.tick / TICKS_A_STEP + TURN_COST * turns + REVISIT_COST * self._visits[spot]
        if chart.loss(spot) is None:
            distance += 2  # in a hole or on a guard's head, where the chart says nothing
        else:
            distance = chart.distances.get(spot, FAR)
            cost += FAR * max(0, self._work_left(board, chart, 0) - self._work_at_start)
        for moves, estimate in self._options(board, chart, spot, distance):
            turning = TURN_COST * (moves[:1] != position.held)
            priority = cost + turning + GREED * estimate
            heappush(self._queue, (priority, next(self._order), position, moves, distance, turns))

    def _options(
        self, board: Board, chart: Chart, spot: Spot, distance: int
    ) -> Iterator[tuple[tuple[Move, ...], float]]:
        """Each thing to try, and how far from the target it seems to be by that way."""
        terrain = chart.atlas.terrain
        routes = chart.atlas.leaving.get(spot, [])
        for route in routes:
            yield route.moves, chart.distance_by(route)
        holes = [terrain.spot((hole.col, hole.row)) for _, hole in board.holes.pending]
        if holes or not routes:
            charted = [route.moves for route in routes]
            for move, _ in terrain.walks(spot, holes):
                if (move,) not in charted:
                    yield (move,), distance + 1
        if holes:
            yield (Move.AWAIT_FILL,), distance + 4
        if board.guards:
            yield (Move.PAUSE,), distance + 1.5
        for side, dig, _ in SIDES:
            if terrain.can_dig(spot + side + terrain.stride, holes):
                if _threatened(board, side):
                    yield (dig, Move.AWAIT_TRAP), distance + 0.5
                    yield (dig,), distance + 1.5
                else:
                    yield (dig,), distance + 5


def _threatened(board: Board, side: int) -> bool:
    col, row = board.player.cell
    return any(
        0 < (guard.col - col) * side <= THREAT_RANGE - abs(guard.row - row)
        and guard.motion not in (Motion.TRAPPED, Motion.DEAD)
        for guard in board.guards
    )
