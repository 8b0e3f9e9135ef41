"""Barrel Climb's scoreboards, stage times and goals."""

from tilecade.logic.climber.state import State
from tilecade.logic.core.achievements import Goal, Lap, Standing
from tilecade.logic.core.events import Event


def standing(state: State) -> Standing | None:
    board = "Whole climb" if state.first_stage == 1 else f"From stage {state.first_stage}"
    return Standing(board, state.score) if state.stage.shipped else None


def lap_name(stage_number: int) -> str:
    return f"Stage {stage_number}"


def lap(event: Event, state: State) -> Lap | None:
    cleared = event.kind == "stage-clear" and state.stage.shipped
    return Lap(lap_name(event["stage"]), event["ticks"]) if cleared else None


def _rescued(event: Event, state: State) -> bool:
    return event.kind == "victory" and state.stage.shipped and state.first_stage == 1


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "double-hurdle",
        "Clear two barrels in one jump",
        lambda event, state: event.kind == "hurdle" and event["barrels"] >= 2,
    ),
    Goal(
        "bird-strike",
        "Knock a bird out of the air",
        lambda event, state: event.kind == "smash" and event["what"] == "bird",
    ),
    Goal("rescue", "Climb all five stages in one run", _rescued),
)
