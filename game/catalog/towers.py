from pathlib import PurePath

from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.levels.towers.shipped import MAPS, level_of, open_map
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers import achievements
from tilecade.logic.towers.bot import TowersBot
from tilecade.logic.towers.rules import TowersRules


def slot(setup: Setup) -> Slot:
    """One for each mode, one for maps from files, and one for changed gold, lives or wave."""
    mode, name = setup.options.get("mode", "classic"), setup.level or MAPS[0]
    board = (mode, name) if name in MAPS else (mode, "file", PurePath(name).stem)
    title = achievements.board_title(board) or mode
    if setup.options.keys() & {"gold", "lives", "wave"}:
        return Slot("custom", N_("{run} (practice)", run=title))
    return Slot(mode if name in MAPS else "file", title)


ENTRY = GameEntry(
    id="towers",
    rules_factory=TowersRules,
    open_store=lambda setup: open_map(level_of(setup)),
    new_bot=TowersBot,
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    slot=slot,
    demo=Setup("meadow", {"mode": "siege", "wave": "14", "gold": "2000"}),
    demo_skip=420,
    busiest=(Setup("meadow", {"wave": "30", "gold": "20000"}), 750),
)
