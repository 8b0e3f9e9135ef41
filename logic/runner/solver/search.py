"""Search by rollouts: the policy plays until it dies or stalls, then restarts from the archive."""

from collections.abc import Callable, Iterator

from msgspec import structs

from tilecade.logic.core import codec
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Rows, set_up_board
from tilecade.logic.runner.solver.analysis import analyse
from tilecade.logic.runner.solver.archive import Archive, Position
from tilecade.logic.runner.solver.budget import OutOfTime, TimeBudget
from tilecade.logic.runner.solver.heuristic import DistanceMap, Heuristic
from tilecade.logic.runner.solver.moves import MoveExecutor
from tilecade.logic.runner.solver.policy import Moves, Policy
from tilecade.logic.runner.solver.terrain import Move, Node
from tilecade.logic.runner.state import Board, Profile, State

# Gold that is out of reach is worse than gold that has still to be fetched.
LOSS_WEIGHT = 3
# A rollout ends after this many moves without gold or a new least distance to it.
MAX_STALLED_MOVES = 30
# The last positions before a death are not archived.
DISCARDED_BEFORE_DEATH = 2
# Rollouts without progress before the archive is dropped, in case of an unseen early mistake.
ROLLOUTS_BEFORE_RESTART = 300
ROLLOUTS_PER_IMPROVEMENT = 4
# In a script's cost, a command weighs as much as this many ticks.
TICKS_PER_COMMAND = 10


def solve(rows: Rows, profile: Profile, keep_going: Callable[[], bool]) -> Script | None:
    """A script that wins at seed 0 without losing a life, or None once `keep_going` says no.

    None proves nothing about the level. `keep_going` is asked every few milliseconds.
    """
    try:
        return next(Solver(rows, profile, TimeBudget(keep_going)).solutions())
    except OutOfTime:
        return None


def script_cost(script: Script) -> int:
    return script.last_tick + TICKS_PER_COMMAND * len(script.lines)


class Solver:
    """Raises OutOfTime when its budget is spent."""

    def __init__(self, rows: Rows, profile: Profile, budget: TimeBudget) -> None:
        self._budget = budget
        self._state = State(profile, 0, "", None, rows, set_up_board(rows, profile, 0), lives=1)
        self.analysis = analyse(rows, profile, budget)
        self._heuristic = Heuristic(self.analysis, budget)
        self._terrain = self._heuristic.terrain
        self._random = RandomStream.seeded(*rows)
        self._policy = Policy(self._terrain, self._random)
        self.rollouts = 0

    def solutions(self) -> Iterator[Script]:
        """A first solution, then ever cheaper ones, found by playing again from partway through."""
        board = self._state.board
        work_left = board.gold_left + LOSS_WEIGHT * len(self.analysis.missed)
        start, best = Position(codec.encode(board), work_left), None
        while best is None:
            best = self._search(start, ROLLOUTS_BEFORE_RESTART)
        yield best.script()
        while True:
            history = best.history()[:-1]
            fork = history[self._random.below(1 + self._random.below(len(history)))]
            candidate = self._search(fork, ROLLOUTS_PER_IMPROVEMENT)
            if candidate and script_cost(candidate.script()) < script_cost(best.script()):
                best = candidate
                yield best.script()

    def _search(self, start: Position, max_stale: int) -> Position | None:
        archive = Archive(start, self._random)
        won = self._rollout(start, archive, exploring=False)
        while not won and archive.stale < max_stale:
            won = self._rollout(archive.pick(), archive, exploring=True)
        return won

    def _rollout(self, position: Position, archive: Archive, exploring: bool) -> Position | None:
        """Play on from a position, archiving those that it passes. Return the last if it wins."""
        self.rollouts += 1
        board = codec.decode(position.board, Board)
        executor = MoveExecutor(structs.replace(self._state, board=board, held=position.held))
        passed: list[tuple[Position, Node]] = []
        for moves in self._moves(executor.state, exploring):
            self._budget.check()
            executor.perform(moves)
            if not executor.alive:
                del passed[-DISCARDED_BEFORE_DEATH:]
                break
            node = self._terrain.node(board.player.cell)
            loss = self._heuristic.loss(board)
            work_left = position.work_left if loss is None else board.gold_left + LOSS_WEIGHT * loss
            worse = work_left > position.work_left
            position = Position(
                codec.encode(board), work_left, executor.state.held, position, executor.take_lines()
            )
            if executor.won:
                return position
            passed.append((position, node))
            if worse:
                break
        for position, node in passed:
            archive.add(position, node)
        return None

    def _moves(self, state: State, exploring: bool) -> Iterator[Moves]:
        """What to do next, for as long as it makes progress."""
        random, board = self._random, state.board
        ignored: frozenset[Node] = frozenset()
        if self.rollouts > 1:
            self._policy.caution = random.choice((0, 3, 10, 10, 30))
            self._policy.aggression = random.choice((0, 30, 100))
            percent = random.choice((0, 0, 30, 70))
            ignored = frozenset(s for s in sorted(self._terrain.gold) if random.chance(percent))
        if exploring:
            yield from self._opening(state)
        yield from self._pursue(state, lambda: self._heuristic.distance_map(board, ignored))

    def _opening(self, state: State) -> Iterator[Moves]:
        """Random moves before the policy takes over, to draw the guards elsewhere."""
        random, board = self._random, state.board
        kind = random.below(4)
        if kind == 0:
            for _ in range(random.between(1, 4)):
                yield self._policy.random_moves(board)
        elif kind == 1:
            yield from [(Move.PAUSE,)] * random.between(1, 8)
        elif kind == 2:
            distance_map = self._heuristic.map_to_node(
                board, random.choice(self._terrain.standing_nodes)
            )
            for _ in range(random.between(3, 20)):
                yield self._policy.choose(board, distance_map, state.held)
            yield from [(Move.PAUSE,)] * random.choice((0, 0, 4, 10))

    def _pursue(self, state: State, current_map: Callable[[], DistanceMap]) -> Iterator[Moves]:
        board = state.board
        best, stalled = None, 0
        while stalled < MAX_STALLED_MOVES:
            distance_map = current_map()
            distance = distance_map.distances.get(self._terrain.node(board.player.cell))
            stalled += 1
            if distance is not None:
                progress = board.gold_left, len(distance_map.targets), distance
                if best is None or progress < best:
                    best, stalled = progress, 0
            yield self._policy.choose(board, distance_map, state.held)
