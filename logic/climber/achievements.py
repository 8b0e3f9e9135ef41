"""Barrel Climb's scoreboards, stage times and goals."""

from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.state import State
from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.stages import StageResult


def board_score(state: State) -> BoardScore | None:
    board = "arcade", str(state.first_stage)
    return BoardScore(board, state.score) if state.stage.shipped else None


def board_title(board: BoardId) -> str | None:
    match board:
        case "arcade", "1":
            return N_("Whole climb")
        case "arcade", first:
            return N_("From stage {number}", number=first)
    return None


def level_time_key(stage_number: int) -> str:
    return f"arcade/{stage_number}"


def stage_result(event: Event, state: State) -> StageResult | None:
    cleared = event.kind == ClimberEvent.STAGE_CLEAR and state.stage.shipped
    return StageResult(level_time_key(event["stage"]), event["ticks"]) if cleared else None


def _rescued(event: Event, state: State) -> bool:
    return event.kind == ClimberEvent.VICTORY and state.stage.shipped and state.first_stage == 1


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
    Goal("rescue", N_("Climb all five stages in one run"), _rescued),
)
