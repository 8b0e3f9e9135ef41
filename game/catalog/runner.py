from game.catalog.entry import Entry
from game.storage.home import game_folder
from levels.runner.shipped import solution
from levels.runner.stores import open_levels
from logic.core.rules import Setup
from logic.runner import achievements
from logic.runner.bot import solution_bot
from logic.runner.rules import RunnerRules

ENTRY = Entry(
    id="runner",
    rulebook=RunnerRules,
    open_store=lambda setup: open_levels(setup.level, game_folder("runner")),
    new_bot=lambda: solution_bot(solution),
    goals=achievements.GOALS,
    standing=achievements.standing,
    lap=achievements.lap,
    demo=Setup("classic/8", {"profile": "modern"}),
    busiest=(Setup("classic/5", {"profile": "modern"}), 60),
)
