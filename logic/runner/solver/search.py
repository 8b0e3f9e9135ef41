"""Lets the pilot play until it comes to grief, then tries again from somewhere that it has been."""

from collections.abc import Callable, Iterator

from msgspec import structs

from tilecade.logic.core import codec
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Rows, set_up_board
from tilecade.logic.runner.solver.archive import Archive, Position
from tilecade.logic.runner.solver.guide import Chart, Guide
from tilecade.logic.runner.solver.moves import Mover
from tilecade.logic.runner.solver.patience import OutOfTime, Patience
from tilecade.logic.runner.solver.pilot import Moves, Pilot
from tilecade.logic.runner.solver.survey import survey
from tilecade.logic.runner.solver.terrain import Move, Spot
from tilecade.logic.runner.state import Board, Profile, State

# Gold that is out of reach is worse than gold that has still to be fetched.
LOSS_WEIGHT = 3
# A flight ends after this many moves without gold or a new least distance to it.
FRUITLESS_MOVES = 30
# The last positions before a death are past saving.
DOOMED_MOVES = 2
# Flights without progress before all is forgotten, in case an early mistake cannot be seen.
FLIGHTS_TO_RESTART = 300
FLIGHTS_TO_BETTER = 4
# In judging neatness, a command weighs as much as this many ticks.
TICKS_A_COMMAND = 10


def solve(rows: Rows, profile: Profile, keep_going: Callable[[], bool]) -> Script | None:
    """A script that wins at seed 0 without losing a life, or None once `keep_going` says no.

    None proves nothing about the level. `keep_going` is asked every few milliseconds.
    """
    try:
        return next(Solver(rows, profile, Patience(keep_going)).solutions())
    except OutOfTime:
        return None


def clumsiness(script: Script) -> int:
    return script.last_tick + TICKS_A_COMMAND * len(script.lines)


class Solver:
    """Raises OutOfTime when its patience ends."""

    def __init__(self, rows: Rows, profile: Profile, patience: Patience) -> None:
        self._patience = patience
        self._state = State(profile, 0, "", None, rows, set_up_board(rows, profile, 0), lives=1)
        self.survey = survey(rows, profile, patience)
        self._guide = Guide(self.survey, patience)
        self._terrain = self._guide.terrain
        self._random = RandomStream.seeded(*rows)
        self._pilot = Pilot(self._terrain, self._random)
        self.flights = 0

    def solutions(self) -> Iterator[Script]:
        """A first solution, then ever neater ones, found by playing again from partway through."""
        board = self._state.board
        work = board.gold_left + LOSS_WEIGHT * len(self.survey.missed)
        start, best = Position(codec.encode(board), work), None
        while best is None:
            best = self._search(start, FLIGHTS_TO_RESTART)
        yield best.script()
        while True:
            history = best.history()[:-1]
            fork = history[self._random.below(1 + self._random.below(len(history)))]
            rival = self._search(fork, FLIGHTS_TO_BETTER)
            if rival and clumsiness(rival.script()) < clumsiness(best.script()):
                best = rival
                yield best.script()

    def _search(self, start: Position, stale_flights: int) -> Position | None:
        archive = Archive(start, self._random)
        won = self._fly(start, archive, improvising=False)
        while not won and archive.stale < stale_flights:
            won = self._fly(archive.pick(), archive, improvising=True)
        return won

    def _fly(self, position: Position, archive: Archive, improvising: bool) -> Position | None:
        """Play on from a position, filing those that it passes. Return the last if it wins."""
        self.flights += 1
        board = codec.decode(position.board, Board)
        mover = Mover(structs.replace(self._state, board=board, held=position.held))
        passed: list[tuple[Position, Spot]] = []
        for moves in self._moves(mover.state, improvising):
            self._patience.check()
            mover.perform(moves)
            if not mover.alive:
                del passed[-DOOMED_MOVES:]
                break
            spot = self._terrain.spot(board.player.cell)
            loss = self._guide.loss(board)
            work = position.work if loss is None else board.gold_left + LOSS_WEIGHT * loss
            worse = work > position.work
            position = Position(
                codec.encode(board), work, mover.state.held, position, mover.take_lines()
            )
            if mover.won:
                return position
            passed.append((position, spot))
            if worse:
                break
        for position, spot in passed:
            archive.add(position, spot)
        return None

    def _moves(self, state: State, improvising: bool) -> Iterator[Moves]:
        """What to do next, for as long as it seems to be getting somewhere."""
        random, board = self._random, state.board
        shunned: frozenset[Spot] = frozenset()
        if self.flights > 1:
            self._pilot.caution = random.choice((0, 3, 10, 10, 30))
            self._pilot.aggression = random.choice((0, 30, 100))
            percent = random.choice((0, 0, 30, 70))
            shunned = frozenset(s for s in sorted(self._terrain.gold) if random.chance(percent))
        if improvising:
            yield from self._opening(state)
        yield from self._pursue(state, lambda: self._guide.chart(board, shunned))

    def _opening(self, state: State) -> Iterator[Moves]:
        """Something that the pilot would not think of, to draw the guards elsewhere."""
        random, board = self._random, state.board
        whim = random.below(4)
        if whim == 0:
            for _ in range(random.between(1, 4)):
                yield self._pilot.improvise(board)
        elif whim == 1:
            yield from [(Move.PAUSE,)] * random.between(1, 8)
        elif whim == 2:
            errand = self._guide.errand(board, random.choice(self._terrain.resting_places))
            for _ in range(random.between(3, 20)):
                yield self._pilot.choose(board, errand, state.held)
            yield from [(Move.PAUSE,)] * random.choice((0, 0, 4, 10))

    def _pursue(self, state: State, current_chart: Callable[[], Chart]) -> Iterator[Moves]:
        board = state.board
        best, fruitless = None, 0
        while fruitless < FRUITLESS_MOVES:
            chart = current_chart()
            distance = chart.distances.get(self._terrain.spot(board.player.cell))
            fruitless += 1
            if distance is not None:
                standing = board.gold_left, len(chart.targets), distance
                if best is None or standing < best:
                    best, fruitless = standing, 0
            yield self._pilot.choose(board, chart, state.held)
