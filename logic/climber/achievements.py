"""Barrel Climb's scoreboards, stage times and goals."""

from functools import partial

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.parts.pickups import TOOLS, tools_taken
from tilecade.logic.climber.state import Phase, Series, Stage, State
from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.stages import StageResult

SKYLINE_STAGES = 20


def board_score(state: State) -> BoardScore | None:
    """A Skyline stage is ranked only once it is cleared, since it cannot be lost."""
    stage = state.stage
    if not stage.shipped or (stage.free_retries and state.phase is not Phase.VICTORY):
        return None
    return BoardScore((stage.series, str(state.first_stage)), state.score)


def board_title(board: BoardId) -> str | None:
    match board:
        case "arcade", "1":
            return N_("Whole climb")
        case "arcade", first:
            return N_("From stage {number}", number=first)
        case "loop", "1":
            return N_("Second loop")
        case "loop", first:
            return N_("Second loop from stage {number}", number=first)
        case "skyline", number:
            return N_("Skyline {number}", number=number)
    return None


def level_time_key(stage_number: int, series: Series = "arcade") -> str:
    return f"{series}/{stage_number}"


def key_of(stage: Stage) -> str:
    return level_time_key(stage.number, stage.series)


def stage_result(event: Event, state: State) -> StageResult | None:
    cleared = event.kind == ClimberEvent.STAGE_CLEAR and state.stage.shipped
    if not cleared:
        return None
    return StageResult(key_of(state.stage), event["ticks"], collected=tools_taken(state))


def _rescued(series: Series, event: Event, state: State) -> bool:
    whole = state.stage.shipped and state.stage.series == series and state.first_stage == 1
    return event.kind == ClimberEvent.VICTORY and whole


def _cleared_skyline(event: Event, state: State) -> bool:
    return event.kind == ClimberEvent.STAGE_CLEAR and state.stage.series == "skyline"


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "double-hurdle",
        N_("Clear two barrels in one jump"),
        lambda event, state: event.kind == ClimberEvent.HURDLE and event["barrels"] >= 2,
    ),
    Goal(
        "bird-strike",
        N_("Knock a bird out of the air"),
        lambda event, state: event.kind == ClimberEvent.SMASH and event["what"] == "bird",
    ),
    Goal("rescue", N_("Climb all five stages in one run"), partial(_rescued, "arcade")),
    Goal("second-loop", N_("Climb the whole second loop in one run"), partial(_rescued, "loop")),
    Goal(
        "full-toolbox",
        N_("Clear a Skyline stage with all three tools"),
        lambda event, state: _cleared_skyline(event, state) and tools_taken(state) == TOOLS,
    ),
    Goal(
        "untouched",
        N_("Beat the ape without a mishap"),
        lambda event, state: (
            _cleared_skyline(event, state) and state.stage.fight != "none" and not state.deaths
        ),
    ),
    Goal(
        "topped-out",
        N_("Clear the last stage of Skyline"),
        lambda event, state: _cleared_skyline(event, state) and event["stage"] == SKYLINE_STAGES,
    ),
)
