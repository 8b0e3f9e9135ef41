"""Maps a level, trying ever more elaborate tunnels until all its gold and its exit are in reach."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from logic.core.grid import find
from logic.runner.blocks import PLAYER_LETTER
from logic.runner.exits import exit_cells
from logic.runner.solver.atlas import EXIT, Atlas
from logic.runner.solver.patience import Patience
from logic.runner.solver.terrain import Spot, Terrain
from logic.runner.solver.tunnels import Scope, tunnels
from logic.runner.state import Profile

SCOPES = (
    Scope(digs=3, spread=1, positions=8_000),
    Scope(digs=6, spread=1, positions=20_000),
    Scope(digs=21, spread=1, positions=50_000),
    Scope(digs=10, spread=2, positions=50_000),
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
    rows: tuple[str, ...], profile: Profile, patience: Patience, scopes: Collection[Scope] = SCOPES
) -> Survey:
    exits = exit_cells(rows, find(rows, PLAYER_LETTER)[0])
    before = Atlas.simple(Terrain(rows, profile), patience)
    after = Atlas.simple(Terrain(rows, profile, exits), patience)
    found = _assess(before, after)
    for scope in scopes:
        if found.missed:
            before = _deepen(before, scope, patience, lambda a, z=after: _assess(a, z))  # type: ignore[misc]
            found = _assess(before, after)
        if found.missed and _strands_gold(found):
            after = _deepen(after, scope, patience, lambda z, a=before: _assess(a, z))  # type: ignore[misc]
            found = _assess(before, after)
    return found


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
    atlas: Atlas, scope: Scope, patience: Patience, assess: Callable[[Atlas], Survey]
) -> Atlas:
    """Add tunnels from each region that the player can get to, until nothing is missed."""
    dug: set[Spot] = set()
    while assess(atlas).missed:
        region = next((r for r in _reachable(atlas) if dug.isdisjoint(atlas.regions[r])), None)
        if region is None:
            break
        dug.update(atlas.regions[region])
        if added := set(tunnels(atlas, region, scope, patience)).difference(atlas.routes):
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
