from typing import TYPE_CHECKING

from game.catalog.entry import Entry
from logic.core.rules import Setup
from logic.core.store import MemoryStore
from logic.dice import achievements
from logic.dice.bot import stand_in
from logic.dice.rules import MOVE, DiceRules

if TYPE_CHECKING:
    from scenes.core.presentation import Presentation


def _presentation() -> "Presentation":
    from scenes.dice.presentation import PRESENTATION

    return PRESENTATION


ENTRY = Entry(
    id="dice",
    rulebook=DiceRules,
    open_store=lambda setup: MemoryStore(),
    new_bot=lambda: stand_in,
    presentation=_presentation,
    goals=achievements.GOALS,
    standing=achievements.standing,
    demo_skip=130,
    busiest=(Setup(), 200),
    turn_event=MOVE,
)
