"""Maps a level, trying ever more elaborate tunnels until all its gold and its exit are in reach."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.exits import exit_cells
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.graph import EXIT, RouteGraph
from tilecade.logic.runner.solver.terrain import Node, Route, Terrain
from tilecade.logic.runner.solver.tunnels import TunnelLimits, shafts, tunnels
from tilecade.logic.runner.state import Profile

TunnelMethod = Callable[[RouteGraph, int, TimeBudget], Iterable[Route]]

# Cheapest first. Each is tried only if those before it leave something out of reach.
METHODS: tuple[TunnelMethod, ...] = (
    shafts,
    partial(tunnels, TunnelLimits(digs=3, spread=1, positions=8_000)),
    partial(tunnels, TunnelLimits(digs=6, spread=1, positions=20_000)),
    partial(tunnels, TunnelLimits(digs=21, spread=1, positions=50_000)),
    partial(tunnels, TunnelLimits(digs=10, spread=2, positions=50_000)),
)


@dataclass(frozen=True)
class LevelAnalysis:
    before_exit: RouteGraph
    after_exit: RouteGraph
    #: Where the player can reach the top from, once the exit is open.
    can_escape_from: Collection[Node]
    #: What the best path from the start leaves out: gold, or EXIT. Only guards can bring it.
    missed: frozenset[Node]


def analyse(
    rows: Rows, profile: Profile, budget: TimeBudget, methods: Iterable[TunnelMethod] = METHODS
) -> LevelAnalysis:
    exits = exit_cells(rows, find(rows, PLAYER_LETTER)[0], profile)
    before = RouteGraph.simple(Terrain(rows, profile), budget)
    after = RouteGraph.simple(Terrain(rows, profile, exits), budget)
    for method in methods:
        before = _add_tunnels(before, method, budget, partial(_assess, after=after))
        if _needs_better_exit(_assess(before, after)):
            after = _add_tunnels(after, method, budget, partial(_assess, before))
    return _assess(before, after)


def _assess(before: RouteGraph, after: RouteGraph) -> LevelAnalysis:
    terrain = before.terrain
    can_escape_from = after.leading_to(filter(terrain.on_top_row, after.routes_from))
    landing = terrain.fall(terrain.start)
    collected = before.collectable(terrain.gold, can_escape_from)[before.region[landing[-1]]]
    return LevelAnalysis(
        before, after, can_escape_from, (terrain.gold | {EXIT}) - collected - set(landing)
    )


def _needs_better_exit(found: LevelAnalysis) -> bool:
    """Whether a better way to the exit could help."""
    graph = found.before_exit
    return EXIT in found.missed or any(
        node in found.missed and node not in found.can_escape_from for node in graph.routes_from
    )


def _add_tunnels(
    graph: RouteGraph,
    method: TunnelMethod,
    budget: TimeBudget,
    assess: Callable[[RouteGraph], LevelAnalysis],
) -> RouteGraph:
    """Add tunnels from each region that the player can get to, until nothing is missed."""
    dug: set[Node] = set()
    while assess(graph).missed:
        region = next((r for r in _reachable(graph) if dug.isdisjoint(graph.regions[r])), None)
        if region is None:
            break
        dug.update(graph.regions[region])
        if added := set(method(graph, region, budget)).difference(graph.routes):
            graph = RouteGraph(graph.terrain, [*graph.routes, *sorted(added)], budget)
    return graph


def _reachable(graph: RouteGraph) -> Iterator[int]:
    terrain = graph.terrain
    reached = {graph.region[terrain.fall(terrain.start)[-1]]}
    for region in reversed(range(len(graph.regions))):
        if region in reached:
            yield region
            routes = (route for node in graph.regions[region] for route in graph.routes_from[node])
            reached.update(graph.region[route.end] for route in routes)
