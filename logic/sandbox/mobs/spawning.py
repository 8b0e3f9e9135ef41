"""Where and when mobs appear, and when they leave."""

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import TILE, Cell, sign
from tilecade.logic.sandbox.content.catalogue import MobType
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.state import Mob, State
from tilecade.logic.sandbox.world.bodies import distance
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import is_underground

SPAWN_TICKS = 15
# Tiles from the player: mobs appear between the first two, and despawn past the third.
MIN_SPAWN_DISTANCE, MAX_SPAWN_DISTANCE, DESPAWN_DISTANCE = 21, 30, 44
# Nothing appears this near a torch or a lit lamp.
SAFE_RADIUS = 8
# In an adventure, only mobs within this many rows count against their kind's `most`.
QUOTA_ROWS = 14
# Underground in an adventure, one attempt in so many is made in the player's own cave, since most
# others fall in sealed ones. It searches so many cells for a floor at least so many tiles away.
OWN_CAVE_ODDS, OWN_CAVE_CELLS, OWN_CAVE_DISTANCE = 6, 500, 11
_BRIGHT = 8
_WILD = ("surface", "soil", "sky", "dark")


def add_mob(world: WorldEditor, name: str, cell: Cell) -> Mob:
    state, kind, (col, row) = world.state, world.registry.mobs[name], cell
    mob = Mob(id=state.new_id(), kind=name, health=kind.health, x=col * TILE, y=row * TILE)
    mob.facing, mob.size = sign(state.player.col - col) or 1, kind.size
    mob.reload = kind.reload if kind.shoots else 0
    state.mobs.append(mob)
    return mob


def is_dark(world: WorldEditor, cell: Cell) -> bool:
    if not (world.state.night or is_underground(world.state, cell)):
        return False
    side = 2 * SAFE_RADIUS + 1
    return int(world.glow(cell[0] - SAFE_RADIUS, cell[1] - SAFE_RADIUS, side, side).max()) < _BRIGHT


def spawn(world: WorldEditor) -> None:
    state, stream = world.state, world.state.stream
    region = world.registry.region_at(state.player.row)
    name, kind = stream.choice(
        [
            (name, kind)
            for name, kind in world.registry.mobs.items()
            if kind.habitat in _WILD and (not kind.regions or region in kind.regions)
        ]
    )
    col = state.player.col + stream.choice((-1, 1)) * stream.between(
        MIN_SPAWN_DISTANCE, MAX_SPAWN_DISTANCE
    )
    if not _has_room(state, name, kind):
        return
    ground = ground_row(state.seed, col)
    heights = {"surface": -1, "soil": 1, "sky": -7}
    row = ground + heights.get(kind.habitat, state.player.row - ground + stream.between(-8, 4))
    if kind.habitat == "dark":
        if state.adventure and not is_underground(state, state.player.cell):
            row = ground - 4
        floors = (y for y in range(row, row + 10) if world.solid((col, y + 1)))
        row = next((y for y in floors if not world.solid((col, y))), row)
        hunts = state.adventure and is_underground(state, state.player.cell)
        if hunts and stream.between(1, OWN_CAVE_ODDS) == 1:
            col, row = stream.choice(_far_floors(world) or [(col, row)])
    cell = col, row
    if kind.habitat == "soil":
        fits = world.registry.soil[world.block(cell)]
    else:
        fits = world.registry.soft[world.block(cell)] and not (
            world.water(cell) or world.wall(cell)
        )
    awake = is_dark(world, cell) if kind.habitat == "dark" else not state.night
    if fits and awake and (not kind.depth or row - ground >= kind.depth):
        add_mob(world, name, cell)


def _far_floors(world: WorldEditor) -> list[Cell]:
    """Those that open ground joins to the player. A door or a wall keeps a shelter clear."""
    start = world.state.player.cell
    found, seen = [start], {start}
    for cell in found:
        for beside in (way.from_cell(cell) for way in Direction):
            is_open = beside not in seen and world.loaded(beside) and not world.solid(beside)
            if is_open and len(found) < OWN_CAVE_CELLS:
                seen.add(beside)
                found.append(beside)
    far = [cell for cell in found if abs(cell[0] - start[0]) >= OWN_CAVE_DISTANCE]
    return [(col, row) for col, row in far if world.solid((col, row + 1))]


def _has_room(state: State, name: str, kind: MobType) -> bool:
    alike = [mob for mob in state.mobs if mob.kind == name]
    if not (state.adventure and kind.damage):
        return len(alike) < kind.most
    near = sum(abs(mob.row - state.player.row) <= QUOTA_ROWS for mob in alike)
    # The nights grow harder one mob at a time.
    most = kind.most if is_underground(state, state.player.cell) else min(kind.most, state.day)
    return near < most and len(alike) < 2 * kind.most and state.clock >= state.truce_until


def stays(world: WorldEditor, mob: Mob) -> bool:
    state, kind = world.state, world.registry.mobs[mob.kind]
    if distance(mob, state.player) > DESPAWN_DISTANCE * TILE or not world.loaded(mob.cell):
        if kind.habitat == "raid" and state.raid:
            state.raid.waiting.append(mob.kind)
        return False
    by_day = kind.habitat == "dark" and not state.night
    player_is_waking = state.player.dead == 1
    if (
        (by_day and mob.row < ground_row(state.seed, mob.col))
        or (kind.habitat == "raid" and not state.raid)
        or (state.adventure and kind.damage and player_is_waking)
    ):
        world.emit(SandboxEvent.FADE, mob.cell, mob.kind)
        return False
    return True
