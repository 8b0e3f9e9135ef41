from pathlib import PurePath

from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.catalog.scoring import Scoring
from tilecade.game.storage.home import game_folder
from tilecade.levels.editing.packs import PACK_LEVEL, pack_level_title, players_level
from tilecade.levels.towers.kind import KIND
from tilecade.levels.towers.shipped import MAPS, STAGES, level_of, open_map, stage_store, stored_win
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import Store
from tilecade.logic.towers import achievements
from tilecade.logic.towers.campaign_bot import any_mode_bot
from tilecade.logic.towers.env_adapter import TowersEnvAdapter
from tilecade.logic.towers.rules import TowersRules


def slot(setup: Setup) -> Slot:
    """One for each mode, one for maps from files, and one for changed gold, lives or wave."""
    mode, name = setup.options.get("mode", "classic"), level_of(setup)
    board: tuple[str, ...] = (mode, name) if name in MAPS else (mode, "file", PurePath(name).stem)
    staged = name in STAGES and setup.options.get("mode", "campaign") == "campaign"
    if staged:
        mode = "campaign"
        board = mode, str(STAGES[name]), setup.options.get("difficulty", "normal")
    title = achievements.board_title(board) or mode
    if PACK_LEVEL.fullmatch(name):
        title = pack_level_title(name)
    if setup.options.keys() & {"gold", "lives", "wave"}:
        return Slot("custom", N_("{run} (practice)", run=title))
    return Slot(mode if staged or name in MAPS else "file", title)


def open_store(setup: Setup) -> Store:
    name = level_of(setup)
    own = (
        None if name in MAPS or name in STAGES else players_level(KIND, name, game_folder("towers"))
    )
    return stage_store(own) if own else open_map(name)


ENTRY = GameEntry(
    id="towers",
    rules_factory=TowersRules,
    open_store=open_store,
    new_bot=lambda: any_mode_bot(stored_win),
    env_adapter=TowersEnvAdapter,
    goals=achievements.GOALS,
    scoring=Scoring(
        achievements.board_score,
        achievements.board_title,
        reached=lambda state: state.wave,
        reached_title=lambda wave: N_("Wave {wave}", wave=wave),
    ),
    slot=slot,
    stage_result=achievements.stage_result,
    stage_tick_rate=lambda key: TowersRules.tick_rate,
    stage_keys=lambda: list(STAGES),
    demo=Setup("meadow", {"mode": "siege", "wave": "14", "gold": "2000"}),
    demo_skip=420,
    busiest=(Setup("meadow", {"wave": "30", "gold": "20000"}), 750),
    busiest_by_mode={"campaign": (Setup("campaign/15", {"difficulty": "veteran"}), 20535)},
)
