from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.catalog.scoring import Scoring
from tilecade.game.storage.home import game_folder
from tilecade.levels.sandbox.packs import builtin_registry, pack_warnings
from tilecade.levels.sandbox.stores import load_world, open_store
from tilecade.levels.sandbox.worlds import DEFAULT_NAME, world_title
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox import achievements
from tilecade.logic.sandbox.bot import explorer
from tilecade.logic.sandbox.env_adapter import SandboxEnvAdapter
from tilecade.logic.sandbox.rules import SandboxRules


def slot(setup: Setup) -> Slot:
    """Each world keeps itself, so one slot is enough: it names the last that was played.

    There cannot be one for each mode, as the setup that opens an old world does not say its mode.
    """
    return Slot("world", world_title(setup.level.strip() or DEFAULT_NAME))


ENTRY = GameEntry(
    id="sandbox",
    rules_factory=SandboxRules,
    open_store=lambda setup: open_store(setup, game_folder("sandbox")),
    new_bot=lambda: explorer(builtin_registry(adventure=False)),
    env_adapter=SandboxEnvAdapter,
    goals=achievements.GOALS,
    scoring=Scoring(achievements.board_score, achievements.board_title),
    slot=slot,
    demo=Setup("showcase"),
    demo_skip=30,
    busiest=(Setup("showcase", {"mode": "grand-showcase"}), 60),
    busiest_by_mode={"adventure": (Setup("", {"mode": "adventure"}), 300)},
    rewindable=False,
    load_world=load_world,
    warnings=lambda: pack_warnings(game_folder("sandbox")),
)
