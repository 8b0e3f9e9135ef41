from typing import TYPE_CHECKING

from game.catalog.entry import Entry
from levels.towers.shipped import open_map
from logic.core.rules import Setup
from logic.towers import achievements
from logic.towers.bot import Builder
from logic.towers.rules import TowersRules

if TYPE_CHECKING:
    from scenes.core.presentation import Presentation


def _presentation() -> "Presentation":
    from scenes.towers.presentation import PRESENTATION

    return PRESENTATION


ENTRY = Entry(
    id="towers",
    rulebook=TowersRules,
    open_store=lambda setup: open_map(setup.level),
    new_bot=Builder,
    presentation=_presentation,
    goals=achievements.GOALS,
    standing=achievements.standing,
    demo=Setup("meadow", {"mode": "siege", "wave": "14", "gold": "2000"}),
    demo_skip=420,
    busiest=(Setup("meadow", {"wave": "30", "gold": "20000"}), 750),
)
