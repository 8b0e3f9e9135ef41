import re

from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.storage.home import game_folder
from tilecade.levels.runner.shipped import SETS, level_names, par_ticks, solution
from tilecade.levels.runner.stores import open_levels
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner import achievements
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.level import FILE_SET, PACK_PREFIX
from tilecade.logic.runner.rules import RunnerRules

_IN_A_SET = re.compile(rf"({'|'.join(SETS)}|{PACK_PREFIX}[^/]+)(?:/([0-9]{{1,6}}))?")


def slot(setup: Setup) -> Slot:
    """One for each set and profile, and another for practice from a later level of each."""
    profile = setup.options.get("profile", "strict")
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
    goals=achievements.GOALS,
    board_score=achievements.board_score,
    board_title=achievements.board_title,
    slot=slot,
    stage_result=achievements.stage_result,
    par=par_ticks,
    stage_tick_rate=lambda key: RunnerRules.tick_rate,
    stage_keys=level_names,
    demo=Setup("classic/8", {"profile": "modern"}),
    busiest=(Setup("classic/5", {"profile": "modern"}), 60),
)
