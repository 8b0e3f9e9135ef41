from game.catalog.entry import Entry
from logic.core.rules import Setup
from logic.core.store import MemoryStore
from logic.dice import achievements
from logic.dice.bot import stand_in
from logic.dice.rules import MOVE, DiceRules

ENTRY = Entry(
    id="dice",
    rulebook=DiceRules,
    open_store=lambda setup: MemoryStore(),
    new_bot=lambda: stand_in,
    goals=achievements.GOALS,
    standing=achievements.standing,
    demo_skip=130,
    busiest=(Setup(), 200),
    turn_event=MOVE,
)
