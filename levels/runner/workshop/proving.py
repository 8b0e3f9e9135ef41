"""Proves levels. The solver is timed by the processor's clock, which a busy machine cannot rush."""

from contextlib import suppress
from time import process_time

from tilecade.levels.runner.stores import single_level
from tilecade.levels.runner.workshop.generator import draft
from tilecade.levels.runner.workshop.sketch import AIR, GOLD
from tilecade.logic.core.grid import find
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Level, Rows
from tilecade.logic.runner.rules import RunnerRules
from tilecade.logic.runner.solver.atlas import EXIT
from tilecade.logic.runner.solver.patience import OutOfTime, Patience
from tilecade.logic.runner.solver.search import Solver
from tilecade.logic.runner.solver.survey import METHODS, survey
from tilecade.logic.runner.state import Phase, Profile

LEAST_GOLD = 8
LONGEST_LAST_MOVE = 300  # ticks
# Generated levels ask for shafts and short tunnels, and nothing more devious.
FAIR_METHODS = METHODS[:2]


def neatest_solution(rows: Rows, seconds: float, polish_seconds: float) -> Script | None:
    """Strict rules allow less than modern ones, so with up to five guards it wins under both."""
    deadline, best = process_time() + seconds, None
    patience = Patience(lambda: process_time() < deadline)
    with suppress(OutOfTime):
        for script in Solver(rows, "strict", patience).solutions():
            if best is None:
                deadline = process_time() + polish_seconds
            best = script
    return best


def fair_draft(plan: str, grade: int, seed: int) -> Rows | None:
    """A draft less the gold that is out of reach. None if that leaves little, or no way out."""
    rows = draft(plan, grade, seed)
    if rows is None:
        return None
    found = survey(rows, "strict", Patience(lambda: True), FAIR_METHODS)
    cells, gold = [list(row) for row in rows], find(rows, GOLD)
    lost = [cell for cell in gold if found.before_exit.terrain.spot(cell) in found.missed]
    if EXIT in found.missed or len(gold) - len(lost) < max(LEAST_GOLD, 2 * len(lost)):
        return None
    for col, row in lost:
        cells[row][col] = AIR
    return tuple(map("".join, cells))


def wins(rows: Rows, script: Script, profile: Profile = "strict") -> bool:
    """Whether the script wins at seed 0, with no life lost and no command refused."""
    rules = RunnerRules(single_level(Level(rows)))
    state = rules.start(Setup(options={"profile": profile}), 0)
    for tick in range(script.last_tick + LONGEST_LAST_MOVE):
        events = [event for command in script.at(tick) for event in rules.apply(state, command)]
        rules.step(state)
        if state.phase is not Phase.PLAYING or any(event.kind == "refused" for event in events):
            break
    return state.phase is Phase.LEVEL_COMPLETE
