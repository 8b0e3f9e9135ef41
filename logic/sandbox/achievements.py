"""The chain of goals that teaches the game, the score, and the lasting goals."""

from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.player.reach import within_reach
from tilecade.logic.sandbox.state import SEA_LEVEL, State
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import is_underground

GOAL_POINTS = 1000
PLACE_TICKS = 5
_BOARDS: dict[BoardId, str] = {("survival",): N_("Survival"), ("adventure",): N_("Adventure")}


class ChainGoal(NamedTuple):
    text: Message
    # A word in braces stands for that action's button, and `{lake}` for directions to one.
    hint: Message
    # The item that pictures it.
    icon: str
    # It is done when this statistic has reached `times`.
    statistic: str
    times: int = 1
    # A place to point the way to.
    site: Cell | None = None
    ending: bool = False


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
        N_("Drive a drill and a belt from a wheel or a motor. Carry the ore to a chest."),
        "drill",
        "mined",
        5,
    ),
)


@lru_cache(maxsize=4)
def goal_chain(registry: Registry) -> tuple[ChainGoal, ...]:
    """An adventure's goals are all in its catalogue. Other worlds begin with release 1's."""
    own = tuple(
        ChainGoal(
            N_(goal.text),
            N_(goal.hint),
            goal.icon,
            goal.statistic,
            goal.times,
            _middle_of(registry, goal.site),
            goal.ending,
        )
        for goal in registry.goals.values()
    )
    return own if registry.adventure else GOAL_CHAIN + own


def _middle_of(registry: Registry, site: str) -> Cell | None:
    ruin = registry.ruins.get(site)
    if not (ruin and ruin.at):
        return None
    return ruin.at[0] + len(ruin.rows[0]) // 2, ruin.at[1] + len(ruin.rows) // 2


def advance_goals(world: WorldEditor) -> None:
    state = world.state
    depth = state.player.row - SEA_LEVEL
    if depth > state.statistics.get("deepest", 0):
        state.statistics["deepest"] = depth
    if state.adventure and state.tick % PLACE_TICKS == 0:
        _note_place(world)
    chain = goal_chain(world.registry)
    if state.goal < len(chain) and not state.creative and _is_reached(state, chain[state.goal]):
        world.emit(SandboxEvent.GOAL, state.player.cell, text=str(chain[state.goal].text))
        state.goal += 1
    # The ending does not wait for goals that the player has passed by.
    may_end = state.adventure and not state.won
    if may_end and any(goal.ending and _is_reached(state, goal) for goal in chain):
        state.won = True
        world.emit(SandboxEvent.VICTORY, state.player.cell)


def _is_reached(state: State, goal: ChainGoal) -> bool:
    return state.statistics.get(goal.statistic, 0) >= goal.times


def _note_place(world: WorldEditor) -> None:
    state, player = world.state, world.state.player
    if player.lost_at and not player.dead and within_reach(player, player.lost_at):
        player.lost_at = None
    region = world.registry.region_at(player.row) if is_underground(state, player.cell) else ""
    # Only on firm ground, so that a jump at a border does not announce it again and again.
    if region != state.region and player.grounded:
        state.region = region
        if region:
            world.emit(SandboxEvent.REGION, player.cell, region)


def board_score(state: State) -> BoardScore | None:
    statistics = state.statistics
    points = (
        GOAL_POINTS * state.goal
        + 10 * statistics.get("deepest", 0)
        + 25 * statistics.get("kill", 0)
    )
    return (
        None
        if state.creative
        else BoardScore(("adventure" if state.adventure else "survival",), points)
    )


def board_title(board: BoardId) -> str | None:
    return _BOARDS.get(board)


GOALS: tuple[Goal[State], ...] = (
    Goal(
        "first-light",
        N_("Light an electric lamp, outside creative play"),
        lambda event, state: event.kind == SandboxEvent.LIT and not state.creative,
    ),
    Goal(
        "automatic-mine",
        N_("Finish the chain of goals"),
        lambda event, state: state.goal >= len(GOAL_CHAIN) and not state.adventure,
    ),
    Goal(
        "thousand-down",
        N_("Go 1,000 tiles deep in survival"),
        lambda event, state: state.statistics.get("deepest", 0) >= 1000 and not state.creative,
    ),
    Goal(
        "hold-the-gate",
        N_("Beat three raids in one adventure"),
        lambda event, state: state.raids_won >= 3 and state.adventure and not state.creative,
    ),
    Goal(
        "production-line",
        N_("Feed 500 things to machines by belt"),
        lambda event, state: state.statistics.get("belted", 0) >= 500 and not state.creative,
    ),
    Goal(
        "sunstone",
        N_("Start the great engine and forge the sunstone"),
        lambda event, state: state.won and not state.creative,
    ),
)
