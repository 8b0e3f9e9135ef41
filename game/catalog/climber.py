from tilecade.game.catalog.entry import GameEntry
from tilecade.levels.climber.shipped import open_stages, solution
from tilecade.logic.climber import achievements
from tilecade.logic.climber.bot import solution_bot
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.core.rules import Setup

ENTRY = GameEntry(
    id="climber",
    rules_factory=ClimberRules,
    open_store=lambda setup: open_stages(setup.level),
    new_bot=lambda: solution_bot(solution),
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    level_time=achievements.level_time,
    demo=Setup("2"),
    demo_skip=200,
    busiest=(Setup("5"), 240),
)
