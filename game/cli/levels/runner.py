from tilecade.game.cli.levels.inspector import Inspector, KeepGoing, counted
from tilecade.levels.runner.packs import KIND
from tilecade.levels.runner.wins import still_wins
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.script import Script
from tilecade.logic.runner.blocks import BLOCKS, GUARD_LETTER, SOLID
from tilecade.logic.runner.exact.luck import parse_cells
from tilecade.logic.runner.level import Level, set_up_board
from tilecade.logic.runner.state import Profile
from tilecade.logic.runner.stuck import find_unreachable

MAX_CELLS_NAMED = 3


class RunnerInspector(Inspector[Level]):
    kind = KIND

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._waypoints: list[Cell] = []

    def summary(self, level: Level) -> str:
        profile = self._profile
        board, guards = set_up_board(level.rows, profile, 0), len(find(level.rows, GUARD_LETTER))
        problems = [f"cannot be won: {reason}" for reason in self.why_unwinnable(level)]
        if len(board.guards) < guards:
            problems.append(f"{profile} play keeps only the last {len(board.guards)} guards")
        if level.win and still_wins(level):
            problems.append(f"proved by a recorded win, by the {level.win.profile} rules")
        elif level.win:
            problems.append("its recorded win does not fit it any more")
        if not board.gold_left:
            problems.append("the exit is open from the start")
        facts = [
            *([repr(level.title)] if level.title else []),
            f"{board.grid.width}x{board.grid.height}",
            f"{board.gold_left} gold",
            counted(guards, "guard"),
        ]
        return "; ".join([", ".join(facts), *problems])

    def why_unwinnable(self, level: Level) -> list[str]:
        gold, top_row = find_unreachable(level.rows, self._profile, level.dig_while_falling)
        reasons = []
        if gold:
            named = "; ".join(
                f"row {row + 1}, column {col + 1}" for col, row in gold[:MAX_CELLS_NAMED]
            )
            more = f", and {len(gold) - MAX_CELLS_NAMED} more" if gold[MAX_CELLS_NAMED:] else ""
            reasons.append(f"gold is out of reach at {named}{more}")
        if top_row:
            reasons.append("the top row is out of reach")
        return reasons

    def follow(self, waypoints: str, level: Level) -> None:
        cells = parse_cells(waypoints, "--via")
        for col, row in cells:
            if row >= len(level.rows) or col >= len(level.rows[0]):
                raise BadInput(f"--via: column {col}, row {row} is outside the level")
            if level.rows[row][col] == BLOCKS[SOLID].letter:
                raise BadInput(f"--via: column {col}, row {row} is bedrock")
        self._waypoints = cells

    def search(self, level: Level, keep_going: KeepGoing) -> Script | None:
        from tilecade.logic.runner.solver import solve

        return solve(level.rows, self._profile, keep_going, self._waypoints)
