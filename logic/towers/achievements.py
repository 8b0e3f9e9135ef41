"""Tower Defense's leaderboards and goals."""

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.stages import StageResult, stage_key
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Map, own_title
from tilecade.logic.towers.stages import STAGE_COUNT, stage_name, stars_for
from tilecade.logic.towers.state import Campaign, State

_MODE_TITLES = {"classic": N_("classic"), "siege": N_("siege")}
_DIFFICULTIES = {"casual": N_("casual"), "normal": N_("normal"), "veteran": N_("veteran")}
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
        case "campaign", stage, difficulty if difficulty in _DIFFICULTIES:
            return N_(
                "Stage {stage}, {difficulty}", stage=stage, difficulty=_DIFFICULTIES[difficulty]
            )
        case "campaign", "file", title, difficulty if difficulty in _DIFFICULTIES:
            return _own_board_title(title, _DIFFICULTIES[difficulty])
        case mode, "file", title if mode in _MODE_TITLES:
            return _own_board_title(title, _MODE_TITLES[mode])
        case mode, name if mode in _MODE_TITLES and name in _MAP_TITLES:
            return N_("{map}, {mode}", map=_MAP_TITLES[name], mode=_MODE_TITLES[mode])
    return None


def _own_board_title(title: str, mode: str) -> str:
    return N_("{map} (from a file), {mode}", map=own_title(title), mode=mode)


def board_of(state: State) -> BoardId:
    if (campaign := state.campaign) is None:
        return board_id(state.map, state.mode)
    stage = [str(campaign.stage.number)] if campaign.stage.number else ["file", state.map.title]
    return "campaign", *stage, campaign.difficulty


def board_score(state: State) -> BoardScore | None:
    return BoardScore(board_of(state), state.score) if state.ranked else None


def result_key(campaign: Campaign) -> str:
    """A player's own stage goes by its title, and the map does not count its stars."""
    stage = campaign.stage
    name = stage_name(stage.number) if stage.number else f"file/{stage.map.title}"
    return stage_key(name, campaign.difficulty)


def stage_result(event: Event, state: State) -> StageResult | None:
    if event.kind != TowersEvent.VICTORY or not (state.campaign and state.ranked):
        return None
    return StageResult(result_key(state.campaign), state.tick, stars_for(state.lives))


def _counts_for_goals(state: State) -> bool:
    return state.ranked and state.map.shipped


def _stage_won(event: Event, state: State) -> int:
    """Its number, or 0."""
    won = event.kind == TowersEvent.VICTORY and state.ranked
    return state.campaign.stage.number if won and state.campaign else 0


def _cleared(event: Event, state: State, wave: int) -> bool:
    return (
        event.kind == TowersEvent.WAVE_CLEAR and event["wave"] == wave and _counts_for_goals(state)
    )


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "unbreached",
        N_("Clear 10 endless waves without losing a life"),
        lambda event, state: _cleared(event, state, 10) and state.leaks == 0,
    ),
    Goal(
        "fusion",
        N_("Fuse two towers in a siege"),
        lambda event, state: event.kind == TowersEvent.FUSE and _counts_for_goals(state),
    ),
    Goal("thirtieth-wave", N_("Clear wave 30"), lambda event, state: _cleared(event, state, 30)),
    Goal(
        "flawless-veteran",
        N_("Win a stage on veteran without losing a life"),
        lambda event, state: (
            _stage_won(event, state) > 0 and not state.leaks and board_of(state)[-1] == "veteran"
        ),
    ),
    Goal(
        "realm-saved",
        N_("Win the last stage of the campaign"),
        lambda event, state: _stage_won(event, state) == STAGE_COUNT,
    ),
)
