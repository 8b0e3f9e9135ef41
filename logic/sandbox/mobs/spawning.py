"""Where and when mobs appear, and when they leave."""

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import TILE, Cell, sign
from tilecade.logic.sandbox.content.catalogue import MobType
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.state import Mob, State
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
FLOOR_SEARCH_ROWS = 10
_FAR = DESPAWN_DISTANCE * TILE
# Streaming keeps more than this loaded above and below the player, and more than `_FAR` across.
_ALWAYS_LOADED = 24 * TILE
_ROWS_BELOW_GROUND = {"surface": -1, "soil": 1, "sky": -7}
_WILD = (*_ROWS_BELOW_GROUND, "dark")


def add_mob(world: WorldEditor, name: str, cell: Cell) -> Mob:
    state, kind, (col, row) = world.state, world.registry.mobs[name], cell
    mob = Mob(id=state.new_id(), kind=name, health=kind.health, x=col * TILE, y=row * TILE)
    mob.facing, mob.size = sign(state.player.col - col) or 1, kind.size
    mob.reload = kind.reload if kind.shoots else 0
    state.mobs.append(mob)
    return mob


def is_dark(world: WorldEditor, cell: Cell) -> bool:
    sunless = world.state.night or is_underground(world.state, cell)
    return sunless and not world.has_lamp_near(cell, SAFE_RADIUS)


def spawn(world: WorldEditor) -> None:
    """Try one kind of mob in one place. The order of the random draws is part of the rules."""
    state, stream = world.state, world.state.stream
    region = world.registry.region_at(state.player.row)
    wild = [
        (name, kind)
        for name, kind in world.registry.mobs.items()
        if kind.habitat in _WILD and (not kind.regions or region in kind.regions)
    ]
    name, kind = stream.choice(wild)
    side = stream.choice((-1, 1))
    col = state.player.col + side * stream.between(MIN_SPAWN_DISTANCE, MAX_SPAWN_DISTANCE)
    if not _has_room(state, name, kind):
        return
    # Drawn for every habitat, though only the dark uses it.
    ground, near_row = ground_row(state.seed, col), state.player.row + stream.between(-8, 4)
    if kind.habitat != "dark":
        cell = col, ground + _ROWS_BELOW_GROUND[kind.habitat]
    elif state.adventure:
        cell = _adventure_floor(world, col, near_row)
    else:
        cell = _floor_below(world, col, near_row)
    deep_enough = not kind.depth or cell[1] - ground >= kind.depth
    if deep_enough and _suits(world, kind, cell):
        add_mob(world, name, cell)


def _floor_below(world: WorldEditor, col: int, top: int) -> Cell:
    """The first open cell with a floor, or else the top one."""
    floors = (row for row in range(top, top + FLOOR_SEARCH_ROWS) if world.solid((col, row + 1)))
    return col, next((row for row in floors if not world.solid((col, row))), top)


def _adventure_floor(world: WorldEditor, col: int, near_row: int) -> Cell:
    """On the surface while the player is, and otherwise now and then in the player's own cave."""
    state = world.state
    if not is_underground(state, state.player.cell):
        return _floor_below(world, col, ground_row(state.seed, col) - 4)
    if state.stream.below(OWN_CAVE_ODDS):
        return _floor_below(world, col, near_row)
    return state.stream.choice(_far_floors(world) or [_floor_below(world, col, near_row)])


def _suits(world: WorldEditor, kind: MobType, cell: Cell) -> bool:
    if kind.habitat == "soil":
        return world.registry.soil[world.block(cell)] and not world.state.night
    if not world.registry.soft[world.block(cell)] or world.water(cell) or world.wall(cell):
        return False
    return is_dark(world, cell) if kind.habitat == "dark" else not world.state.night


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


def despawn(world: WorldEditor, mobs: list[Mob]) -> None:
    """Take away those of these mobs that are dead, too far off, or out of their time."""
    state, kinds, player = world.state, world.registry.mobs, world.state.player
    waking, any_gone = state.adventure and player.dead == 1, False
    for mob in mobs:
        kind, across, down = kinds[mob.kind], abs(mob.x - player.x), abs(mob.y - player.y)
        if not mob.health:
            any_gone = True
        elif across > _FAR or down > _FAR or (down > _ALWAYS_LOADED and not world.loaded(mob.cell)):
            mob.health, any_gone = 0, True
            if kind.habitat == "raid" and state.raid:
                state.raid.waiting.append(mob.kind)
        elif (
            (kind.habitat == "dark" and _in_daylight(state, mob))
            or (kind.habitat == "raid" and not state.raid)
            or (waking and kind.damage)
        ):
            mob.health, any_gone = 0, True
            world.emit(SandboxEvent.FADE, mob.cell, mob.kind)
    if any_gone:
        state.mobs = [mob for mob in state.mobs if mob.health]


def _in_daylight(state: State, mob: Mob) -> bool:
    return not state.night and mob.row < ground_row(state.seed, mob.col)
