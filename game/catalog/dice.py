from tilecade.game.catalog.entry import GameEntry
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.dice import achievements
from tilecade.logic.dice.bot import play_for_people
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.rules import DiceRules

ENTRY = GameEntry(
    id="dice",
    rules_factory=DiceRules,
    open_store=lambda setup: MemoryStore(),
    new_bot=lambda: play_for_people,
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    demo_skip=130,
    busiest=(Setup(), 200),
    turn_event=DiceEvent.MOVE,
)
