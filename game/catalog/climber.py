from tilecade.game.catalog.entry import Entry
from tilecade.levels.climber.shipped import open_stages, solution
from tilecade.logic.climber import achievements
from tilecade.logic.climber.bot import solution_bot
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.core.rules import Setup

ENTRY = Entry(
    id="climber",
    rulebook=ClimberRules,
    open_store=lambda setup: open_stages(setup.level),
    new_bot=lambda: solution_bot(solution),
    goals=achievements.GOALS,
    standing=achievements.standing,
    lap=achievements.lap,
    demo=Setup("2"),
    demo_skip=200,
    busiest=(Setup("5"), 240),
)
