"""Every route through a level, and the regions into which its one-way drops divide it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.terrain import Node, Route, Terrain

# Getting out is counted like one more piece of gold. No real node has this number.
EXIT: Node = 0


class RouteGraph:
    """A region is a set of standing nodes that can all be reached from one another.

    Regions are numbered so that a route never leads to a higher one.
    """

    def __init__(self, terrain: Terrain, routes: Iterable[Route], budget: TimeBudget) -> None:
        self.terrain = terrain
        self.routes: list[Route] = []
        self.routes_from: dict[Node, list[Route]] = {node: [] for node in terrain.standing_nodes}
        self.routes_to: dict[Node, list[Route]] = {node: [] for node in terrain.standing_nodes}
        self.routes_through: defaultdict[Node, list[Route]] = defaultdict(list)
        for route in routes:
            budget.check()
            self.routes.append(route)
            self.routes_from[route.start].append(route)
            self.routes_to[route.end].append(route)
            for node in route.path:
                self.routes_through[node].append(route)
        self.regions = list(self._regions(budget))[::-1]
        self.region = {node: index for index, nodes in enumerate(self.regions) for node in nodes}
        #: The nodes that can be visited in each region by routes that end in it.
        self.region_nodes = [set(nodes) for nodes in self.regions]
        self.region_exits: list[list[Route]] = [[] for _ in self.regions]
        for route in self.routes:
            region = self.region[route.start]
            if region == self.region[route.end]:
                self.region_nodes[region].update(route.path)
            else:
                self.region_exits[region].append(route)

    @classmethod
    def simple(cls, terrain: Terrain, budget: TimeBudget) -> "RouteGraph":
        routes = (route for node in terrain.standing_nodes for route in terrain.simple_routes(node))
        return cls(terrain, routes, budget)

    def collectable(
        self, gold: frozenset[Node], can_escape_from: Collection[Node]
    ) -> list[frozenset[Node]]:
        """For each region, the most gold that a path from it collects, and EXIT if it escapes."""
        collectable: list[frozenset[Node]] = []
        for region, nodes in enumerate(self.regions):
            in_region = gold & self.region_nodes[region]
            best = in_region | {EXIT} if nodes[0] in can_escape_from else in_region
            for route in self.region_exits[region]:
                onward = (
                    in_region | collectable[self.region[route.end]] | gold.intersection(route.path)
                )
                if value_of(onward) > value_of(best):
                    best = onward
            collectable.append(best)
        return collectable

    def leading_to(self, goals: Iterable[Node]) -> set[Node]:
        return self._flood_back(goals, ())

    def _flood_back(self, goals: Iterable[Node], excluded: Collection[Node]) -> set[Node]:
        pending = list(goals)
        found = set(pending)
        while pending:
            for route in self.routes_to[pending.pop()]:
                if route.start not in found and route.start not in excluded:
                    found.add(route.start)
                    pending.append(route.start)
        return found

    def _regions(self, budget: TimeBudget) -> Iterator[list[Node]]:
        """Kosaraju's algorithm, which yields a region before any that it leads to."""
        placed: set[Node] = set()
        for node in reversed(self._finishing_order(budget)):
            if node not in placed:
                region = self._flood_back([node], placed)
                placed |= region
                yield sorted(region)

    def _finishing_order(self, budget: TimeBudget) -> list[Node]:
        order, seen = [], set()
        for root in self.routes_from:
            stack = [] if root in seen else [root]
            seen.add(root)
            while stack:
                budget.check()
                ahead = next(
                    (r.end for r in self.routes_from[stack[-1]] if r.end not in seen), None
                )
                if ahead is None:
                    order.append(stack.pop())
                else:
                    seen.add(ahead)
                    stack.append(ahead)
        return order


def value_of(collected: frozenset[Node]) -> int:
    """The exit counts double, since a guard may bring gold to the player, but not the exit."""
    return len(collected) + (EXIT in collected)
