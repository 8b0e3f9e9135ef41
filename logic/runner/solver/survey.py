"""Maps a level, trying ever more elaborate tunnels until all its gold and its exit are in reach."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import PLAYER_LETTER
from tilecade.logic.runner.exits import exit_cells
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.solver.atlas import EXIT, Atlas
from tilecade.logic.runner.solver.patience import Patience
from tilecade.logic.runner.solver.terrain import Route, Spot, Terrain
from tilecade.logic.runner.solver.tunnels import Scope, shafts, tunnels
from tilecade.logic.runner.state import Profile

Method = Callable[[Atlas, int, Patience], Iterable[Route]]

# Cheapest first. Each is tried only if those before it leave something out of reach.
METHODS: tuple[Method, ...] = (
    shafts,
    partial(tunnels, Scope(digs=3, spread=1, positions=8_000)),
    partial(tunnels, Scope(digs=6, spread=1, positions=20_000)),
    partial(tunnels, Scope(digs=21, spread=1, positions=50_000)),
    partial(tunnels, Scope(digs=10, spread=2, positions=50_000)),
)


@dataclass(frozen=True)
class Survey:
    before_exit: Atlas
    after_exit: Atlas
    #: Where the player can reach the top from, once the exit is open.
    escapes: Collection[Spot]
    #: What the best trip from the start leaves out: gold, or EXIT. Only guards can help there.
    missed: frozenset[Spot]


def survey(
    rows: Rows, profile: Profile, patience: Patience, methods: Iterable[Method] = METHODS
) -> Survey:
    exits = exit_cells(rows, find(rows, PLAYER_LETTER)[0])
    before = Atlas.simple(Terrain(rows, profile), patience)
    after = Atlas.simple(Terrain(rows, profile, exits), patience)
    for method in methods:
        before = _deepen(before, method, patience, partial(_assess, after=after))
        if _strands_gold(_assess(before, after)):
            after = _deepen(after, method, patience, partial(_assess, before))
    return _assess(before, after)


def _assess(before: Atlas, after: Atlas) -> Survey:
    terrain = before.terrain
    escapes = after.leading_to(filter(terrain.on_top_row, after.leaving))
    landing = terrain.fall(terrain.start)
    haul = before.hauls(terrain.gold, escapes)[before.region[landing[-1]]]
    return Survey(before, after, escapes, (terrain.gold | {EXIT}) - haul - set(landing))


def _strands_gold(found: Survey) -> bool:
    """Whether a better way to the exit could help."""
    atlas = found.before_exit
    return EXIT in found.missed or any(
        spot in found.missed and spot not in found.escapes for spot in atlas.leaving
    )


def _deepen(
    atlas: Atlas, method: Method, patience: Patience, assess: Callable[[Atlas], Survey]
) -> Atlas:
    """Add tunnels from each region that the player can get to, until nothing is missed."""
    dug: set[Spot] = set()
    while assess(atlas).missed:
        region = next((r for r in _reachable(atlas) if dug.isdisjoint(atlas.regions[r])), None)
        if region is None:
            break
        dug.update(atlas.regions[region])
        if added := set(method(atlas, region, patience)).difference(atlas.routes):
            atlas = Atlas(atlas.terrain, [*atlas.routes, *sorted(added)], patience)
    return atlas


def _reachable(atlas: Atlas) -> Iterator[int]:
    terrain = atlas.terrain
    reached = {atlas.region[terrain.fall(terrain.start)[-1]]}
    for region in reversed(range(len(atlas.regions))):
        if region in reached:
            yield region
            routes = (route for spot in atlas.regions[region] for route in atlas.leaving[spot])
            reached.update(atlas.region[route.end] for route in routes)
