"""Vault Runner's scoreboards, level times and goals."""

from tilecade.logic.core.achievements import Goal, Lap, Standing
from tilecade.logic.core.codec import fingerprint
from tilecade.logic.core.events import Event
from tilecade.logic.runner.level import PACK_PREFIX, Rows, is_shipped, split_name
from tilecade.logic.runner.state import Motion, State


def standing(state: State) -> Standing:
    set_name = split_name(state.level)[0].replace(PACK_PREFIX, "pack ", 1)
    apart = ", with skips" if state.skipped else ""
    return Standing(f"{set_name.capitalize()}, {state.profile}{apart}", state.score)


def lap_name(level: str, rows: Rows) -> str:
    """A player's own level may be edited or moved, so its time goes with its layout."""
    return level if is_shipped(level) else f"layout/{fingerprint(' '.join(rows).encode())}"


def lap(event: Event, state: State) -> Lap | None:
    if event.kind != "levelup":
        return None
    return Lap(lap_name(state.level, state.layout), event["ticks"])


def _three_trapped(event: Event, state: State) -> bool:
    guards = state.board.guards
    return event.kind == "trap" and sum(guard.motion is Motion.TRAPPED for guard in guards) >= 3


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "tenth-vault",
        "Escape from classic level 10",
        lambda event, state: event.kind == "levelup" and state.level == "classic/10",
    ),
    Goal("three-trapped", "Have three guards in holes at once", _three_trapped),
    Goal(
        "big-haul",
        "Score 50,000 in one run",
        lambda event, state: state.score >= 50_000 and not state.skipped,
    ),
)
