"""The search's heuristic: the distance from each node to the next gold, or to the exit."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import heapify, heappop, heappush

from tilecade.logic.runner.blocks import GOLD
from tilecade.logic.runner.solver.analysis import LevelAnalysis
from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.graph import EXIT, RouteGraph, value_of
from tilecade.logic.runner.solver.terrain import Node, Route
from tilecade.logic.runner.state import Board, Motion

# In steps: the distance given to a place from which nothing useful can be reached.
UNREACHABLE_STEPS = 60
CACHE_SIZE = 2000
NODES_PER_BUDGET_CHECK = 256


def length(route: Route) -> int:
    """In steps. A dig counts for more than its time, since its hole may get in the way."""
    return len(route.path) + len(route.moves) - 1


@dataclass(frozen=True)
class DistanceMap:
    """Distances to the targets, for one arrangement of the gold."""

    graph: RouteGraph
    targets: frozenset[Node]
    #: For each region, how much can no longer be collected from it.
    losses: list[int]
    #: The routes between regions that leave gold behind.
    lossy_routes: frozenset[Route]
    distances: dict[Node, int]

    def loss(self, node: Node) -> int | None:
        region = self.graph.region.get(node)
        return None if region is None else self.losses[region]

    def distance_by(self, route: Route) -> int:
        if route in self.lossy_routes:
            return self.distances.get(route.start, UNREACHABLE_STEPS) + UNREACHABLE_STEPS
        if self.targets.isdisjoint(route.path):
            return length(route) + self.distances.get(route.end, UNREACHABLE_STEPS)
        return length(route)


class Heuristic:
    def __init__(self, analysis: LevelAnalysis, budget: TimeBudget) -> None:
        self._analysis = analysis
        self._budget = budget
        self.terrain = analysis.before_exit.terrain
        self._gold_in = lru_cache(CACHE_SIZE)(self._find_gold)
        self._distance_map = lru_cache(CACHE_SIZE)(self._build_distance_map)
        self._losses = lru_cache(CACHE_SIZE)(self._find_losses)
        self.steps_to = lru_cache(CACHE_SIZE)(self._find_steps_to)

    def graph(self, exit_open: bool) -> RouteGraph:
        return self._analysis.after_exit if exit_open else self._analysis.before_exit

    def distance_map(self, board: Board, ignored: frozenset[Node] = frozenset()) -> DistanceMap:
        """Aim at the gold on the board, else at guards that carry some, else at the top."""
        gold = self._gold_in(bytes(board.grid.cells), board.grid.width)
        if board.exit_open:
            top = filter(self.terrain.on_top_row, self._analysis.after_exit.routes_from)
            return self._distance_map(True, gold, frozenset(top))
        here = self.terrain.node(board.player.cell)
        for targets in (gold - ignored, gold):
            distance_map = self._distance_map(False, gold, targets)
            if targets and (here in distance_map.distances or distance_map.loss(here) is None):
                return distance_map
        carriers = [g for g in board.guards if g.has_gold and g.motion is not Motion.DEAD]
        return self._distance_map(
            False, gold, frozenset(self.terrain.node(g.target) for g in carriers)
        )

    def loss(self, board: Board) -> int | None:
        """How much can no longer be collected. Unknown in a hole or on a guard's head."""
        gold = self._gold_in(bytes(board.grid.cells), board.grid.width)
        graph, losses, _ = self._losses(board.exit_open, gold)
        region = graph.region.get(self.terrain.node(board.player.cell))
        return None if region is None else losses[region]

    def map_to_node(self, board: Board, node: Node) -> DistanceMap:
        """Aim at any node, giving up no gold on the way."""
        gold = self._gold_in(bytes(board.grid.cells), board.grid.width)
        return self._distance_map(board.exit_open, gold, frozenset([node]))

    def _find_steps_to(self, nodes: frozenset[Node], exit_open: bool) -> dict[Node, int]:
        """The distance to the nearest of some nodes, whatever gold it leaves behind."""
        graph = self.graph(exit_open)
        last_routes = (route for node in nodes for route in graph.routes_through.get(node, ()))
        return self._dijkstra(graph, last_routes, frozenset())

    def _find_gold(self, cells: bytes, width: int) -> frozenset[Node]:
        gold, index = [], -1
        while (index := cells.find(GOLD, index + 1)) >= 0:
            gold.append(self.terrain.node((index % width, index // width)))
        return frozenset(gold)

    def _find_losses(
        self, exit_open: bool, gold: frozenset[Node]
    ) -> tuple[RouteGraph, list[int], frozenset[Route]]:
        graph = self.graph(exit_open)
        collectable = graph.collectable(gold, self._analysis.can_escape_from)
        lossy_routes = frozenset(
            route
            for region, routes in enumerate(graph.region_exits)
            for route in routes
            if value_of(collectable[graph.region[route.end]] | gold.intersection(route.path))
            < value_of(collectable[region])
        )
        everything = value_of(gold | {EXIT})
        return graph, [everything - value_of(collected) for collected in collectable], lossy_routes

    def _build_distance_map(
        self, exit_open: bool, gold: frozenset[Node], targets: frozenset[Node]
    ) -> DistanceMap:
        graph, losses, lossy_routes = self._losses(exit_open, gold)
        last_routes = (route for node in targets for route in graph.routes_through.get(node, ()))
        return DistanceMap(
            graph, targets, losses, lossy_routes, self._dijkstra(graph, last_routes, lossy_routes)
        )

    def _dijkstra(
        self, graph: RouteGraph, last_routes: Iterable[Route], lossy_routes: frozenset[Route]
    ) -> dict[Node, int]:
        """Dijkstra's algorithm, backward from the routes that reach a target."""
        queue = [(length(route), route.start) for route in last_routes if route not in lossy_routes]
        heapify(queue)
        distances: dict[Node, int] = {}
        while queue:
            distance, node = heappop(queue)
            if node not in distances:
                distances[node] = distance
                if len(distances) % NODES_PER_BUDGET_CHECK == 0:
                    self._budget.check()
                for route in graph.routes_to[node]:
                    if route.start not in distances and route not in lossy_routes:
                        heappush(queue, (distance + length(route), route.start))
        return distances
