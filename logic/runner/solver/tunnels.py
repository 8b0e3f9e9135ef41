"""Routes that need several holes open at once: shafts, staircases and ways back out of pits."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from tilecade.logic.core.entities import TILE
from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.graph import RouteGraph
from tilecade.logic.runner.solver.terrain import SIDES, WALKS, Move, Node, Route, Terrain

# Ways to the same end that are kept, in case a guard spoils the best one.
ALTERNATIVES = 3
DEEPEST_SHAFT = 8


class TunnelLimits(NamedTuple):
    """How elaborate a tunnel may be."""

    digs: int
    # How far a hole may be from the others. The player may stray one cell further.
    spread: int
    # The most positions to try from one region.
    positions: int


class _DigState(NamedTuple):
    time: int
    node: Node
    route: Route
    holes: tuple[Node, ...]
    closing: tuple[int, ...]
    digs: int
    # Gold collected outside the starting region.
    new_gold: frozenset[Node]

    @classmethod
    def at(cls, node: Node) -> "_DigState":
        return cls(0, node, Route(node, (), ()), (), (), 0, frozenset())


def shafts(graph: RouteGraph, region: int, budget: TimeBudget) -> Iterator[Route]:
    """The standard shaft: a row of holes, then a shorter row from inside it, and so on."""
    terrain = graph.terrain
    outside_gold = terrain.gold - graph.region_nodes[region]
    for node, side in product(graph.regions[region], (0, 1)):
        budget.check()
        for width in range(2, DEEPEST_SHAFT + 1):
            state = _follow(graph, _DigState.at(node), _shaft_moves(width, side), outside_gold)
            if state and (graph.region[state.node] != region or state.new_gold):
                yield state.route
                break


def _shaft_moves(width: int, side: int) -> Iterator[Move]:
    for holes in range(width, 0, -1):
        (_, dig, forward), (_, _, back) = SIDES[side], SIDES[1 - side]
        yield from ([back, dig] * holes)[holes == width :]
        yield forward
        side = 1 - side


def _follow(
    graph: RouteGraph, state: _DigState, moves: Iterable[Move], outside_gold: frozenset[Node]
) -> _DigState | None:
    """Make the moves until one drops into the open. None if one cannot be made."""
    row = state.node // graph.terrain.stride
    for move in moves:
        options = _walks if move in WALKS else _digs
        ahead = [
            d for d in options(graph.terrain, state, outside_gold) if d.route.moves[-1] is move
        ]
        if not ahead:
            break
        [state] = ahead
        if state.node in graph.region and state.node // graph.terrain.stride != row:
            return state
    return None


def tunnels(
    limits: TunnelLimits, graph: RouteGraph, region: int, budget: TimeBudget
) -> Iterator[Route]:
    """The quickest ways from a region to each other region, and to the gold on the way."""
    terrain = graph.terrain
    outside_gold = terrain.gold - graph.region_nodes[region]
    near, in_reach = (_square(limits.spread + more, terrain.stride) for more in (0, 1))
    queue = [_DigState.at(node) for node in graph.regions[region]]
    seen: set[tuple[Node, frozenset[Node], frozenset[Node]]] = set()
    found: Counter[tuple[int, frozenset[Node]]] = Counter()
    starts = set()
    while queue and len(seen) < limits.positions:
        budget.check()
        state = heappop(queue)
        # Holes above the player's row seldom matter, and forgetting them merges many positions.
        row_start = state.node - state.node % terrain.stride
        key = state.node, state.new_gold, frozenset(h for h in state.holes if h >= row_start)
        if key in seen:
            continue
        seen.add(key)
        end = graph.region.get(state.node)
        if end is not None and (end != region or state.new_gold) and state.digs:
            outcome = end, state.new_gold
            if found[outcome] < ALTERNATIVES and (outcome, state.route.start) not in starts:
                found[outcome] += 1
                starts.add((outcome, state.route.start))
                yield state.route
        if state.digs < limits.digs:
            for dug in _digs(terrain, state, outside_gold):
                if not state.holes or any(hole - dug.holes[-1] in near for hole in state.holes):
                    heappush(queue, dug)
        if any(hole - state.node in in_reach for hole in state.holes):
            for walked in _walks(terrain, state, outside_gold):
                heappush(queue, walked)


def _square(reach: int, stride: int) -> frozenset[int]:
    span = range(-reach, reach + 1)
    return frozenset(down * stride + across for down in span for across in span)


def _digs(terrain: Terrain, state: _DigState, outside_gold: frozenset[Node]) -> Iterator[_DigState]:
    time, node, route, holes, closing, digs, new_gold = state
    for side, dig, _ in SIDES:
        target = node + side + terrain.stride
        under_gold = node + side in outside_gold and node + side not in new_gold
        if under_gold or not terrain.can_dig(target, holes):
            continue
        # A hole in a plain floor is only of use as the last of a shaft.
        if node + side in holes or target in terrain.tunnel_candidates:
            yield _DigState(
                time + terrain.pace.dig_time,
                node,
                _extended(route, dig, ()),
                (*holes, target),
                (*closing, time + terrain.pace.hole_life),
                digs + 1,
                new_gold,
            )


def _walks(
    terrain: Terrain, state: _DigState, outside_gold: frozenset[Node]
) -> Iterator[_DigState]:
    time, node, route, holes, closing, digs, new_gold = state
    for move, path in terrain.walks(node, holes):
        arrival = time + len(path) * TILE
        closed = bisect_right(closing, arrival)
        if not closed or set(holes[:closed]).isdisjoint((node, *path)):
            yield _DigState(
                arrival,
                path[-1],
                _extended(route, move, path),
                holes[closed:],
                closing[closed:],
                digs,
                new_gold
                if outside_gold.isdisjoint(path)
                else new_gold | outside_gold.intersection(path),
            )


def _extended(route: Route, move: Move, path: tuple[Node, ...]) -> Route:
    return Route(route.start, (*route.moves, move), route.path + path)
