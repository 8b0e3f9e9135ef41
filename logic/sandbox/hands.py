"""What the player does to the world. Each action checks first, and raises Refusal if it cannot."""

from tilecade.logic.core.entities import TILE, Cell, sign
from tilecade.logic.sandbox import bag
from tilecade.logic.sandbox.bodies import bodies_in
from tilecade.logic.sandbox.kinds import AIR, Kinds, title
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.mechanisms import withdraw_ram
from tilecade.logic.sandbox.mobs import wound
from tilecade.logic.sandbox.parts import timer_ticks
from tilecade.logic.sandbox.state import (
    DAY_TICKS,
    DOWN,
    LEFT,
    RIGHT,
    SETTING,
    SETTING_SHIFT,
    TURN,
    Dig,
    Mob,
    Player,
    Stack,
    State,
    beside,
)
from tilecade.logic.sandbox.survey import Survey
from tilecade.logic.sandbox.trees import shed_crown

REACH = 5  # tiles
BARE_SPEED, BARE_DAMAGE = 2, 1
SWING_TICKS = 10
CHIP_TICKS = 7

_HAND_WORKED = ("switch", "valve", "door", "timer", "chest", "bed")


class Refusal(Exception):
    """Its message is for the player."""


def within_reach(player: Player, cell: Cell) -> bool:
    return max(abs(cell[0] - player.col), abs(cell[1] - player.row)) <= REACH


def best(kinds: Kinds, player: Player, quality: str) -> tuple[int, str]:
    """The most of a quality that anything in the bag has, and what has it."""
    items = (stack.item for stack in player.bag if stack)
    amount, item = max(
        ((getattr(kinds.items[each], quality), each) for each in items), default=(0, "")
    )
    return amount, item if amount else ""


def mob_near(state: State, cell: Cell) -> Mob | None:
    x, y = cell[0] * TILE, cell[1] * TILE
    return next((mob for mob in state.mobs if max(abs(mob.x - x), abs(mob.y - y)) <= TILE), None)


def corner_for(survey: Survey, block: int, cell: Cell) -> Cell:
    """A block is placed by its bottom left cell, so that pointing at the floor stands it there."""
    return cell[0], cell[1] - survey.kinds.blocks[block].size[1] + 1


def worked_by_hand(survey: Survey, cell: Cell) -> bool:
    return survey.kinds.behaviour[survey.block(cell)] in _HAND_WORKED


def usable(survey: Survey, cell: Cell) -> bool:
    """Using any other part turns it, if it turns."""
    return worked_by_hand(survey, cell) or bool(survey.kinds.turns[survey.block(cell)])


def dig(land: Land, cell: Cell) -> None:
    """Begin on a block. The work goes on by itself while the block is within reach."""
    kinds, player, block = land.kinds, land.state.player, land.block(cell)
    _reach_for(player, cell)
    if block == AIR:
        raise Refusal("There is nothing there to dig")
    if kinds.amount(block, "endless") and not land.state.creative:
        raise Refusal("Only a drill can work a lode, and it never runs out")
    if kinds.amount(block, "fixed") and not kinds.amount(block, "endless"):
        raise Refusal(f"{title(land.name(cell))} cannot be dug")
    tier = kinds.amount(block, "tier")
    if tier > best(kinds, player, "tier")[0] and not land.state.creative:
        tools = sorted((each.tier, name) for name, each in kinds.items.items() if each.tier >= tier)
        tool = title(tools[0][1]).lower() if tools else "better tool"
        raise Refusal(f"{title(land.name(cell))} needs the {tool}")
    _face(player, cell)
    if player.digging is None or player.digging.cell != cell:
        player.digging = Dig(cell, block)
    if land.state.creative:
        _break(land, cell)


def keep_digging(land: Land) -> None:
    player, work = land.state.player, land.state.player.digging
    if work is None:
        return
    if land.block(work.cell) != work.block or not within_reach(player, work.cell):
        player.digging = None
        return
    work.worn += max(BARE_SPEED, best(land.kinds, player, "speed")[0])
    if work.worn >= land.kinds.amount(work.block, "hardness"):
        _break(land, work.cell)
    elif land.state.tick % CHIP_TICKS == 0:
        land.tell("chip", work.cell, land.name(work.cell))


def _break(land: Land, cell: Cell) -> None:
    block = land.block(cell)
    land.state.player.digging = None
    land.tell("dig", cell, land.name(cell))
    if land.kinds.behaviour[block] == "piston":
        withdraw_ram(land, cell)
    land.clear(cell)
    if land.kinds.rooted[block]:
        shed_crown(land, cell)
    if (item := land.kinds.spoil(block)) and not land.state.creative:
        land.drop(Stack(item, 1), cell)


def why_not_place(survey: Survey, state: State, item: str, cell: Cell) -> str | None:
    kinds = survey.kinds
    if item not in kinds.placeable:
        return f"{title(item[:40])} cannot be placed"
    if not (state.creative or bag.count_of(state.player.bag, item)):
        return f"You have no {title(item).lower()}"
    if not within_reach(state.player, cell):
        return "That is out of reach"
    block = kinds.blocks.number(item)
    cells = survey.footprint(block, corner_for(survey, block, cell))
    if not all(kinds.soft[survey.block(each)] for each in cells):
        return "There is no room for it there"
    if kinds.solid[block] and bodies_in(state, cells):
        return "Someone is in the way"
    if kinds.rooted[block] and not survey.solid(beside(cell, DOWN)):
        return "It needs ground to stand on"
    return None


def place(land: Land, item: str, cell: Cell, facing: int) -> None:
    if reason := why_not_place(land, land.state, item, cell):
        raise Refusal(reason)
    kinds, player = land.kinds, land.state.player
    block = kinds.blocks.number(item)
    corner = corner_for(land, block, cell)
    plan = {} if kinds.porous[block] else land.drain_plan(land.footprint(block, corner))
    if plan is None:
        raise Refusal("The water there has nowhere to go")
    for each, amount in plan.items():
        land.pour(each, amount)
    land.build(block, corner, allowed_turn(kinds, block, facing))
    if not land.state.creative:
        bag.remove(player.bag, item, 1)
    _face(player, cell)
    land.tell("place", cell, item)


def allowed_turn(kinds: Kinds, block: int, facing: int) -> int:
    flat = LEFT if facing in (LEFT, DOWN) else RIGHT
    return {"all": facing, "flat": flat}.get(kinds.turns[block], RIGHT)


def use(land: Land, cell: Cell) -> None:
    _reach_for(land.state.player, cell)
    if not usable(land, cell):
        raise Refusal("There is nothing there to use")
    state, part, name = land.state, land.corner(cell), land.name(cell)
    match land.kinds.behaviour[land.block(cell)]:
        case "door":
            if bodies_in(state, land.footprint(land.block(part), part)) and land.is_on(part):
                raise Refusal("Someone is in the doorway")
            land.switch(part, not land.is_on(part))
            land.tell("door", part, on=land.is_on(part))
        case "switch" | "valve":
            land.switch(part, not land.is_on(part))
            land.tell("toggle", part, name, on=land.is_on(part))
        case "timer":
            land.set_marks(part, SETTING, land.marks(part) + (1 << SETTING_SHIFT))
            land.tell("toggle", part, name, ticks=timer_ticks(land.marks(part)))
        case "chest":
            state.player.chest = part
            land.tell("open", part, name)
        case "bed":
            state.player.home = cell
            land.tell("sleep", cell, slept=state.night)
            if state.night:
                state.clock += DAY_TICKS - state.clock % DAY_TICKS
        case _:
            _turn(land, part)


def _turn(land: Land, part: Cell) -> None:
    block = land.block(part)
    if land.kinds.behaviour[block] == "piston":
        withdraw_ram(land, part)
        land.switch(part, False)
    step = 2 if land.kinds.turns[block] == "flat" else 1
    land.set_marks(part, TURN, land.marks(part) + step)
    land.rewire([part])
    land.tell("turn", part, land.name(part))


def strike(land: Land, cell: Cell) -> None:
    player, mob = land.state.player, mob_near(land.state, cell)
    _reach_for(player, cell)
    if mob is None:
        raise Refusal("There is nothing there to strike")
    if player.recovering:
        raise Refusal("You are still swinging")
    player.recovering = SWING_TICKS
    _face(player, cell)
    wound(land, mob, max(BARE_DAMAGE, best(land.kinds, player, "damage")[0]))


def _reach_for(player: Player, cell: Cell) -> None:
    if not within_reach(player, cell):
        raise Refusal("That is out of reach")


def _face(player: Player, cell: Cell) -> None:
    player.facing = sign(cell[0] - player.col) or player.facing
