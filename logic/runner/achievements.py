"""Vault Runner's scoreboards, level times and goals."""

from logic.core.achievements import Goal, Lap, Standing
from logic.core.events import Event
from logic.runner.state import Motion, State


def standing(state: State) -> Standing:
    set_name = state.level.rpartition("/")[0]
    return Standing(f"{set_name.capitalize()}, {state.profile}", state.score)


def lap(event: Event, state: State) -> Lap | None:
    return Lap(event["level"], event["ticks"]) if event.kind == "levelup" else None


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
    Goal("big-haul", "Score 50,000 in one run", lambda event, state: state.score >= 50_000),
)
