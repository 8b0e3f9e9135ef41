"""What the player does to the world. Each action checks first, and raises Refused if it cannot."""

from itertools import takewhile

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, Direction
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.messages import Message
from tilecade.logic.sandbox.content.names import noun, title
from tilecade.logic.sandbox.content.registry import AIR, Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.machines.mechanisms import retract_ram
from tilecade.logic.sandbox.machines.parts import timer_ticks
from tilecade.logic.sandbox.machines.signals import SETTINGS
from tilecade.logic.sandbox.mobs.combat import damage_mob
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.nature.trees import remove_crown
from tilecade.logic.sandbox.player import layers, operating
from tilecade.logic.sandbox.player.reach import (
    check_reach,
    check_sight,
    face,
    within_reach,
    within_sword_reach,
)
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import (
    DAY_TICKS,
    FACING,
    SETTING,
    SETTING_SHIFT,
    Dig,
    Mob,
    Stack,
    State,
)
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.bag import best_item
from tilecade.logic.sandbox.world.bodies import bodies_in, overlap
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.view import WorldView

BARE_SPEED, BARE_DAMAGE = 2, 1
SWING_TICKS = 10
CHIP_TICKS = 7
# The most tiles of rope that one placing lets down.
UNROLL_LENGTH = 24

_INTERACTIVE = ("switch", "valve", "door", "timer", "bed", "sign", "lair", *SETTINGS)


def mob_near(state: State, cell: Cell) -> Mob | None:
    x, y = cell[0] * TILE, cell[1] * TILE
    return next(
        (
            mob
            for mob in state.mobs
            if max(abs(mob.x - x), abs(mob.y - y)) <= TILE or overlap(mob, x, y, TILE // 2)
        ),
        None,
    )


def corner_for(world: WorldView, block: int, cell: Cell) -> Cell:
    """A block is placed by its bottom left cell, so that pointing at the floor stands it there."""
    return cell[0], cell[1] - world.registry.blocks[block].size[1] + 1


def is_interactive(world: WorldView, cell: Cell) -> bool:
    return world.behaviour(cell) in _INTERACTIVE or bool(world.registry.slots[world.block(cell)])


def usable(world: WorldView, cell: Cell) -> bool:
    """Using a part that is not interactive rotates it, if it can be rotated."""
    return is_interactive(world, cell) or bool(world.registry.turns[world.block(cell)])


def dig(world: WorldEditor, cell: Cell) -> None:
    """Start to dig a block. Digging goes on by itself while the block is within reach."""
    registry, player, block = world.registry, world.state.player, world.block(cell)
    check_sight(world, world.state, cell)
    if block == AIR and world.line(cell):
        layers.strip(world, cell)
        return
    if block == AIR:
        raise Refused(Refusal.NOTHING_TO_DIG)
    if registry.endless[block] and not world.state.creative:
        raise Refused(Refusal.DRILL_ONLY)
    if registry.fixed[block] and not registry.endless[block]:
        raise Refused(Refusal.UNDIGGABLE(block=title(world.name(cell))))
    tier = registry.tier[block]
    if tier and tier > best_item(registry, player, "tier")[0] and not world.state.creative:
        tools = sorted(
            (each.tier, name) for name, each in registry.items.items() if each.tier >= tier
        )
        if not tools:
            raise Refused(Refusal.NO_TOOL_IS_ENOUGH(block=title(world.name(cell))))
        raise Refused(Refusal.NEEDS_TOOL(block=title(world.name(cell)), tool=noun(tools[0][1])))
    face(player, cell)
    if player.digging is None or player.digging.cell != cell:
        player.digging = Dig(cell, block)
    if world.state.creative:
        _break(world, cell)


def keep_digging(world: WorldEditor) -> None:
    player, digging = world.state.player, world.state.player.digging
    if digging is None:
        return
    if world.block(digging.cell) != digging.block or not within_reach(player, digging.cell):
        player.digging = None
        return
    digging.progress += max(BARE_SPEED, best_item(world.registry, player, "speed")[0])
    if digging.progress >= world.registry.hardness[digging.block]:
        _break(world, digging.cell)
    elif world.state.tick % CHIP_TICKS == 0:
        world.emit(SandboxEvent.CHIP, digging.cell, world.name(digging.cell))


def _break(world: WorldEditor, cell: Cell) -> None:
    block = world.block(cell)
    world.state.player.digging = None
    world.emit(SandboxEvent.DIG, cell, world.name(cell))
    if world.registry.behaviour[block] == "piston":
        retract_ram(world, cell)
    world.clear(cell)
    if world.registry.rooted[block]:
        remove_crown(world, cell)
    if (item := world.registry.item_dropped(block)) and not world.state.creative:
        world.drop(Stack(item, 1), cell)


def _goes_in_a_layer(world: WorldView, block: int) -> bool:
    """Outside an adventure, `place` still gives a line a cell of its own."""
    registry = world.registry
    return registry.is_wall[block] or (registry.is_line[block] and registry.adventure)


def why_not_place(world: WorldView, state: State, item: str, cell: Cell) -> Message | None:
    registry = world.registry
    if item not in registry.placeable:
        return Refusal.NOT_PLACEABLE(item=title(item[:40]))
    if not (state.creative or bag.count_of(state.player.bag, item)):
        return Refusal.NOT_IN_BAG(item=noun(item))
    if not within_reach(state.player, cell):
        return Refusal.OUT_OF_REACH()
    block = registry.blocks.number(item)
    if _goes_in_a_layer(world, block):
        return layers.why_not_lay(world, state, item, cell)
    cells = world.footprint(block, corner_for(world, block, cell))
    if not all(registry.soft[world.block(each)] for each in cells):
        return Refusal.NO_ROOM()
    if registry.is_part[block] and any(map(world.line, cells)):
        return Refusal.NO_ROOM()
    if registry.solid[block] and bodies_in(state, cells):
        return Refusal.BODY_IN_THE_WAY()
    if registry.rooted[block] and not world.solid(DOWN.from_cell(cell)):
        return Refusal.NEEDS_GROUND()
    return None


def place(world: WorldEditor, item: str, cell: Cell, facing: Direction) -> None:
    if reason := why_not_place(world, world.state, item, cell):
        raise Refused(reason)
    registry, player = world.registry, world.state.player
    block = registry.blocks.number(item)
    if _goes_in_a_layer(world, block):
        layers.lay(world, item, cell)
        return
    corner = corner_for(world, block, cell)
    plan = {} if registry.porous[block] else world.drain_plan(world.footprint(block, corner))
    if plan is None:
        raise Refused(Refusal.WATER_TRAPPED)
    for each, amount in plan.items():
        world.add_water(each, amount)
    world.build(block, corner, allowed_facing(registry, block, facing))
    if not world.state.creative:
        bag.remove(player.bag, item, 1)
    face(player, cell)
    world.emit(SandboxEvent.PLACE, cell, item)
    for below in unrolled(world, block, cell):
        if not (world.state.creative or bag.count_of(player.bag, item)):
            break
        world.build(block, below)
        bag.remove(player.bag, item, 0 if world.state.creative else 1)


def cells_placed(world: WorldView, item: str, cell: Cell) -> list[Cell]:
    """Those that placing an item here would change."""
    block = world.types.number(item) if item in world.registry.placeable else AIR
    return world.footprint(block, corner_for(world, block, cell)) + unrolled(world, block, cell)


def unrolled(world: WorldView, block: int, top: Cell) -> list[Cell]:
    """The cells under a rope's top that it hangs down through."""
    length = UNROLL_LENGTH * world.registry.amount(block, "unrolls")
    below = (DOWN.from_cell(top, distance) for distance in range(1, length))
    return list(takewhile(lambda cell: world.block(cell) == AIR, below))


def allowed_facing(registry: Registry, block: int, facing: Direction) -> Direction:
    flat = LEFT if facing in (LEFT, DOWN) else RIGHT
    return {"all": facing, "flat": flat}.get(registry.turns[block], RIGHT)


def use(world: WorldEditor, cell: Cell) -> None:
    check_reach(world.state.player, cell)
    if not usable(world, cell):
        raise Refused(Refusal.NOTHING_TO_USE)
    state, part, name = world.state, world.corner(cell), world.name(cell)
    match world.registry.behaviour[world.block(cell)]:
        case "door":
            if bodies_in(state, world.footprint(world.block(part), part)) and world.is_on(part):
                raise Refused(Refusal.DOORWAY_BLOCKED)
            world.switch(part, not world.is_on(part))
            world.emit(SandboxEvent.DOOR, part, on=world.is_on(part))
        case "switch" | "valve":
            world.switch(part, not world.is_on(part))
            world.emit(SandboxEvent.TOGGLE, part, name, on=world.is_on(part))
        case "timer":
            world.set_flags(part, SETTING, world.flags(part) + (1 << SETTING_SHIFT))
            world.emit(SandboxEvent.TOGGLE, part, name, ticks=timer_ticks(world.flags(part)))
        case behaviour if behaviour in SETTINGS:
            operating.step_setting(world, part)
        case "sign":
            world.emit(SandboxEvent.READ, part, text=world.machine(part).text)
        case "lair":
            _wake_boss(world, part)
        case _ if world.registry.slots[world.block(part)]:
            state.player.chest = part
            world.emit(SandboxEvent.OPEN, part, name)
        case "bed":
            if state.raid:
                raise Refused(Refusal.RAID_UNDER_WAY)
            state.player.home = cell
            world.emit(SandboxEvent.SLEEP, cell, slept=state.night)
            if state.night:
                state.clock += DAY_TICKS - state.clock % DAY_TICKS
        case _:
            _turn(world, part)


def _wake_boss(world: WorldEditor, lair: Cell) -> None:
    boss = str(world.block_at(lair).properties.get("wakes-boss", ""))
    if boss not in world.registry.mobs:
        raise Refused(Refusal.NOTHING_TO_USE)
    if any(mob.kind == boss for mob in world.state.mobs):
        raise Refused(Refusal.BOSS_AWAKE)
    world.emit(SandboxEvent.BOSS, add_mob(world, boss, (lair[0], lair[1] - 3)).cell, boss)


def _turn(world: WorldEditor, part: Cell) -> None:
    block = world.block(part)
    if world.registry.behaviour[block] == "piston":
        retract_ram(world, part)
        world.switch(part, False)
    step = 2 if world.registry.turns[block] == "flat" else 1
    world.set_flags(part, FACING, world.flags(part) + step)
    world.rewire([part])
    world.emit(SandboxEvent.TURN, part, world.name(part))


def strike(world: WorldEditor, cell: Cell) -> None:
    player, mob = world.state.player, mob_near(world.state, cell)
    check_sight(world, world.state, cell)
    if mob is None:
        raise Refused(Refusal.NOTHING_TO_STRIKE)
    if not within_sword_reach(world.state, mob):
        raise Refused(Refusal.OUT_OF_REACH)
    if player.swing_cooldown:
        raise Refused(Refusal.STILL_SWINGING)
    player.swing_cooldown = SWING_TICKS
    face(player, cell)
    damage = max(BARE_DAMAGE, best_item(world.registry, player, "damage")[0])
    damage_mob(world, mob, damage, "blow")
