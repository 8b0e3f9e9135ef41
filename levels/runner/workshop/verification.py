"""Verifies levels. The solver is given processor time, so a busy machine gets the same results."""

from contextlib import suppress
from time import process_time

from tilecade.levels.runner.stores import single_level
from tilecade.levels.runner.workshop.generator import generate_level
from tilecade.levels.runner.workshop.sketch import EMPTY, GOLD
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.core.grid import find
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Level, Rows
from tilecade.logic.runner.rules import RunnerRules
from tilecade.logic.runner.solver.analysis import METHODS, analyse
from tilecade.logic.runner.solver.budget import OutOfTime, TimeBudget
from tilecade.logic.runner.solver.graph import EXIT
from tilecade.logic.runner.solver.search import Solver
from tilecade.logic.runner.state import Phase, Profile

MIN_GOLD = 8
MAX_LAST_MOVE_TICKS = 300
# Generated levels ask for shafts and short tunnels, and nothing harder.
FAIR_METHODS = METHODS[:2]


def best_solution(
    rows: Rows, seconds: float, improve_seconds: float, profile: Profile = "strict"
) -> Script | None:
    """Strict rules allow less than modern ones, so with up to five guards a win holds for both."""
    deadline, best = process_time() + seconds, None
    budget = TimeBudget(lambda: process_time() < deadline)
    with suppress(OutOfTime):
        for script in Solver(rows, profile, budget).solutions():
            if best is None:
                deadline = process_time() + improve_seconds
            best = script
    return best


def fair_candidate(plan: str, grade: int, seed: int) -> Rows | None:
    """A candidate without its unreachable gold. None if that leaves little, or no way out."""
    rows = generate_level(plan, grade, seed)
    if rows is None:
        return None
    found = analyse(rows, "strict", TimeBudget(lambda: True), FAIR_METHODS)
    cells, gold = [list(row) for row in rows], find(rows, GOLD)
    lost = [cell for cell in gold if found.before_exit.terrain.node(cell) in found.missed]
    if EXIT in found.missed or len(gold) - len(lost) < max(MIN_GOLD, 2 * len(lost)):
        return None
    for col, row in lost:
        cells[row][col] = EMPTY
    return tuple(map("".join, cells))


def wins(rows: Rows, script: Script, profile: Profile = "strict") -> bool:
    """Whether the script wins at seed 0, with no life lost and no command refused."""
    rules = RunnerRules(single_level(Level(rows)))
    state = rules.start(Setup(options={"profile": profile}), 0)
    for tick in range(script.last_tick + MAX_LAST_MOVE_TICKS):
        events = [event for command in script.at(tick) for event in rules.apply(state, command)]
        rules.step(state)
        if state.phase is not Phase.PLAYING or any(
            event.kind == CommonEvent.REFUSED for event in events
        ):
            break
    return state.phase is Phase.LEVEL_COMPLETE
