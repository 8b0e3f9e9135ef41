"""The greedy rollout policy: it heads for the target, and dodges or traps nearby guards."""

from functools import cache
from heapq import heappop, heappush

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.runner.blocks import GOLD
from tilecade.logic.runner.solver.heuristic import UNREACHABLE_STEPS, DistanceMap, length
from tilecade.logic.runner.solver.pace import Pace
from tilecade.logic.runner.solver.terrain import SIDES, WALKS, Move, Node, Route, Terrain
from tilecade.logic.runner.state import Board, Guard, Motion

# Distances and costs are in steps.
GUARD_SIGHT = 4  # how far ahead a guard's possible moves are followed
HORIZON = 12  # beyond this the guards will have moved, so the distance map is used alone
HOLE_COST = 14
TURN_COST = 0.5
REVERSE_COST = 1.9  # just short of what a step the wrong way costs

Moves = tuple[Move, ...]


class Policy:
    def __init__(self, terrain: Terrain, random: RandomStream) -> None:
        self._terrain = terrain
        self._random = random
        self._steps_from = cache(self._follow_guard)
        #: The cost of entering a cell that a guard could get to first.
        self.caution = 10
        #: The chance in 100 that it digs for a guard in its way.
        self.aggression = 100

    def choose(self, board: Board, distance_map: DistanceMap, heading: tuple[str, ...]) -> Moves:
        here = self._terrain.node(board.player.cell)
        if here not in distance_map.distances:
            return self.random_moves(board)
        threats = [guard for guard in board.guards if _is_threat(guard, self._terrain.pace)]
        direct = min(
            distance_map.graph.routes_from[here],
            key=lambda route: (
                distance_map.distance_by(route) + TURN_COST * (route.moves != heading)
            ),
        )
        if self._random.chance(self.aggression) and (
            trap := self._dig_trap(board, direct, threats)
        ):
            return trap
        over_holes = self._nodes_over_holes(board)
        route = self._detour(here, distance_map, heading, threats, over_holes) or direct
        if _blocked(route, over_holes):
            return self._dig_trap(board, None, threats) or (Move.PAUSE,)
        return self._dig_trap(board, route, threats) or _gold_first(board, route.moves)

    def random_moves(self, board: Board) -> Moves:
        """Any legal move, for exploring and for nodes that the distance map lacks."""
        terrain = self._terrain
        here, holes = terrain.node(board.player.cell), terrain.holes(board)
        walks = [(move,) for move, _ in terrain.walks(here, holes)]
        options: list[Moves] = [(Move.PAUSE,), *walks, *walks]
        for side, dig, walk in SIDES:
            if terrain.can_dig(here + side + terrain.stride, holes):
                options += [(dig,), (dig, walk), (dig, Move.AWAIT_TRAP)]
        return self._random.choice(options)

    def _dig_trap(self, board: Board, route: Route | None, threats: list[Guard]) -> Moves:
        """Dig for a guard that is coming along the floor, if it is on the route's side."""
        terrain, (col, row) = self._terrain, board.player.cell
        for side, dig, walk in SIDES:
            gaps = [(guard.col - col) * side for guard in threats if guard.row == row]
            nearest = min((gap for gap in gaps if gap > 0), default=0)
            if nearest in terrain.pace.trap_distances and (route is None or route.moves == (walk,)):
                target = terrain.node((col + side, row + 1))
                if terrain.can_dig(target, terrain.holes(board)):
                    return dig, Move.AWAIT_TRAP
        return ()

    def _detour(
        self,
        here: Node,
        distance_map: DistanceMap,
        heading: tuple[str, ...],
        threats: list[Guard],
        over_holes: set[Node],
    ) -> Route | None:
        """The first route of the best way round guards and holes, by A* on the distance map."""
        reach = [self._steps_from(self._terrain.node(guard.target)) for guard in threats]
        # Each entry is an estimate, the cost so far, the steps so far, a place and a first route.
        queue: list[tuple[float, float, int, Node, Route | None]] = [(0, 0, 0, here, None)]
        done = set()
        while queue:
            estimate, cost, steps, node, first = heappop(queue)
            if first and (steps >= HORIZON or estimate == cost):
                return first
            if node in done:
                continue
            done.add(node)
            for route in distance_map.graph.routes_from[node]:
                by_route = distance_map.distance_by(route)
                if by_route < distance_map.distances.get(node, 0) + UNREACHABLE_STEPS:
                    penalty = HOLE_COST * _blocked(route, over_holes) + self._risk(
                        route, steps, reach
                    )
                    penalty += 0 if first else _turning_cost(heading, route)
                    spent, taken = cost + penalty + length(route), steps + len(route.path)
                    heappush(
                        queue, (cost + penalty + by_route, spent, taken, route.end, first or route)
                    )
        return None

    def _risk(self, route: Route, steps: int, reach: list[dict[Node, int]]) -> float:
        # Guards go at about half the player's speed.
        return self.caution * sum(
            2 * guard[node] <= step + 1
            for guard in reach
            for step, node in enumerate(route.path, steps + 1)
            if node in guard
        )

    def _follow_guard(self, start: Node) -> dict[Node, int]:
        """How many steps a guard needs to get to each node near it."""
        steps = {node: index for index, node in enumerate(self._terrain.fall(start))}
        frontier = [self._terrain.fall(start)[-1]]
        for node in frontier:
            for _, path in self._terrain.walks(node) if steps[node] < GUARD_SIGHT else ():
                if path[-1] not in steps:
                    frontier.append(path[-1])
                for step, passed in enumerate(path, steps[node] + 1):
                    steps.setdefault(passed, step)
        return {node: step for node, step in steps.items() if step <= GUARD_SIGHT}

    def _nodes_over_holes(self, board: Board) -> set[Node]:
        """The nodes over holes that no guard fills."""
        filled = [self._terrain.node(g.cell) for g in board.guards if g.motion is Motion.TRAPPED]
        holes = self._terrain.holes(board)
        return {hole - self._terrain.stride for hole in holes if hole not in filled}


def _gold_first(board: Board, moves: Moves) -> Moves:
    """A brick cannot be dug until the gold on it has been taken."""
    col, row = board.player.cell
    for side, dig, walk in SIDES:
        if moves[0] is dig and board.grid.at(col + side, row) == GOLD:
            return (walk,)
    return moves


def _turning_cost(heading: tuple[str, ...], route: Route) -> float:
    if {*heading, *route.moves} in ({Move.LEFT, Move.RIGHT}, {Move.UP, Move.DOWN}):
        return REVERSE_COST
    return TURN_COST * (route.moves != heading)


def _blocked(route: Route, over_holes: set[Node]) -> bool:
    """Whether a plain walk would end in a hole. A route that digs can use one that is there."""
    return route.moves[0] in WALKS and route.end in over_holes


def _is_threat(guard: Guard, pace: Pace) -> bool:
    if guard.motion is Motion.TRAPPED:
        return guard.timer.left < pace.escaping_ticks
    can_be_robbed = guard.has_gold and not pace.carriers_kill
    return not (can_be_robbed or guard.harmless or guard.motion is Motion.DEAD)
