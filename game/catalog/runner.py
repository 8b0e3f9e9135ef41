from tilecade.game.catalog.entry import GameEntry
from tilecade.game.storage.home import game_folder
from tilecade.levels.runner.shipped import solution
from tilecade.levels.runner.stores import open_levels
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner import achievements
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.rules import RunnerRules

ENTRY = GameEntry(
    id="runner",
    rules_factory=RunnerRules,
    open_store=lambda setup: open_levels(setup.level, game_folder("runner")),
    new_bot=lambda: solution_bot(solution),
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    level_time=achievements.level_time,
    demo=Setup("classic/8", {"profile": "modern"}),
    busiest=(Setup("classic/5", {"profile": "modern"}), 60),
)
