from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.catalog.scoring import Scoring
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.dice import achievements
from tilecade.logic.dice.bot import play_for_people
from tilecade.logic.dice.env_adapter import DiceEnvAdapter
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.options import mode_defaults
from tilecade.logic.dice.rules import DiceRules


def slot(setup: Setup) -> Slot:
    """One for each mode."""
    mode = setup.options.get("mode", "classic")
    seats = (mode_defaults(mode, False) | setup.options).get("seats", "8")
    return Slot(mode, achievements.board_title((mode, seats)) or mode)


ENTRY = GameEntry(
    id="dice",
    rules_factory=DiceRules,
    open_store=lambda setup: MemoryStore(),
    new_bot=lambda: play_for_people,
    env_adapter=DiceEnvAdapter,
    goals=achievements.GOALS,
    scoring=Scoring(
        achievements.board_score, achievements.board_title, name=achievements.score_name
    ),
    slot=slot,
    demo=Setup("", {"mode": "party"}),
    demo_skip=400,
    busiest=(Setup("", {"mode": "party", "seats": "8"}), 1500),
    busiest_by_mode={
        "classic": (Setup("", {"seats": "8"}), 300),
        "deluxe": (Setup("", {"mode": "deluxe"}), 600),
        "league": (Setup("", {"mode": "league"}), 600),
    },
    turn_event=DiceEvent.MOVE,
)
