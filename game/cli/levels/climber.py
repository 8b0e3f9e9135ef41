from tilecade.game.cli.levels.inspector import Inspector, KeepGoing, counted
from tilecade.levels.climber.kind import KIND
from tilecade.logic.climber.blocks import APE_LETTER, HAMMER_LETTER, PART_LETTERS
from tilecade.logic.climber.solver import solve
from tilecade.logic.climber.state import Stage
from tilecade.logic.core.script import Script


class ClimberInspector(Inspector[Stage]):
    kind = KIND

    def summary(self, level: Stage) -> str:
        cells = "".join(level.rows)
        facts = [
            *([repr(level.title)] if level.title else []),
            f"{len(level.rows[0])}x{len(level.rows)}",
            "an ape" if APE_LETTER in cells else "no ape",
            counted(cells.count(HAMMER_LETTER), "hammer"),
            counted(sum(map(cells.count, PART_LETTERS)), "part"),
        ]
        return ", ".join(facts)

    def search(self, level: Stage, keep_going: KeepGoing) -> Script | None:
        return solve(level, keep_going=keep_going)
