"""Every route through a level, and the regions into which its one-way drops divide it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from tilecade.logic.runner.solver.patience import Patience
from tilecade.logic.runner.solver.terrain import Route, Spot, Terrain

# Getting out is counted like one more piece of gold. No real spot has this number.
EXIT: Spot = 0


class Atlas:
    """A region is a set of resting places that can all be reached from one another.

    Regions are numbered so that a route never leads to a higher one.
    """

    def __init__(self, terrain: Terrain, routes: Iterable[Route], patience: Patience) -> None:
        self.terrain = terrain
        self.routes: list[Route] = []
        self.leaving: dict[Spot, list[Route]] = {spot: [] for spot in terrain.resting_places}
        self.arriving: dict[Spot, list[Route]] = {spot: [] for spot in terrain.resting_places}
        self.crossing: defaultdict[Spot, list[Route]] = defaultdict(list)
        for route in routes:
            patience.check()
            self.routes.append(route)
            self.leaving[route.start].append(route)
            self.arriving[route.end].append(route)
            for spot in route.path:
                self.crossing[spot].append(route)
        self.regions = list(self._regions(patience))[::-1]
        self.region = {spot: index for index, spots in enumerate(self.regions) for spot in spots}
        #: The spots that can be visited without leaving each region for good.
        self.within = [set(spots) for spots in self.regions]
        self.ways_out: list[list[Route]] = [[] for _ in self.regions]
        for route in self.routes:
            region = self.region[route.start]
            if region == self.region[route.end]:
                self.within[region].update(route.path)
            else:
                self.ways_out[region].append(route)

    @classmethod
    def simple(cls, terrain: Terrain, patience: Patience) -> "Atlas":
        routes = (route for spot in terrain.resting_places for route in terrain.simple_routes(spot))
        return cls(terrain, routes, patience)

    def hauls(self, gold: frozenset[Spot], escapes: Collection[Spot]) -> list[frozenset[Spot]]:
        """For each region, the most that one trip from it can collect, with EXIT if it gets out."""
        hauls: list[frozenset[Spot]] = []
        for region, spots in enumerate(self.regions):
            at_hand = gold & self.within[region]
            best = at_hand | {EXIT} if spots[0] in escapes else at_hand
            for route in self.ways_out[region]:
                onward = at_hand | hauls[self.region[route.end]] | gold.intersection(route.path)
                if worth(onward) > worth(best):
                    best = onward
            hauls.append(best)
        return hauls

    def leading_to(self, goals: Iterable[Spot]) -> set[Spot]:
        return self._flood_back(goals, ())

    def _flood_back(self, goals: Iterable[Spot], barred: Collection[Spot]) -> set[Spot]:
        pending = list(goals)
        found = set(pending)
        while pending:
            for route in self.arriving[pending.pop()]:
                if route.start not in found and route.start not in barred:
                    found.add(route.start)
                    pending.append(route.start)
        return found

    def _regions(self, patience: Patience) -> Iterator[list[Spot]]:
        """Kosaraju's algorithm, which yields a region before any that it leads to."""
        placed: set[Spot] = set()
        for spot in reversed(self._finishing_order(patience)):
            if spot not in placed:
                region = self._flood_back([spot], placed)
                placed |= region
                yield sorted(region)

    def _finishing_order(self, patience: Patience) -> list[Spot]:
        order, seen = [], set()
        for root in self.leaving:
            trail = [] if root in seen else [root]
            seen.add(root)
            while trail:
                patience.check()
                ahead = next((r.end for r in self.leaving[trail[-1]] if r.end not in seen), None)
                if ahead is None:
                    order.append(trail.pop())
                else:
                    seen.add(ahead)
                    trail.append(ahead)
        return order


def worth(haul: frozenset[Spot]) -> int:
    """The exit outweighs a piece of gold, since a guard may fetch gold but cannot fetch that."""
    return len(haul) + (EXIT in haul)
