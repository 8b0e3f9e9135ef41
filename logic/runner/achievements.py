"""Vault Runner's scoreboards, level times and goals."""

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.codec import fingerprint
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.stages import StageResult
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.level import FILE_SET, HEISTS, PACK_PREFIX, Rows, is_shipped, split_name
from tilecade.logic.runner.state import Motion, State

SET_TITLES = {
    "classic": N_("Classic"),
    "championship": N_("Championship"),
    HEISTS: N_("Heists"),
    FILE_SET: N_("File"),
    "draft": N_("Draft"),
}
_PROFILE_TITLES = {"strict": N_("strict"), "modern": N_("modern"), "exact": N_("exact")}


def board_score(state: State) -> BoardScore:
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


def level_time_key(level: str, rows: Rows) -> str:
    """A player's own level may be edited or moved, so its time goes with its layout."""
    return level if is_shipped(level) else f"layout/{fingerprint(' '.join(rows).encode())}"


def stage_result(event: Event, state: State) -> StageResult | None:
    if event.kind != RunnerEvent.LEVELUP:
        return None
    return StageResult(level_time_key(state.level, state.layout), event["ticks"])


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
