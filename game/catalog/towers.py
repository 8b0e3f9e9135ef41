from game.catalog.entry import Entry
from levels.towers.shipped import open_map
from logic.core.rules import Setup
from logic.towers import achievements
from logic.towers.bot import Builder
from logic.towers.rules import TowersRules

ENTRY = Entry(
    id="towers",
    rulebook=TowersRules,
    open_store=lambda setup: open_map(setup.level),
    new_bot=Builder,
    goals=achievements.GOALS,
    standing=achievements.standing,
    demo=Setup("meadow", {"mode": "siege", "wave": "14", "gold": "2000"}),
    demo_skip=420,
    busiest=(Setup("meadow", {"wave": "30", "gold": "20000"}), 750),
)
