"""What the strip and the banners say."""

from tilecade.logic.climber.state import Cause, Stage, State
from tilecade.logic.climber.units import TICK_RATE
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_time
from tilecade.scenes.ui.hud import Banner

_DEATHS: dict[Cause | None, str] = {
    "barrel": "Bowled over",
    "bird": "Dive-bombed",
    "ape": "Too close",
    "fall": "Long way down",
    "time": "Out of time",
    "restart": "Starting again",
}


def stage_name(stage: Stage) -> str:
    number = f"Stage {stage.number}" if stage.shipped else ""
    return "  ·  ".join(filter(None, (number, stage.title)))


def opening(state: State, services: Services) -> Banner:
    """The keys are given once, on the stage that a run begins with."""
    stage = state.stage
    keys = _keys(services) if stage.number == state.first_stage else ""
    return Banner(stage.title or "Ready", [*filter(None, (stage.hint, keys))], theme.GOLD)


def cleared(state: State) -> Banner:
    line = dotted(
        f"Bonus {state.board.bonus:,}", f"Time {format_time(state.phase_began / TICK_RATE)}"
    )
    return Banner("Stage clear", [line], theme.GOOD)


def died(state: State) -> Banner:
    left = {0: "No lives left", 1: "One life left"}.get(state.lives, f"{state.lives} lives left")
    return Banner(_DEATHS[state.died_of], [left], theme.BAD)


def _keys(services: Services) -> str:
    label = services.bindings.label
    moves = services.bindings.steering()
    return dotted(f"{moves} to move", f"{label('jump')} to jump", f"{label('hammer')} to hammer")
