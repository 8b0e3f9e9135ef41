"""Tower Defense's leaderboards and goals."""

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.state import State

_MODE_TITLES = {"classic": N_("classic"), "siege": N_("siege")}
_MAP_TITLES = {
    "meadow": N_("Meadow"),
    "orchard": N_("Orchard"),
    "dunes": N_("Dunes"),
    "frostgate": N_("Frostgate"),
    "fen": N_("Fen"),
    "caldera": N_("Caldera"),
}


def board_id(game_map: Map, mode: str) -> BoardId:
    return (mode, game_map.title.lower()) if game_map.shipped else (mode, "file", game_map.title)


def board_title(board: BoardId) -> str | None:
    match board:
        case mode, "file", title if mode in _MODE_TITLES:
            return N_("{map} (from a file), {mode}", map=title, mode=_MODE_TITLES[mode])
        case mode, name if mode in _MODE_TITLES and name in _MAP_TITLES:
            return N_("{map}, {mode}", map=_MAP_TITLES[name], mode=_MODE_TITLES[mode])
    return None


def board_score(state: State) -> BoardScore | None:
    return BoardScore(board_id(state.map, state.mode), state.score) if state.ranked else None


def _counts_for_goals(state: State) -> bool:
    return state.ranked and state.map.shipped


def _cleared(event: Event, state: State, wave: int) -> bool:
    return (
        event.kind == TowersEvent.WAVE_CLEAR and event["wave"] == wave and _counts_for_goals(state)
    )


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "unbreached",
        N_("Clear wave 10 without losing a life"),
        lambda event, state: _cleared(event, state, 10) and state.leaks == 0,
    ),
    Goal(
        "fusion",
        N_("Fuse two towers in a siege"),
        lambda event, state: event.kind == TowersEvent.FUSE and _counts_for_goals(state),
    ),
    Goal("thirtieth-wave", N_("Clear wave 30"), lambda event, state: _cleared(event, state, 30)),
)
