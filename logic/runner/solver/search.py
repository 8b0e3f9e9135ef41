"""Strings legs together into a win, and backs out of those that lead nowhere."""

from collections.abc import Callable

from logic.core import codec
from logic.core.commands import Command
from logic.core.script import Script
from logic.core.streams import Stream
from logic.runner.level import set_up_board
from logic.runner.solver.guide import Guide
from logic.runner.solver.leg import Leg, Position
from logic.runner.solver.patience import OutOfTime, Patience
from logic.runner.solver.survey import survey
from logic.runner.solver.terrain import Spot
from logic.runner.state import Profile, State

# Moves that a leg may try, and how many more it gets for each failure since the last record.
LEG_ATTEMPTS = 500
ATTEMPTS_A_FAILURE = 60


def solve(rows: tuple[str, ...], profile: Profile, keep_going: Callable[[], bool]) -> Script | None:
    """A script that wins at seed 0 without losing a life, or None once `keep_going` says no.

    None proves nothing about the level. `keep_going` is asked every few milliseconds.
    """
    try:
        return Solver(rows, profile, Patience(keep_going)).search()
    except OutOfTime:
        return None


class Solver:
    def __init__(self, rows: tuple[str, ...], profile: Profile, patience: Patience) -> None:
        self._patience = patience
        self._state = State(profile, 0, "", None, rows, set_up_board(rows, profile, 0), lives=1)
        self.survey = survey(rows, profile, patience)
        self._guide = Guide(self.survey, patience)
        self._random = Stream.seeded(*rows)
        #: How many moves have been tried by the real rules.
        self.attempts = 0

    def search(self, whim: int = 0) -> Script:
        """Raises OutOfTime. `whim` is the chance in 100 that a leg passes over a piece of gold."""
        chain = [Position(codec.encode(self._state.board))]
        dead_ends: set[bytes] = set()
        record = failures = 0
        while not chain[-1].won:
            attempts = LEG_ATTEMPTS + ATTEMPTS_A_FAILURE * failures
            shunned = self._shunned(50 if failures else whim)
            if reached := self._run_leg(chain[-1], shunned, attempts, dead_ends):
                chain.append(reached)
                if len(chain) > record:
                    record, failures = len(chain), 0
            else:
                failures += 1
                dead_ends.add(chain[-1].board)
                retreat = self._random.between(1, failures)
                del chain[max(1, len(chain) - retreat) :]
        return _script(chain[-1])

    def _shunned(self, percent: int) -> frozenset[Spot]:
        gold = sorted(self._guide.terrain.gold)
        return frozenset(spot for spot in gold if self._random.chance(percent))

    def _run_leg(
        self, root: Position, shunned: frozenset[Spot], attempts: int, dead_ends: set[bytes]
    ) -> Position | None:
        self._patience.check()
        leg = Leg(self._state, self._guide, root, shunned)
        for _ in range(attempts):
            if leg.exhausted:
                break
            self._patience.check()
            self.attempts += 1
            reached = leg.attempt()
            if reached and reached.board not in dead_ends:
                return reached
        return None


def _script(end: Position) -> Script:
    lines: list[tuple[int, Command]] = []
    position: Position | None = end
    while position:
        lines += reversed(position.lines)
        position = position.parent
    return Script(reversed(lines))
