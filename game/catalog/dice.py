from tilecade.game.catalog.entry import Entry
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.dice import achievements
from tilecade.logic.dice.bot import stand_in
from tilecade.logic.dice.rules import MOVE, DiceRules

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
