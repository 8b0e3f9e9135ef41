"""The chain of goals that teaches the game, the score, and the three lasting goals."""

from typing import NamedTuple

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.state import SEA_LEVEL, State
from tilecade.logic.sandbox.world_editor import WorldEditor

GOAL_POINTS = 1000


class ChainGoal(NamedTuple):
    text: Message
    # A word in braces stands for that action's button, and `{lake}` for directions to one.
    hint: Message
    # The item that pictures it.
    icon: str
    # It is done when this statistic has reached `times`.
    statistic: str
    times: int = 1


GOAL_CHAIN = (
    ChainGoal(N_("Fell a tree"), N_("Dig its trunk with {dig} or a click."), "log", "collect:log"),
    ChainGoal(
        N_("Set up a workbench"),
        N_(
            "In the bag ({bag}), craft planks and then a workbench. "
            "Place it with {place} or a click."
        ),
        "workbench",
        "place:workbench",
    ),
    ChainGoal(
        N_("Make a wooden pick"),
        N_("Stand near the workbench to craft it."),
        "wooden-pick",
        "craft:wooden-pick",
    ),
    ChainGoal(
        N_("Quarry stone"), N_("It lies a few tiles under the grass."), "stone", "dig:stone", 12
    ),
    ChainGoal(
        N_("Light a torch"),
        N_("Craft it from coal and planks. Nothing spawns in its light."),
        "torch",
        "place:torch",
    ),
    ChainGoal(
        N_("Build a furnace"),
        N_("Craft it at the workbench, and place it."),
        "furnace",
        "place:furnace",
    ),
    ChainGoal(
        N_("Smelt copper"),
        N_("Orange ore and coal, near the furnace."),
        "copper-bar",
        "craft:copper-bar",
    ),
    ChainGoal(
        N_("Light a lamp"),
        N_("Run wire from a generator to a lamp. {overlay} shows what is live."),
        "lamp",
        "lit",
    ),
    ChainGoal(
        N_("Smelt iron"),
        N_("The pale ore starts 25 below sea level, and needs a stone pick. Take ladders."),
        "iron-bar",
        "craft:iron-bar",
    ),
    ChainGoal(
        N_("Pump water"),
        N_("Power a pump with its back to a lake, and pipe it to an outlet. {lake}"),
        "pump",
        "start:pump",
    ),
    ChainGoal(
        N_("Turn a water wheel"),
        N_("Let water from an outlet fall through it."),
        "water-wheel",
        "start:water-wheel",
    ),
    ChainGoal(
        N_("Run an automatic mine"),
        N_("Drive a drill and a belt from a wheel or a motor. Carry the spoil to a chest."),
        "drill",
        "mined",
        5,
    ),
)


def advance_goals(world: WorldEditor) -> None:
    state = world.state
    if state.player.row - SEA_LEVEL > state.statistics.get("deepest", 0):
        state.statistics["deepest"] = state.player.row - SEA_LEVEL
    if state.goal < len(GOAL_CHAIN) and not state.creative:
        step = GOAL_CHAIN[state.goal]
        if state.statistics.get(step.statistic, 0) >= step.times:
            state.goal += 1
            world.emit(SandboxEvent.GOAL, state.player.cell, text=str(step.text))


def board_score(state: State) -> BoardScore | None:
    statistics = state.statistics
    points = (
        GOAL_POINTS * state.goal
        + 10 * statistics.get("deepest", 0)
        + 25 * statistics.get("kill", 0)
    )
    return None if state.creative else BoardScore(("survival",), points)


def board_title(board: BoardId) -> str | None:
    return N_("Survival") if board == ("survival",) else None


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "first-light",
        N_("Light an electric lamp in survival"),
        lambda event, state: event.kind == SandboxEvent.LIT and not state.creative,
    ),
    Goal(
        "automatic-mine",
        N_("Finish the chain of goals"),
        lambda event, state: state.goal == len(GOAL_CHAIN),
    ),
    Goal(
        "thousand-down",
        N_("Go 1,000 tiles deep in survival"),
        lambda event, state: state.statistics.get("deepest", 0) >= 1000 and not state.creative,
    ),
)
