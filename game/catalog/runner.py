import re

from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.catalog.scoring import Scoring
from tilecade.game.storage.home import game_folder
from tilecade.levels.runner.pars import par_of_key
from tilecade.levels.runner.shipped import SETS, level_names, solution
from tilecade.levels.runner.stores import open_levels
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner import achievements
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.env_adapter import RunnerEnvAdapter
from tilecade.logic.runner.level import FILE_SET, HEISTS, PACK_PREFIX, default_profile
from tilecade.logic.runner.rules import RunnerRules, tick_rate_of

_IN_A_SET = re.compile(rf"({'|'.join(SETS)}|{PACK_PREFIX}[^/]+)(?:/([0-9]{{1,6}}))?")


def slot(setup: Setup) -> Slot:
    """One for a heist, one for other levels, and for each set and profile a run and a practice."""
    if setup.options.get("mode") == "level":
        slot_id = "heist" if setup.level.startswith(f"{HEISTS}/") else "level"
        return Slot(slot_id, achievements.level_label(setup.level or f"{SETS[0]}/1"))
    profile = setup.options.get("profile", default_profile(setup.level))
    named = _IN_A_SET.fullmatch(setup.level or SETS[0])
    level_set, first = (named[1], int(named[2] or 1)) if named else (FILE_SET, 1)
    title = achievements.board_title((level_set, profile)) or level_set
    if first > 1:
        title = N_("{set}, from level {number}", set=title, number=first)
    return Slot(f"{'practice-' if first > 1 else ''}{profile}-{level_set}", title)


ENTRY = GameEntry(
    id="runner",
    rules_factory=RunnerRules,
    open_store=lambda setup: open_levels(setup.level, game_folder("runner")),
    new_bot=lambda: solution_bot(solution),
    env_adapter=RunnerEnvAdapter,
    goals=achievements.GOALS,
    scoring=Scoring(achievements.board_score, achievements.board_title),
    slot=slot,
    stage_result=achievements.stage_result,
    par=lambda key: par_of_key(key, game_folder("runner")),
    stage_tick_rate=lambda key: tick_rate_of(achievements.profile_of_key(key)),
    current_stage=lambda state: state.level,
    stage_title=achievements.level_label,
    stage_keys=level_names,
    demo=Setup("classic/8", {"profile": "modern"}),
    busiest=(Setup("classic/5", {"profile": "modern"}), 60),
    busiest_by_mode={"heists": (Setup("heists/38"), 60)},
)
