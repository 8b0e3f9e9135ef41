"""Search by rollouts: the policy plays until it dies or stalls, then restarts from the archive."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.solver.analysis import analyse
from tilecade.logic.runner.solver.archive import Archive, Position
from tilecade.logic.runner.solver.budget import OutOfTime, TimeBudget
from tilecade.logic.runner.solver.executors import new_executor
from tilecade.logic.runner.solver.heuristic import DistanceMap, Heuristic
from tilecade.logic.runner.solver.policy import Moves, Policy
from tilecade.logic.runner.solver.terrain import Move, Node
from tilecade.logic.runner.solver.waypoints import WaypointSearch
from tilecade.logic.runner.state import Profile

# Gold that is out of reach is worse than gold that has still to be fetched.
LOSS_WEIGHT = 3
# A rollout ends after this many moves without gold or a new least distance to it.
MAX_STALLED_MOVES = 30
# The last positions before a death are not archived.
DISCARDED_BEFORE_DEATH = 2
# Rollouts without progress before the archive is dropped, in case of an unseen early mistake.
ROLLOUTS_BEFORE_RESTART = 300
ROLLOUTS_PER_IMPROVEMENT = 4
ROLLOUTS_PER_ARRIVAL = 30
# In a script's cost, a command weighs as much as this many ticks.
TICKS_PER_COMMAND = 10
# Each rollout but the first draws its policy from these, and the percentage of gold to put off.
CAUTIONS, AGGRESSIONS, IGNORED_PERCENTS = (0, 3, 10, 10, 30), (0, 30, 100), (0, 0, 30, 70)


def solve(
    rows: Rows, profile: Profile, keep_going: Callable[[], bool], waypoints: Sequence[Cell] = ()
) -> Script | None:
    """A script that wins at seed 0 without losing a life, or None once `keep_going` says no.

    None proves nothing about the level. `keep_going` is asked every few milliseconds.
    The script passes the waypoints in order, unless it wins first: it enters each, or digs it if
    it is a brick.
    """
    try:
        return next(Solver(rows, profile, TimeBudget(keep_going)).solutions(waypoints), None)
    except OutOfTime:
        return None


def script_cost(script: Script) -> int:
    return script.last_tick + TICKS_PER_COMMAND * len(script.lines)


class Solver:
    """Raises OutOfTime when its budget is spent."""

    def __init__(self, rows: Rows, profile: Profile, budget: TimeBudget) -> None:
        self._budget = budget
        self._executor = new_executor(rows, profile)
        self.analysis = analyse(rows, profile, budget)
        self._heuristic = Heuristic(self.analysis, budget)
        self._terrain = self._heuristic.terrain
        self._random = RandomStream.seeded(*rows)
        self._policy = Policy(self._terrain, self._random)
        self.rollouts = 0

    def solutions(self, waypoints: Sequence[Cell] = ()) -> Iterator[Script]:
        """A first solution, by the waypoints, then ever cheaper ones, which may leave them out."""
        work_left = self._executor.board.gold_left + LOSS_WEIGHT * len(self.analysis.missed)
        start = Position(self._executor.save(), work_left)
        best = self._search_by(waypoints, start) if waypoints else self._search_until_won(start)
        if best is None:
            return
        yield best.script()
        while True:
            history = best.history()[:-1]
            fork = history[self._random.below(1 + self._random.below(len(history)))]
            candidate = self._search(fork, ROLLOUTS_PER_IMPROVEMENT)
            if candidate and script_cost(candidate.script()) < script_cost(best.script()):
                best = candidate
                yield best.script()

    def _search_until_won(self, start: Position) -> Position:
        while not (won := self._search(start, ROLLOUTS_BEFORE_RESTART)):
            pass
        return won

    def _search_by(self, waypoints: Sequence[Cell], start: Position) -> Position | None:
        """Roll out from each way of passing the waypoints. None if there are no more."""
        search = WaypointSearch(
            waypoints, self._executor, self._heuristic, self._random, self._budget
        )
        for arrival in search.arrivals(start):
            self._executor.load(arrival.board, arrival.held)
            if self._executor.won:
                return arrival
            if won := self._search(
                replace(arrival, work_left=self._work_left(arrival.work_left)),
                ROLLOUTS_PER_ARRIVAL,
            ):
                return won
        return None

    def _work_left(self, otherwise: int) -> int:
        """Where the loss is unknown, as in a hole, the work is taken to be what it was."""
        board = self._executor.board
        loss = self._heuristic.loss(board)
        return otherwise if loss is None else board.gold_left + LOSS_WEIGHT * loss

    def _search(self, start: Position, max_stale: int) -> Position | None:
        archive = Archive(start, self._random)
        won = self._rollout(start, archive, exploring=False)
        while not won and archive.stale < max_stale:
            won = self._rollout(archive.pick(), archive, exploring=True)
        return won

    def _rollout(self, position: Position, archive: Archive, exploring: bool) -> Position | None:
        """Play on from a position, archiving those that it passes. Return the last if it wins."""
        self.rollouts += 1
        executor = self._executor
        executor.load(position.board, position.held)
        passed: list[tuple[Position, Node]] = []
        for moves in self._moves(exploring):
            self._budget.check()
            executor.perform(moves)
            if not executor.alive:
                del passed[-DISCARDED_BEFORE_DEATH:]
                break
            node = self._terrain.node(executor.board.player.cell)
            work_left = self._work_left(position.work_left)
            worse = work_left > position.work_left
            position = Position(
                executor.save(), work_left, executor.held, position, executor.take_lines()
            )
            if executor.won:
                return position
            passed.append((position, node))
            if worse:
                break
        for position, node in passed:
            archive.add(position, node)
        return None

    def _moves(self, exploring: bool) -> Iterator[Moves]:
        """What to do next, for as long as it makes progress."""
        random, board = self._random, self._executor.board
        ignored: frozenset[Node] = frozenset()
        if self.rollouts > 1:
            self._policy.caution = random.choice(CAUTIONS)
            self._policy.aggression = random.choice(AGGRESSIONS)
            percent = random.choice(IGNORED_PERCENTS)
            ignored = frozenset(s for s in sorted(self._terrain.gold) if random.chance(percent))
        if exploring:
            yield from self._opening()
        yield from self._pursue(lambda: self._heuristic.distance_map(board, ignored))

    def _opening(self) -> Iterator[Moves]:
        """Random moves before the policy takes over, to draw the guards elsewhere."""
        random, board = self._random, self._executor.board
        kind = random.choice(("wander", "wait", "visit", "none"))
        if kind == "wander":
            for _ in range(random.between(1, 4)):
                yield self._policy.random_moves(board)
        elif kind == "wait":
            yield from [(Move.PAUSE,)] * random.between(1, 8)
        elif kind == "visit":
            distance_map = self._heuristic.map_to_node(
                board, random.choice(self._terrain.standing_nodes)
            )
            for _ in range(random.between(3, 20)):
                yield self._policy.choose(board, distance_map, self._executor.held)
            yield from [(Move.PAUSE,)] * random.choice((0, 0, 4, 10))

    def _pursue(self, current_map: Callable[[], DistanceMap]) -> Iterator[Moves]:
        board = self._executor.board
        best, stalled = None, 0
        while stalled < MAX_STALLED_MOVES:
            distance_map = current_map()
            distance = distance_map.distances.get(self._terrain.node(board.player.cell))
            stalled += 1
            if distance is not None:
                progress = board.gold_left, len(distance_map.targets), distance
                if best is None or progress < best:
                    best, stalled = progress, 0
            yield self._policy.choose(board, distance_map, self._executor.held)
