from tilecade.game.catalog.entry import GameEntry
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.dice import achievements
from tilecade.logic.dice.bot import stand_in
from tilecade.logic.dice.rules import MOVE, DiceRules

ENTRY = GameEntry(
    id="dice",
    rules_factory=DiceRules,
    open_store=lambda setup: MemoryStore(),
    new_bot=lambda: stand_in,
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    demo_skip=130,
    busiest=(Setup(), 200),
    turn_event=MOVE,
)
