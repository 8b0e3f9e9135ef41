"""Routes that need several holes open at once: shafts, staircases and ways back out of pits."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from tilecade.logic.core.entities import TILE
from tilecade.logic.runner.holes import HOLE_TICKS
from tilecade.logic.runner.player import SPEED
from tilecade.logic.runner.solver.atlas import Atlas
from tilecade.logic.runner.solver.moves import DIG_TICKS
from tilecade.logic.runner.solver.patience import Patience
from tilecade.logic.runner.solver.terrain import SIDES, WALKS, Move, Route, Spot, Terrain

# The planner's clock counts distance, which is exact where ticks a cell are not.
HOLE_LIFE = HOLE_TICKS * SPEED - TILE // 2
DIG_TIME = DIG_TICKS * SPEED
# Ways to the same end that are kept, in case a guard spoils the best one.
ALTERNATIVES = 3
DEEPEST_SHAFT = 8


class Scope(NamedTuple):
    """How elaborate a tunnel may be."""

    digs: int
    # How far a hole may be from the others. The player may stray one cell further.
    spread: int
    # The most positions to try from one region.
    positions: int


class _Digger(NamedTuple):
    time: int
    spot: Spot
    route: Route
    holes: tuple[Spot, ...]
    closing: tuple[int, ...]
    digs: int
    # Gold passed that the starting region does not hold.
    prize: frozenset[Spot]

    @classmethod
    def at(cls, spot: Spot) -> "_Digger":
        return cls(0, spot, Route(spot, (), ()), (), (), 0, frozenset())


def shafts(atlas: Atlas, region: int, patience: Patience) -> Iterator[Route]:
    """The textbook way down: a row of holes, then a shorter row from inside it, and so on."""
    terrain = atlas.terrain
    prizes = terrain.gold - atlas.within[region]
    for spot, side in product(atlas.regions[region], (0, 1)):
        patience.check()
        for width in range(2, DEEPEST_SHAFT + 1):
            digger = _follow(atlas, _Digger.at(spot), _shaft_moves(width, side), prizes)
            if digger and (atlas.region[digger.spot] != region or digger.prize):
                yield digger.route
                break


def _shaft_moves(width: int, side: int) -> Iterator[Move]:
    for holes in range(width, 0, -1):
        (_, dig, forward), (_, _, back) = SIDES[side], SIDES[1 - side]
        yield from ([back, dig] * holes)[holes == width :]
        yield forward
        side = 1 - side


def _follow(
    atlas: Atlas, digger: _Digger, moves: Iterable[Move], prizes: frozenset[Spot]
) -> _Digger | None:
    """Make the moves until one drops into the open. None if one cannot be made."""
    row = digger.spot // atlas.terrain.stride
    for move in moves:
        options = _walks if move in WALKS else _digs
        ahead = [d for d in options(atlas.terrain, digger, prizes) if d.route.moves[-1] is move]
        if not ahead:
            break
        [digger] = ahead
        if digger.spot in atlas.region and digger.spot // atlas.terrain.stride != row:
            return digger
    return None


def tunnels(scope: Scope, atlas: Atlas, region: int, patience: Patience) -> Iterator[Route]:
    """The quickest ways from a region to each other region, and to each prize on the way."""
    terrain = atlas.terrain
    prizes = terrain.gold - atlas.within[region]
    near, in_reach = (_square(scope.spread + more, terrain.stride) for more in (0, 1))
    queue = [_Digger.at(spot) for spot in atlas.regions[region]]
    seen: set[tuple[Spot, frozenset[Spot], frozenset[Spot]]] = set()
    found: Counter[tuple[int, frozenset[Spot]]] = Counter()
    starts = set()
    while queue and len(seen) < scope.positions:
        patience.check()
        digger = heappop(queue)
        # Holes above the player's row seldom matter, and forgetting them merges many positions.
        row_start = digger.spot - digger.spot % terrain.stride
        key = digger.spot, digger.prize, frozenset(h for h in digger.holes if h >= row_start)
        if key in seen:
            continue
        seen.add(key)
        end = atlas.region.get(digger.spot)
        if end is not None and (end != region or digger.prize) and digger.digs:
            outcome = end, digger.prize
            if found[outcome] < ALTERNATIVES and (outcome, digger.route.start) not in starts:
                found[outcome] += 1
                starts.add((outcome, digger.route.start))
                yield digger.route
        if digger.digs < scope.digs:
            for dug in _digs(terrain, digger, prizes):
                if not digger.holes or any(hole - dug.holes[-1] in near for hole in digger.holes):
                    heappush(queue, dug)
        if any(hole - digger.spot in in_reach for hole in digger.holes):
            for walked in _walks(terrain, digger, prizes):
                heappush(queue, walked)


def _square(reach: int, stride: int) -> frozenset[int]:
    span = range(-reach, reach + 1)
    return frozenset(down * stride + across for down in span for across in span)


def _digs(terrain: Terrain, digger: _Digger, prizes: frozenset[Spot]) -> Iterator[_Digger]:
    time, spot, route, holes, closing, digs, prize = digger
    for side, dig, _ in SIDES:
        target = spot + side + terrain.stride
        under_gold = spot + side in prizes and spot + side not in prize
        if under_gold or not terrain.can_dig(target, holes):
            continue
        # A hole in a plain floor is only of use as the last of a shaft.
        if spot + side in holes or target in terrain.promising:
            yield _Digger(
                time + DIG_TIME,
                spot,
                _extended(route, dig, ()),
                (*holes, target),
                (*closing, time + HOLE_LIFE),
                digs + 1,
                prize,
            )


def _walks(terrain: Terrain, digger: _Digger, prizes: frozenset[Spot]) -> Iterator[_Digger]:
    time, spot, route, holes, closing, digs, prize = digger
    for move, path in terrain.walks(spot, holes):
        arrival = time + len(path) * TILE
        closed = bisect_right(closing, arrival)
        if not closed or set(holes[:closed]).isdisjoint((spot, *path)):
            yield _Digger(
                arrival,
                path[-1],
                _extended(route, move, path),
                holes[closed:],
                closing[closed:],
                digs,
                prize if prizes.isdisjoint(path) else prize | prizes.intersection(path),
            )


def _extended(route: Route, move: Move, path: tuple[Spot, ...]) -> Route:
    return Route(route.start, (*route.moves, move), route.path + path)
