"""A tick of each mob: whom it is after, and how it attacks."""

from tilecade.logic.core.entities import TILE, sign
from tilecade.logic.sandbox.content.catalogue import MobType
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.mobs.combat import hurt, launch, tread_on_spikes
from tilecade.logic.sandbox.mobs.moves import MOVES, knock_back
from tilecade.logic.sandbox.mobs.spawning import SPAWN_TICKS, add_mob, despawn, spawn
from tilecade.logic.sandbox.state import Body, Mob
from tilecade.logic.sandbox.world.bodies import TILE_PER_SECOND, distance, overlap
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import clear_line

SIGHT_RANGE = 13 * TILE
ATTACK_RANGE = TILE * 7 // 10
WINDUP_TICKS = 18
# The shots of a volley fan out by this many hundredths of their length.
VOLLEY_SPREAD = 30
# A shot does less harm than its mob's touch.
SHOT_PERCENT = 60


def move_mobs(world: WorldEditor) -> None:
    state = world.state
    if state.tick % SPAWN_TICKS == 0:
        spawn(world)
    player, kinds, acted = state.player, world.registry.mobs, []
    # One that is coasting needs a look only if it might touch a player who can be hurt.
    safe = player.immune or state.creative
    for mob in state.mobs:
        if mob.coasting and (safe or abs(mob.x - player.x) > TILE):
            mob.coasting -= 1
            mob.x += mob.vx
        else:
            _act(world, mob, kinds[mob.kind])
            acted.append(mob)
    despawn(world, acted)


def _act(world: WorldEditor, mob: Mob, kind: MobType) -> None:
    fights = kind.damage or kind.hunts or kind.boss or kind.habitat == "raid"
    target = _find_target(world, mob, kind) if fights else None
    if mob.coasting:
        mob.coasting -= 1
        mob.x += mob.vx
    elif mob.stunned:
        mob.stunned -= 1
        knock_back(world, mob, kind)
    else:
        MOVES[kind.moves](world, mob, kind.speed * TILE_PER_SECOND // 10, target)
    if kind.damage and mob.health:
        tread_on_spikes(world, mob)
    if not (target and mob.health):
        mob.windup = 0
        return
    if distance(mob, target) < ATTACK_RANGE or (mob.size > 1 and overlap(mob, target.x, target.y)):
        _attack(world, mob, kind, target)
    if kind.shoots:
        _shoot(world, mob, kind, target)


def _find_target(world: WorldEditor, mob: Mob, kind: MobType) -> Body | None:
    state = world.state
    if kind.boss or kind.habitat == "raid":
        return None if state.player.dead else state.player
    nearest: Body | None = None
    least, hunts = SIGHT_RANGE, kind.hunts
    for each in state.mobs if hunts else ():
        if each.kind not in hunts or abs(each.x - mob.x) >= least or each is mob:
            continue
        if each.health and (away := distance(mob, each)) < least and not world.solid(each.cell):
            nearest, least = each, away
    if kind.damage and not (state.player.dead or state.creative):
        return state.player if distance(mob, state.player) < least else nearest
    return nearest


def _attack(world: WorldEditor, mob: Mob, kind: MobType, target: Body) -> None:
    if isinstance(target, Mob):
        target.health, mob.heading_y = 0, -1
        world.emit(SandboxEvent.SNATCH, target.cell, target.kind, by=mob.kind)
    elif not mob.stunned:
        hurt(world, kind.damage, mob.kind, sign(target.x - mob.x) or mob.facing)


def _shoot(world: WorldEditor, mob: Mob, kind: MobType, target: Body) -> None:
    """It gives warning first. A boss at half health shoots twice as often, and calls for help."""
    if mob.reload:
        mob.reload -= 1
    elif not mob.windup:
        mob.reload = WINDUP_TICKS
        if kind.boss or clear_line(world, mob.cell, target.cell):
            mob.reload, mob.windup = 0, WINDUP_TICKS
            world.emit(SandboxEvent.WINDUP, mob.cell, mob.kind)
    elif mob.windup > 1:
        mob.windup -= 1
    else:
        enraged = kind.boss and mob.health <= kind.health // 2
        mob.windup, mob.reload = 0, kind.reload // (1 + enraged)
        _fire_volley(world, mob, kind, target)
        if enraged and kind.summons and not world.solid(mob.cell):
            helpers = sum(each.kind == kind.summons for each in world.state.mobs)
            if helpers < world.registry.mobs[kind.summons].most:
                add_mob(world, kind.summons, mob.cell)


def _fire_volley(world: WorldEditor, mob: Mob, kind: MobType, target: Body) -> None:
    across, down = target.x - mob.x, target.y - mob.y + TILE * (mob.size // 2)
    damage = max(1, kind.damage * SHOT_PERCENT // 100)
    for place in range(1 - kind.volley, kind.volley, 2):
        aside = place * VOLLEY_SPREAD
        aim = across - down * aside // 200, down + across * aside // 200
        launch(world, mob, aim, kind.shoots, damage)
    world.emit(SandboxEvent.SHOOT, mob.cell, mob.kind, to_x=target.col, to_y=target.row)
