"""Play level by level: what follows a level, and its solution."""

from functools import partial

from tilecade.levels.runner import wins
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.achievements import state_key
from tilecade.logic.runner.level import FILE_SET, HEISTS, Level, is_shipped, split_name
from tilecade.logic.runner.state import State
from tilecade.scenes.core.stages import SingleStage
from tilecade.scenes.runner.preferences import Preferences
from tilecade.scenes.runner.wording import level_title

# The classic set teaches up to here, and then a newcomer is led to the heists.
LAST_TEACHING_LEVEL = "classic/30"
# Longer than the rules' own celebration, so that the run ends and the ending is shown.
_WHOLE_ENDING_SECONDS = 60


def single_stage(state: State, level: Level, preferences: Preferences) -> SingleStage:
    name, following, label = state.level, None, N_("Next level")
    if name == LAST_TEACHING_LEVEL:
        following = wins.level_setup(f"{HEISTS}/1", preferences.profile(HEISTS))
        label = N_("On to the heists")
    elif level.next and split_name(name)[0] != FILE_SET:
        following = wins.level_setup(level.next, state.profile)
    return SingleStage(
        state_key(state),
        level_title(name, level),
        following,
        partial(wins.solution, name, level) if wins.has_solution(name, level) else None,
        wins.level_setup(name, wins.solution_profile(name, level, state.profile)),
        retry_action="give-up",
        celebration_seconds=_WHOLE_ENDING_SECONDS if ends_a_set(name, level) else 1.2,
        retries_at_once=True,
        next_label=label,
        leave_label=N_("Leave"),
    )


def ends_a_set(name: str, level: Level) -> bool:
    return is_shipped(name) and level.next is None
