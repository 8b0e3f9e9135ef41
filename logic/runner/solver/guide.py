"""Tells the search how far each place is from the next thing worth doing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import heapify, heappop, heappush

from tilecade.logic.runner.blocks import GOLD
from tilecade.logic.runner.solver.atlas import EXIT, Atlas, worth
from tilecade.logic.runner.solver.patience import Patience
from tilecade.logic.runner.solver.survey import Survey
from tilecade.logic.runner.solver.terrain import Route, Spot
from tilecade.logic.runner.state import Board, Motion

# In steps: the distance given to a place from which nothing useful can be reached.
FAR = 60
CHARTS_KEPT = 2000


def length(route: Route) -> int:
    """In steps. A dig counts for more than its time, since its hole may get in the way."""
    return len(route.path) + len(route.moves) - 1


@dataclass(frozen=True)
class Chart:
    """The outlook for one arrangement of the gold."""

    atlas: Atlas
    targets: frozenset[Spot]
    #: For each region, how much can no longer be collected from it.
    losses: list[int]
    #: The routes between regions that leave gold behind.
    wasteful: frozenset[Route]
    distances: dict[Spot, int]

    def loss(self, spot: Spot) -> int | None:
        region = self.atlas.region.get(spot)
        return None if region is None else self.losses[region]

    def distance_by(self, route: Route) -> int:
        if route in self.wasteful:
            return self.distances.get(route.start, FAR) + FAR
        if self.targets.isdisjoint(route.path):
            return length(route) + self.distances.get(route.end, FAR)
        return length(route)


class Guide:
    def __init__(self, survey: Survey, patience: Patience) -> None:
        self._survey = survey
        self._patience = patience
        self.terrain = survey.before_exit.terrain
        self._gold_in = lru_cache(CHARTS_KEPT)(self._find_gold)
        self._chart = lru_cache(CHARTS_KEPT)(self._draw_chart)
        self._outlook = lru_cache(CHARTS_KEPT)(self._weigh_regions)

    def chart(self, board: Board, shunned: frozenset[Spot] = frozenset()) -> Chart:
        """Aim at the gold that lies about, else at guards that carry some, else at the top."""
        gold = self._gold_in(bytes(board.grid.cells), board.grid.width)
        if board.exit_open:
            top = filter(self.terrain.on_top_row, self._survey.after_exit.leaving)
            return self._chart(True, gold, frozenset(top))
        here = self.terrain.spot(board.player.cell)
        for targets in (gold - shunned, gold):
            chart = self._chart(False, gold, targets)
            if targets and (here in chart.distances or chart.loss(here) is None):
                return chart
        carriers = [g for g in board.guards if g.has_gold and g.motion is not Motion.DEAD]
        return self._chart(False, gold, frozenset(self.terrain.spot(g.goal) for g in carriers))

    def loss(self, board: Board) -> int | None:
        """How much can no longer be collected. Unknown in a hole or on a guard's head."""
        gold = self._gold_in(bytes(board.grid.cells), board.grid.width)
        atlas, losses, _ = self._outlook(board.exit_open, gold)
        region = atlas.region.get(self.terrain.spot(board.player.cell))
        return None if region is None else losses[region]

    def errand(self, board: Board, spot: Spot) -> Chart:
        """Aim at any spot, giving up no gold on the way."""
        gold = self._gold_in(bytes(board.grid.cells), board.grid.width)
        return self._chart(board.exit_open, gold, frozenset([spot]))

    def _find_gold(self, cells: bytes, width: int) -> frozenset[Spot]:
        gold, index = [], -1
        while (index := cells.find(GOLD, index + 1)) >= 0:
            gold.append(self.terrain.spot((index % width, index // width)))
        return frozenset(gold)

    def _weigh_regions(
        self, exit_open: bool, gold: frozenset[Spot]
    ) -> tuple[Atlas, list[int], frozenset[Route]]:
        atlas = self._survey.after_exit if exit_open else self._survey.before_exit
        hauls = atlas.hauls(gold, self._survey.escapes)
        wasteful = frozenset(
            route
            for region, routes in enumerate(atlas.ways_out)
            for route in routes
            if worth(hauls[atlas.region[route.end]] | gold.intersection(route.path))
            < worth(hauls[region])
        )
        everything = worth(gold | {EXIT})
        return atlas, [everything - worth(haul) for haul in hauls], wasteful

    def _draw_chart(
        self, exit_open: bool, gold: frozenset[Spot], targets: frozenset[Spot]
    ) -> Chart:
        atlas, losses, wasteful = self._outlook(exit_open, gold)
        last_routes = (route for spot in targets for route in atlas.crossing.get(spot, ()))
        return Chart(atlas, targets, losses, wasteful, self._spread(atlas, last_routes, wasteful))

    def _spread(
        self, atlas: Atlas, last_routes: Iterable[Route], wasteful: frozenset[Route]
    ) -> dict[Spot, int]:
        """Dijkstra's algorithm, backward from the routes that reach a target."""
        queue = [(length(route), route.start) for route in last_routes if route not in wasteful]
        heapify(queue)
        distances: dict[Spot, int] = {}
        while queue:
            distance, spot = heappop(queue)
            if spot not in distances:
                distances[spot] = distance
                if len(distances) % 256 == 0:
                    self._patience.check()
                for route in atlas.arriving[spot]:
                    if route.start not in distances and route not in wasteful:
                        heappush(queue, (distance + length(route), route.start))
        return distances
