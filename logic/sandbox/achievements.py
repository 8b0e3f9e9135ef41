"""The chain of goals that teaches the game, the score, and the three lasting goals."""

from typing import NamedTuple

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.state import SEA, State

GOAL_POINTS = 1000


class Step(NamedTuple):
    text: str
    # A word in braces stands for that action's button, and `{lake}` for the way to one.
    hint: str
    # The item that pictures it.
    icon: str
    # It is done when the state's tally of this has reached `times`.
    tally: str
    times: int = 1


CHAIN = (
    Step("Fell a tree", "Dig its trunk with {dig} or a click.", "log", "collect:log"),
    Step(
        "Set up a workbench",
        "In the bag ({bag}), craft planks and then a workbench. Place it with {place} or a click.",
        "workbench",
        "place:workbench",
    ),
    Step(
        "Make a wooden pick",
        "Stand near the workbench to craft it.",
        "wooden-pick",
        "craft:wooden-pick",
    ),
    Step("Quarry stone", "It lies a few tiles under the grass.", "stone", "dig:stone", 12),
    Step(
        "Light a torch",
        "Craft it from coal and planks. Nothing spawns in its light.",
        "torch",
        "place:torch",
    ),
    Step("Build a furnace", "Craft it at the workbench, and place it.", "furnace", "place:furnace"),
    Step(
        "Smelt copper",
        "Orange ore and coal, near the furnace.",
        "copper-bar",
        "craft:copper-bar",
    ),
    Step(
        "Light a lamp",
        "Run wire from a generator to a lamp. {overlay} shows what is live.",
        "lamp",
        "lit",
    ),
    Step(
        "Smelt iron",
        "The pale ore starts 25 below sea level, and needs a stone pick. Take ladders.",
        "iron-bar",
        "craft:iron-bar",
    ),
    Step(
        "Pump water",
        "Power a pump with its back to a lake, and pipe it to an outlet. {lake}",
        "pump",
        "start:pump",
    ),
    Step(
        "Turn a water wheel",
        "Let water from an outlet fall through it.",
        "water-wheel",
        "start:water-wheel",
    ),
    Step(
        "Run an automatic mine",
        "Drive a drill and a belt from a wheel or a motor. Carry the spoil to a chest.",
        "drill",
        "mined",
        5,
    ),
)


def follow_chain(land: Land) -> None:
    state = land.state
    if state.player.row - SEA > state.tally.get("deepest", 0):
        state.tally["deepest"] = state.player.row - SEA
    if state.goal < len(CHAIN) and not state.creative:
        step = CHAIN[state.goal]
        if state.tally.get(step.tally, 0) >= step.times:
            state.goal += 1
            land.tell("goal", state.player.cell, text=step.text)


def board_score(state: State) -> BoardScore | None:
    tally = state.tally
    points = GOAL_POINTS * state.goal + 10 * tally.get("deepest", 0) + 25 * tally.get("kill", 0)
    return None if state.creative else BoardScore(("survival",), points)


def board_title(board: BoardId) -> str | None:
    return N_("Survival") if board == ("survival",) else None


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "first-light",
        N_("Light an electric lamp in survival"),
        lambda event, state: event.kind == "lit" and not state.creative,
    ),
    Goal(
        "automatic-mine",
        N_("Finish the chain of goals"),
        lambda event, state: state.goal == len(CHAIN),
    ),
    Goal(
        "thousand-down",
        N_("Go 1,000 tiles deep in survival"),
        lambda event, state: state.tally.get("deepest", 0) >= 1000 and not state.creative,
    ),
)
