"""A player with good reflexes and no foresight: it heads for the target and dodges or digs."""

from functools import cache
from heapq import heappop, heappush

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.runner.solver.guide import FAR, Chart, length
from tilecade.logic.runner.solver.terrain import SIDES, WALKS, Move, Route, Spot, Terrain
from tilecade.logic.runner.state import Board, Guard, Motion

# Distances and costs are in steps.
GUARD_SIGHT = 4  # how far ahead a guard's possible moves are followed
HORIZON = 12  # beyond this the guards will have moved, so the chart is trusted
HOLE_COST = 14
TURN_COST = 0.5
ABOUT_TURN_COST = 1.9  # just short of what a step the wrong way costs
AMBUSH_GAPS = range(2, 6)
# A trapped guard is safe to walk over until it has this many ticks left.
STIRRING_TICKS = 50

Moves = tuple[Move, ...]


class Pilot:
    def __init__(self, terrain: Terrain, random: RandomStream) -> None:
        self._terrain = terrain
        self._random = random
        self._steps_from = cache(self._follow_guard)
        #: What it will pay to avoid one cell that a guard could get to first.
        self.caution = 10
        #: The chance in 100 that it digs for a guard in its way.
        self.aggression = 100

    def choose(self, board: Board, chart: Chart, heading: tuple[str, ...]) -> Moves:
        here = self._terrain.spot(board.player.cell)
        if here not in chart.distances:
            return self.improvise(board)
        threats = [guard for guard in board.guards if _is_threat(guard)]
        direct = min(
            chart.atlas.leaving[here],
            key=lambda route: chart.distance_by(route) + TURN_COST * (route.moves != heading),
        )
        if self._random.chance(self.aggression) and (trap := self._ambush(board, direct, threats)):
            return trap
        pits = self._pits(board)
        route = self._detour(here, chart, heading, threats, pits) or direct
        if _blocked(route, pits):
            return self._ambush(board, None, threats) or (Move.PAUSE,)
        return self._ambush(board, route, threats) or route.moves

    def improvise(self, board: Board) -> Moves:
        """Any move at all, for places that the chart does not know and for trying one's luck."""
        terrain = self._terrain
        here, holes = terrain.spot(board.player.cell), self._holes(board)
        walks = [(move,) for move, _ in terrain.walks(here, holes)]
        options: list[Moves] = [(Move.PAUSE,), *walks, *walks]
        for side, dig, walk in SIDES:
            if terrain.can_dig(here + side + terrain.stride, holes):
                options += [(dig,), (dig, walk), (dig, Move.AWAIT_TRAP)]
        return self._random.choice(options)

    def _ambush(self, board: Board, route: Route | None, threats: list[Guard]) -> Moves:
        """Dig for a guard that is coming along the floor, if it is on the route's side."""
        terrain, (col, row) = self._terrain, board.player.cell
        for side, dig, walk in SIDES:
            gaps = [(guard.col - col) * side for guard in threats if guard.row == row]
            nearest = min((gap for gap in gaps if gap > 0), default=0)
            if nearest in AMBUSH_GAPS and (route is None or route.moves == (walk,)):
                target = terrain.spot((col + side, row + 1))
                if terrain.can_dig(target, self._holes(board)):
                    return dig, Move.AWAIT_TRAP
        return ()

    def _detour(
        self,
        here: Spot,
        chart: Chart,
        heading: tuple[str, ...],
        threats: list[Guard],
        pits: set[Spot],
    ) -> Route | None:
        """The first route of the best way round guards and holes, by A* on the chart."""
        reach = [self._steps_from(self._terrain.spot(guard.goal)) for guard in threats]
        # Each entry is an estimate, the cost so far, the steps so far, a place and a first route.
        queue: list[tuple[float, float, int, Spot, Route | None]] = [(0, 0, 0, here, None)]
        done = set()
        while queue:
            estimate, cost, steps, spot, first = heappop(queue)
            if first and (steps >= HORIZON or estimate == cost):
                return first
            if spot in done:
                continue
            done.add(spot)
            for route in chart.atlas.leaving[spot]:
                by_route = chart.distance_by(route)
                if by_route < chart.distances.get(spot, 0) + FAR:
                    toll = HOLE_COST * _blocked(route, pits) + self._risk(route, steps, reach)
                    toll += 0 if first else _turning_cost(heading, route)
                    spent, taken = cost + toll + length(route), steps + len(route.path)
                    heappush(
                        queue, (cost + toll + by_route, spent, taken, route.end, first or route)
                    )
        return None

    def _risk(self, route: Route, steps: int, reach: list[dict[Spot, int]]) -> float:
        # Guards go at about half the player's speed.
        return self.caution * sum(
            2 * guard[spot] <= step + 1
            for guard in reach
            for step, spot in enumerate(route.path, steps + 1)
            if spot in guard
        )

    def _follow_guard(self, start: Spot) -> dict[Spot, int]:
        """How many steps a guard needs to get to each spot near it."""
        steps = {spot: index for index, spot in enumerate(self._terrain.fall(start))}
        frontier = [self._terrain.fall(start)[-1]]
        for spot in frontier:
            for _, path in self._terrain.walks(spot) if steps[spot] < GUARD_SIGHT else ():
                if path[-1] not in steps:
                    frontier.append(path[-1])
                for step, passed in enumerate(path, steps[spot] + 1):
                    steps.setdefault(passed, step)
        return {spot: step for spot, step in steps.items() if step <= GUARD_SIGHT}

    def _holes(self, board: Board) -> list[Spot]:
        return [self._terrain.spot((hole.col, hole.row)) for _, hole in board.holes.pending]

    def _pits(self, board: Board) -> set[Spot]:
        """The spots over holes that no guard fills."""
        filled = [self._terrain.spot(g.cell) for g in board.guards if g.motion is Motion.TRAPPED]
        return {hole - self._terrain.stride for hole in self._holes(board) if hole not in filled}


def _turning_cost(heading: tuple[str, ...], route: Route) -> float:
    if {*heading, *route.moves} in ({Move.LEFT, Move.RIGHT}, {Move.UP, Move.DOWN}):
        return ABOUT_TURN_COST
    return TURN_COST * (route.moves != heading)


def _blocked(route: Route, pits: set[Spot]) -> bool:
    """Whether a plain walk would end in a hole. A route that digs can use one that is there."""
    return route.moves[0] in WALKS and route.end in pits


def _is_threat(guard: Guard) -> bool:
    """One that carries gold is robbed by a touch."""
    if guard.motion is Motion.TRAPPED:
        return guard.wait.left < STIRRING_TICKS
    return not (guard.has_gold or guard.grace or guard.motion is Motion.DEAD)
