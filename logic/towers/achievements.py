"""Tower Defense's leaderboards and goals."""

from tilecade.logic.core.achievements import Goal, Standing
from tilecade.logic.core.events import Event
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.state import State


def board_name(field: Map, mode: str) -> str:
    return f"{field.title}{'' if field.shipped else ' (from a file)'}, {mode}"


def standing(state: State) -> Standing | None:
    return Standing(board_name(state.map, state.mode), state.score) if state.ranked else None


def _fair(state: State) -> bool:
    return state.ranked and state.map.shipped


def _cleared(event: Event, state: State, wave: int) -> bool:
    return event.kind == "wave-clear" and event["wave"] == wave and _fair(state)


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "unbreached",
        "Clear wave 10 without losing a life",
        lambda event, state: _cleared(event, state, 10) and state.leaks == 0,
    ),
    Goal(
        "fusion",
        "Fuse two towers in a siege",
        lambda event, state: event.kind == "fuse" and _fair(state),
    ),
    Goal("thirtieth-wave", "Clear wave 30", lambda event, state: _cleared(event, state, 30)),
)
