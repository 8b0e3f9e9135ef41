from tilecade.game.catalog.entry import GameEntry
from tilecade.levels.towers.shipped import open_map
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers import achievements
from tilecade.logic.towers.bot import TowersBot
from tilecade.logic.towers.rules import TowersRules

ENTRY = GameEntry(
    id="towers",
    rules_factory=TowersRules,
    open_store=lambda setup: open_map(setup.level),
    new_bot=TowersBot,
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    demo=Setup("meadow", {"mode": "siege", "wave": "14", "gold": "2000"}),
    demo_skip=420,
    busiest=(Setup("meadow", {"wave": "30", "gold": "20000"}), 750),
)
