"""Finds a way up a stage by trying short moves on the real rules.

The empty stage is explored first, to learn how far each place is from the target. That guides a
best-first search with the hazards on.
"""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec import structs

from tilecade.logic.climber import hammer
from tilecade.logic.climber.rules import hold, play_tick
from tilecade.logic.climber.stage import set_up_board
from tilecade.logic.climber.state import Motion, Phase, Stage, State
from tilecade.logic.climber.units import tiles
from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.script import Script

MAX_TRIES = 4000
# How much more a tick still to go counts than a tick spent. Over 1 trades speed for less search.
HASTE = 2
WAIT_TICKS = 16
HAMMER_RANGE = tiles(5)

Lines = tuple[tuple[int, Command], ...]
Place = tuple[int, int, Motion]
Target = Callable[[State], bool]


class Move(NamedTuple):
    """It is held for its ticks, and on until the hero is on a girder or a ladder again."""

    held: tuple[str, ...]
    ticks: int
    # Ticks added to its cost, so that a solution does not hop for no reason.
    fuss: int = 0


MOVES = (
    *(Move((way,), 6) for way in ("left", "right")),
    *(Move((way,), 10) for way in ("up", "down")),
    Move((), WAIT_TICKS),
    *(Move(("jump", *way), 2, 12) for way in ((), ("up",), ("left",), ("right",))),
)


def solve(stage: Stage, seed: int = 0) -> Script | None:
    """A script that fetches what hammers it can and reaches the top without dying."""
    state = State(seed, stage.number, stage, set_up_board(stage, seed), lives=1)
    lines: Lines = ()
    while state.board.hammers and (
        found := _search(state, partial(_fewer_hammers_than, len(state.board.hammers)))
    ):
        state, lines = found[0], lines + found[1]
    found = _search(state, _cleared)
    return Script(lines + found[1]) if found else None


def _fewer_hammers_than(count: int, state: State) -> bool:
    return len(state.board.hammers) < count and state.phase is Phase.PLAYING


def _cleared(state: State) -> bool:
    return state.phase is Phase.STAGE_CLEAR


def _search(start: State, target: Target) -> tuple[State, Lines] | None:
    to_go, order = _ticks_to_go(start, target), itertools.count()
    queue: list[tuple[int, int, int, State, Lines]] = [(0, next(order), 0, start, ())]
    seen: defaultdict[Place, set[int]] = defaultdict(set)
    for _ in range(MAX_TRIES):
        if not queue:
            break
        _, _, cost, state, lines = heappop(queue)
        for after, ticks, more in _outcomes(state):
            if target(after):
                return after, lines + more
            place, moment = _place(after), after.board.tick // WAIT_TICKS
            if after.phase is Phase.PLAYING and place in to_go and moment not in seen[place]:
                seen[place].add(moment)
                guess = cost + ticks + HASTE * to_go[place]
                heappush(queue, (guess, next(order), cost + ticks, after, lines + more))
    return None


def _ticks_to_go(start: State, target: Target) -> dict[Place, int]:
    empty = codec.clone(start)
    empty.stage = structs.replace(start.stage, bird_ticks=0)
    empty.board = structs.replace(empty.board, barrels=[], birds=[])
    if empty.board.ape:
        empty.board.ape.wait.start(0)  # it throws nothing, but is still in the way
    ways_in: defaultdict[Place, list[tuple[int, Place]]] = defaultdict(list)
    queue: list[tuple[int, Place]] = []
    waiting = deque([empty])
    while waiting:
        state = waiting.popleft()
        state.board.tick = 0  # so that the bonus never runs out
        for after, ticks, _ in _outcomes(state):
            if target(after):
                heappush(queue, (ticks, _place(state)))
                continue
            if after.phase is not Phase.PLAYING:
                continue
            if _place(after) not in ways_in:
                waiting.append(after)
            ways_in[_place(after)].append((ticks, _place(state)))
    to_go: dict[Place, int] = {}
    while queue:
        so_far, place = heappop(queue)
        if place not in to_go:
            to_go[place] = so_far
            for ticks, earlier in ways_in[place]:
                heappush(queue, (so_far + ticks, earlier))
    return to_go


def _place(state: State) -> Place:
    hero = state.board.hero
    return hero.x // tiles(0.4), hero.y // tiles(1 / 3), hero.motion


def _outcomes(state: State) -> Iterator[tuple[State, int, Lines]]:
    """For each move that the hero survives: the state after it, its cost and its commands."""
    for move in MOVES:
        after = codec.clone(state)
        lines = _make(after, move)
        if after.phase is not Phase.DYING:
            yield after, after.board.tick - state.board.tick + move.fuss, lines


def _make(state: State, move: Move) -> Lines:
    board, lines = state.board, []
    if _wants_hammer(state):
        hammer.take_out(state)
        lines.append((board.tick, command("hammer")))
    held, ends = move.held, board.tick + move.ticks
    while state.phase is Phase.PLAYING and (
        board.tick < ends or board.hero.motion in (Motion.AIR, Motion.PULLING_UP)
    ):
        if set(held) != set(state.held):
            hold(state, held)
            lines.append((board.tick, command("hold", *held)))
        play_tick(state)
        board.tick += 1
        held = tuple(word for word in held if word != "jump")
    return tuple(lines)


def _wants_hammer(state: State) -> bool:
    hero = state.board.hero
    return (state.hammers > 0 and not hero.hammer) and any(
        abs(barrel.x - hero.x) < HAMMER_RANGE and abs(barrel.y - hero.y) < tiles(1)
        for barrel in state.board.barrels
    )
