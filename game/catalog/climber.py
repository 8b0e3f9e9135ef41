from pathlib import PurePath

from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.catalog.scoring import Scoring
from tilecade.game.storage.home import game_folder
from tilecade.levels.climber.kind import KIND
from tilecade.levels.climber.shipped import (
    NUMBERS,
    PAR_TICKS,
    open_stages,
    parse_level_name,
    shipped_stage,
    solution,
    store_from,
)
from tilecade.levels.editing.packs import PACK_LEVEL, pack_level_title, players_level
from tilecade.logic.climber import achievements
from tilecade.logic.climber.bot import solution_bot
from tilecade.logic.climber.env_adapter import ClimberEnvAdapter
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.climber.state import State
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import Store


def slot(setup: Setup) -> Slot:
    """One for each mode, one for practice from a later stage, and one for files."""
    if PACK_LEVEL.fullmatch(setup.level):
        return Slot("file", pack_level_title(setup.level))
    if (named := parse_level_name(setup.level)) is None:
        return Slot("file", N_("{name} (from a file)", name=PurePath(setup.level).stem))
    first, series = named
    title = achievements.board_title((series, str(first))) or setup.level
    return Slot(series if first == 1 or series == "skyline" else "later-stage", title)


def stage_title(name: str) -> str:
    """For the list of replays, where a Skyline stage that was not cleared has no scoreboard."""
    number, series = parse_level_name(name) or (0, "arcade")
    return N_(shipped_stage(number, series).title) if number in NUMBERS[series] else name


def current_stage(state: State) -> str:
    return achievements.key_of(state.stage) if state.stage.series == "skyline" else ""


def open_store(setup: Setup) -> Store:
    name = setup.level
    own = None if parse_level_name(name) else players_level(KIND, name, game_folder("climber"))
    return store_from(own) if own else open_stages(name)


ENTRY = GameEntry(
    id="climber",
    rules_factory=ClimberRules,
    open_store=open_store,
    new_bot=lambda: solution_bot(solution),
    env_adapter=ClimberEnvAdapter,
    goals=achievements.GOALS,
    scoring=Scoring(achievements.board_score, achievements.board_title),
    slot=slot,
    stage_result=achievements.stage_result,
    par=PAR_TICKS.get,
    stage_tick_rate=lambda key: ClimberRules.tick_rate,
    stage_keys=lambda: list(PAR_TICKS),
    current_stage=current_stage,
    stage_title=stage_title,
    demo=Setup("2"),
    demo_skip=200,
    busiest=(Setup("skyline/19"), 900),
    busiest_by_mode={"arcade": (Setup("5"), 300)},
)
