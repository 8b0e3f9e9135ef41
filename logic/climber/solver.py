"""Finds a route up a stage by trying short moves on the real rules.

The empty stage is explored first, to learn how far each position is from the target. That guides
a best-first search with the hazards on.
"""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec import structs

from tilecade.logic.climber import hammer
from tilecade.logic.climber.blocks import DRUM
from tilecade.logic.climber.rules import hold, play_tick
from tilecade.logic.climber.stage import set_up_board
from tilecade.logic.climber.state import Motion, Phase, Stage, State
from tilecade.logic.climber.units import tiles
from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.script import Script

MAX_EXPANSIONS = 4000
# As in weighted A*: over 1, the search is shorter and its solution may be slower.
HEURISTIC_WEIGHT = 2
WAIT_TICKS = 16
HAMMER_RANGE = tiles(5)

Commands = tuple[tuple[int, Command], ...]
# The hero's rounded position, and how they are moving.
Node = tuple[int, int, Motion]
Target = Callable[[State], bool]
KeepGoing = Callable[[], bool]


class Move(NamedTuple):
    """It is held for its ticks, and on until the hero is on a girder or a ladder again."""

    held: tuple[str, ...]
    ticks: int
    # Ticks added to its cost, so that a solution does not hop for no reason.
    penalty: int = 0


MOVES = (
    *(Move((direction,), 6) for direction in (LEFT, RIGHT)),
    *(Move((direction,), 10) for direction in (UP, DOWN)),
    Move((), WAIT_TICKS),
    *(Move(("jump", *direction), 2, 12) for direction in ((), (UP,), (LEFT,), (RIGHT,))),
)


def solve(stage: Stage, seed: int = 0, keep_going: KeepGoing = lambda: True) -> Script | None:
    """A script that fetches what hammers it can and reaches the top without dying."""
    state = State(seed, stage.number, stage, set_up_board(stage, seed), lives=1)
    commands: Commands = ()
    while state.board.hammers and (
        found := _search(state, partial(_fewer_hammers_than, len(state.board.hammers)), keep_going)
    ):
        state, commands = found[0], commands + found[1]
    found = _search(state, _cleared, keep_going)
    return Script(commands + found[1]) if found else None


def _fewer_hammers_than(count: int, state: State) -> bool:
    return len(state.board.hammers) < count and state.phase is Phase.PLAYING


def _cleared(state: State) -> bool:
    return state.phase is Phase.STAGE_CLEAR


def _search(start: State, target: Target, keep_going: KeepGoing) -> tuple[State, Commands] | None:
    distances, order = _distances_to_target(start, target, keep_going), itertools.count()
    queue: list[tuple[int, int, int, State, Commands]] = [(0, next(order), 0, start, ())]
    seen: defaultdict[Node, set[int]] = defaultdict(set)
    for _ in range(MAX_EXPANSIONS):
        if not (queue and keep_going()):
            break
        _, _, cost, state, commands = heappop(queue)
        for after, ticks, added in _successors(state):
            if target(after):
                return after, commands + added
            node, time_slot = _node(after), after.board.tick // WAIT_TICKS
            if after.phase is Phase.PLAYING and node in distances and time_slot not in seen[node]:
                seen[node].add(time_slot)
                estimate = cost + ticks + HEURISTIC_WEIGHT * distances[node]
                heappush(queue, (estimate, next(order), cost + ticks, after, commands + added))
    return None


def _distances_to_target(start: State, target: Target, keep_going: KeepGoing) -> dict[Node, int]:
    empty = codec.clone(start)
    rows = tuple(row.replace(DRUM, ".") for row in start.stage.rows)
    empty.stage = structs.replace(start.stage, rows=rows, bird_ticks=0)
    empty.board = structs.replace(empty.board, barrels=[], birds=[], flames=[])
    if empty.board.ape:
        empty.board.ape.throw_timer.start(0)  # it throws nothing, but is still in the way
    predecessors: defaultdict[Node, list[tuple[int, Node]]] = defaultdict(list)
    queue: list[tuple[int, Node]] = []
    frontier = deque([empty])
    while frontier and keep_going():
        state = frontier.popleft()
        state.board.tick = 0  # so that the bonus never runs out
        for after, ticks, _ in _successors(state):
            if target(after):
                heappush(queue, (ticks, _node(state)))
                continue
            if after.phase is not Phase.PLAYING:
                continue
            if _node(after) not in predecessors:
                frontier.append(after)
            predecessors[_node(after)].append((ticks, _node(state)))
    distances: dict[Node, int] = {}
    while queue:
        distance, node = heappop(queue)
        if node not in distances:
            distances[node] = distance
            for ticks, earlier in predecessors[node]:
                heappush(queue, (distance + ticks, earlier))
    return distances


def _node(state: State) -> Node:
    hero = state.board.hero
    return hero.x // tiles(0.4), hero.y // tiles(1 / 3), hero.motion


def _successors(state: State) -> Iterator[tuple[State, int, Commands]]:
    """For each move that the hero survives: the state after it, its cost and its commands."""
    for move in MOVES:
        after = codec.clone(state)
        commands = _play_move(after, move)
        if after.phase is not Phase.DYING:
            yield after, after.board.tick - state.board.tick + move.penalty, commands


def _play_move(state: State, move: Move) -> Commands:
    board, commands = state.board, []
    if _wants_hammer(state):
        hammer.start_swinging(state)
        commands.append((board.tick, command("hammer")))
    held, end_tick = move.held, board.tick + move.ticks
    while state.phase is Phase.PLAYING and (
        board.tick < end_tick or board.hero.motion in (Motion.AIR, Motion.PULLING_UP)
    ):
        if set(held) != set(state.held):
            hold(state, held)
            commands.append((board.tick, command("hold", *held)))
        play_tick(state)
        board.tick += 1
        held = tuple(word for word in held if word != "jump")
    return tuple(commands)


def _wants_hammer(state: State) -> bool:
    hero = state.board.hero
    return (state.hammers > 0 and not hero.hammer) and any(
        abs(barrel.x - hero.x) < HAMMER_RANGE and abs(barrel.y - hero.y) < tiles(1)
        for barrel in state.board.barrels
    )
