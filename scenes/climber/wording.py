"""What the strip and the banners say."""

from typing import NamedTuple

from logic.climber.state import Cause, Stage, State
from logic.climber.units import TICK_RATE
from models.core.colours import Colour
from scenes.core.cabinet import Cabinet
from scenes.ui import theme
from scenes.ui.wording import clock

_DEATHS: dict[Cause | None, str] = {
    "barrel": "Bowled over",
    "bird": "Dive-bombed",
    "ape": "Too close",
    "fall": "Long way down",
    "time": "Out of time",
    "restart": "Starting again",
}


class Banner(NamedTuple):
    title: str
    lines: list[str]
    colour: Colour


def stage_name(stage: Stage) -> str:
    number = f"Stage {stage.number}" if stage.shipped else ""
    return "  ·  ".join(filter(None, (number, stage.title)))


def opening(state: State, cabinet: Cabinet) -> Banner:
    """The keys are given once, on the stage that a run begins with."""
    stage = state.stage
    keys = _keys(cabinet) if stage.number == state.first_stage else ""
    return Banner(stage.title or "Ready", [*filter(None, (stage.hint, keys))], theme.GOLD)


def cleared(state: State) -> Banner:
    line = f"Bonus {state.board.bonus:,}   ·   Time {clock(state.phase_began / TICK_RATE)}"
    return Banner("Stage clear", [line], theme.GOOD)


def died(state: State) -> Banner:
    left = {0: "No lives left", 1: "One life left"}.get(state.lives, f"{state.lives} lives left")
    return Banner(_DEATHS[state.died_of], [left], theme.BAD)


def _keys(cabinet: Cabinet) -> str:
    label = cabinet.label
    moves = "Stick" if cabinet.using_pad else " ".join(map(label, ("up", "left", "down", "right")))
    return f"{moves} to move   ·   {label('jump')} to jump   ·   {label('hammer')} to hammer"
