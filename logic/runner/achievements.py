"""Vault Runner's scoreboards, level times and goals."""

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.codec import fingerprint
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.stages import StageResult, stage_key, stage_of
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.level import (
    FILE_SET,
    HEISTS,
    PACK_PREFIX,
    Rows,
    default_profile,
    is_shipped,
    same_pace,
    split_name,
)
from tilecade.logic.runner.state import Motion, Profile, State

LAYOUT_PREFIX = "layout/"

SET_TITLES = {
    "classic": N_("Classic"),
    "championship": N_("Championship"),
    HEISTS: N_("Heists"),
    FILE_SET: N_("File"),
    "draft": N_("Draft"),
}
_PROFILE_TITLES = {"strict": N_("strict"), "modern": N_("modern"), "exact": N_("exact")}


def board_score(state: State) -> BoardScore | None:
    if state.single:
        return None
    board = split_name(state.level)[0].lower(), state.profile
    return BoardScore((*board, "skips") if state.skipped else board, state.score)


def board_title(board: BoardId) -> str | None:
    match board:
        case level_set, profile, *skips if profile in _PROFILE_TITLES:
            pack = N_("Pack {name}", name=level_set.removeprefix(PACK_PREFIX))
            names = {"set": SET_TITLES.get(level_set, pack), "rules": _PROFILE_TITLES[profile]}
            if skips:
                return N_("{set}, {rules}, with skips", **names)
            return N_("{set}, {rules}", **names)
    return None


def level_time_key(level: str, rows: Rows, profile: Profile = "strict") -> str:
    """A player's own level may be edited or moved, so its time goes with its layout."""
    return stage_key(level if is_shipped(level) else layout_key(rows), time_variant(level, profile))


def layout_key(rows: Rows) -> str:
    return LAYOUT_PREFIX + fingerprint(" ".join(rows).encode())


def time_variant(level: str, profile: Profile) -> str:
    """Times at another pace than the level's own are kept apart."""
    if same_pace(profile, default_profile(level)):
        return ""
    return "exact" if profile == "exact" else "strict"


def profile_of_key(key: str) -> Profile:
    """A profile at whose pace the key's times were set."""
    stage = stage_of(key)
    if stage == key:
        return default_profile(stage)
    return "exact" if key == stage_key(stage, "exact") else "strict"


def state_key(state: State) -> str:
    return level_time_key(state.level, state.layout, state.profile)


def stage_result(event: Event, state: State) -> StageResult | None:
    """Any win earns bronze, even in a level that has no par."""
    won = event.kind == RunnerEvent.LEVELUP
    return StageResult(state_key(state), event["ticks"], medals=1) if won else None


def level_label(name: str) -> str:
    """Such as "Classic 7". It is given names from files too, so it must not raise."""
    level_set, _, number = name.rpartition("/")
    title = SET_TITLES.get(level_set, level_set.removeprefix(PACK_PREFIX))
    return N_("{set} {number}", set=title, number=number)


def _three_trapped(event: Event, state: State) -> bool:
    guards = state.board.guards
    return (
        event.kind == RunnerEvent.TRAP
        and sum(guard.motion is Motion.TRAPPED for guard in guards) >= 3
    )


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "tenth-vault",
        N_("Escape from classic level 10"),
        lambda event, state: event.kind == RunnerEvent.LEVELUP and state.level == "classic/10",
    ),
    Goal("three-trapped", N_("Have three guards in holes at once"), _three_trapped),
    Goal(
        "big-haul",
        N_("Score 50,000 in one run"),
        lambda event, state: state.score >= 50_000 and not state.skipped,
    ),
)
