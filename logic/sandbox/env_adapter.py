"""Deepworks for a learning agent. docs/gymnasium.md describes the arrays."""

from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.chunks import chunk_of
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import HALF, TILE, Cell
from tilecade.logic.core.env_adapter import (
    ActionMask,
    EnvAdapter,
    Observation,
    nearest_first,
    vector,
)
from tilecade.logic.core.events import Event
from tilecade.logic.core.run import Run
from tilecade.logic.sandbox.content.registry import AIR, read_registry
from tilecade.logic.sandbox.machines import factory
from tilecade.logic.sandbox.player import actions, inventory
from tilecade.logic.sandbox.player.reach import can_reach
from tilecade.logic.sandbox.state import (
    BAG_SLOTS,
    DAY_TICKS,
    FULL_HEALTH,
    HOTBAR_SLOTS,
    REACH,
    Mob,
    Slots,
    State,
)
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.bodies import hitbox_of
from tilecade.logic.sandbox.world.view import WorldView

# The cells that are seen to each side of the player, and above and below.
SIGHT_ACROSS, SIGHT_DOWN = 15, 10
LAYERS = ("blocks", "flags", "water", "lines", "walls")
MAX_FIGURES = 16

# The actions, in order: the moves, eat, activate, take up a slot, a verb on a cell, and craft.
MOVES = [
    command("hold", *side, *other)
    for other in ((), ("jump",), ("up",), ("down",))
    for side in ((), ("left",), ("right",))
]
VERBS = ("dig", "place", "use", "strike", "feed", "take", "strip", "shoot", "hook")
DIG, PLACE, USE, STRIKE, FEED, TAKE, STRIP, SHOOT, HOOK = range(len(VERBS))
SIDE = 2 * REACH + 1
EAT, ACTIVATE, FIRST_SLOT = range(len(MOVES), len(MOVES) + 3)
FIRST_ON_A_CELL = FIRST_SLOT + BAG_SLOTS
FIRST_CRAFT = FIRST_ON_A_CELL + len(VERBS) * SIDE * SIDE

_SIGHT = SIGHT_ACROSS * TILE
# No mob that is further across than this has any of its body in reach.
_NEAR = (REACH + 3) * TILE
_IN_REACH = (
    slice(SIGHT_DOWN - REACH, SIGHT_DOWN + REACH + 1),
    slice(SIGHT_ACROSS - REACH, SIGHT_ACROSS + REACH + 1),
)
_CORNERS = list(product((-SIGHT_ACROSS, SIGHT_ACROSS), (-SIGHT_DOWN, SIGHT_DOWN)))


class SandboxEnvAdapter(EnvAdapter[State]):
    """What follows from the bag, or from the ground in sight, is kept until that changes."""

    def __init__(self, run: Run[State]) -> None:
        super().__init__(run)
        self._registry = registry = read_registry(run.store)
        self._world = WorldView(run.state, registry)
        self._crafts = list(registry.items | registry.all_recipes)
        self._items = {name: number for number, name in enumerate(registry.items, 1)}
        self._mobs = {name: number for number, name in enumerate(registry.mobs, 1)}
        self.action_count = FIRST_CRAFT + len(self._crafts)
        self._is_soft, self._is_solid = np.array(registry.soft), np.array(registry.may_block)
        self._may_be_usable = np.array(
            list(map(any, zip(registry.behaviour, registry.turns, strict=True)))
        )
        self._tiers = np.array(registry.tier)
        self._is_fixed, self._is_endless = np.array(registry.fixed), np.array(registry.endless)
        self._known_bag: Slots = []
        self._cell: Cell | None = None
        self._update()

    def commands(self, action: int) -> Sequence[Command]:
        if action < len(MOVES):
            return [MOVES[action]]
        let_go = MOVES[:1] if self.run.state.player.held else []
        return [*let_go, self._command(action)]

    def advance(self) -> Iterable[list[Event]]:
        events = [self.run.rules.step(self.run.state)]
        self._update()
        return events

    def observe(self) -> Observation:
        state, player = self.run.state, self.run.state.player
        x, y, digging = player.x, player.y, player.digging
        figures = [
            (self._mobs[mob.kind], (mob.x - x) / TILE, (mob.y - y) / TILE, mob.health)
            for mob in state.mobs
            if -_SIGHT <= mob.x - x <= _SIGHT
        ]
        for drop in state.drops:
            if -_SIGHT <= drop.x - x <= _SIGHT:
                kind, count = -self._items[drop.stack.item], drop.stack.count
                figures.append((kind, (drop.x - x) / TILE, (drop.y - y) / TILE, count))
        dug = digging.progress / (self._registry.hardness[digging.block] or 1) if digging else 0
        arrays = {name: array.copy() for name, array in self._layers.items()}
        arrays["figures"] = nearest_first(figures, MAX_FIGURES, 4)
        arrays["bag"] = self._bag.copy()
        arrays["player"] = vector(
            x / TILE,
            y / TILE,
            player.vx / TILE,
            player.vy / TILE,
            player.facing,
            player.grounded,
            dug,
        )
        time = state.clock % DAY_TICKS / DAY_TICKS
        arrays["status"] = vector(
            not player.dead, player.health, player.selected_slot, time, state.goal
        )
        return arrays

    def action_mask(self) -> ActionMask:
        state, player, mask = self.run.state, self.run.state.player, self._mask.copy()
        if player.dead:
            mask[len(MOVES) :] = 0
            return mask
        mobs = [mob for mob in state.mobs if abs(mob.x - player.x) < _NEAR]
        if mobs and not player.swing_cooldown:
            self._allow_striking(mobs, _on_cells(mask, STRIKE))
        if self._can_shoot and not player.swing_cooldown:
            _on_cells(mask, SHOOT).fill(1)
        if self._containers:
            self._allow_feeding_and_taking(_on_cells(mask, FEED), _on_cells(mask, TAKE))
        if held := self._held():
            kind = self._registry.items[held]
            if kind.heals and player.health < FULL_HEALTH:
                mask[EAT] = 1
            if kind.action == "home" or (kind.action == "raid" and not state.raid):
                mask[ACTIVATE] = 1
            if held in self._registry.placeable:
                self._allow_placing(held, mobs, _on_cells(mask, PLACE))
        return mask

    def score(self) -> float:
        state = self.run.state
        return state.goal - state.statistics.get("die", 0)

    def terminated(self) -> bool:
        return self.run.state.won

    def __getstate__(self) -> dict[str, object]:
        return {"run": self.run}

    def __setstate__(self, fields: dict[str, Run[State]]) -> None:
        """A copy of a run has a new state, so all that is kept is made again."""
        SandboxEnvAdapter.__init__(self, fields["run"])

    def _held(self) -> str:
        player = self.run.state.player
        return stack.item if (stack := player.bag[player.selected_slot]) else ""

    def _command(self, action: int) -> Command:
        player = self.run.state.player
        if action < FIRST_SLOT:
            return command("eat" if action == EAT else "activate", self._held() or "nothing")
        if action < FIRST_ON_A_CELL:
            if (slot := action - FIRST_SLOT) < HOTBAR_SLOTS:
                return command("select", slot)
            return command("move", slot, player.selected_slot)
        if action >= FIRST_CRAFT:
            return command("craft", self._crafts[action - FIRST_CRAFT])
        verb, index = divmod(action - FIRST_ON_A_CELL, SIDE * SIDE)
        col, row = player.cell
        args: tuple[str, ...] = str(col + index % SIDE - REACH), str(row + index // SIDE - REACH)
        if verb in (PLACE, FEED):
            args = self._held() or "nothing", *args
        if verb == PLACE:
            args += ("left" if player.facing < 0 else "right",)
        return Command(VERBS[verb], args)

    def _update(self) -> None:
        state, cell = self.run.state, self.run.state.player.cell
        stale = cell != self._cell
        if stale:
            places = {chunk_of((cell[0] + x, cell[1] + y)) for x, y in _CORNERS}
            self._cell, self._chunks = cell, list(filter(None, map(state.chunks.get, places)))
        if state.player.bag != self._known_bag:
            self._known_bag, stale = state.player.bag.copy(), True
            self._read_bag()
        edits = sum([chunk.edits + chunk.content_edits for chunk in self._chunks])
        if stale or edits != self._edits:
            self._edits: int = edits
            self._read_ground(*cell)

    def _read_bag(self) -> None:
        state, registry = self.run.state, self._registry
        player, totals = state.player, bag.totals(state.player.bag)
        rows = [(self._items[each.item], each.count) if each else (0, 0) for each in player.bag]
        self._bag = np.array(rows, np.float32)
        self._bag_mask = mask = np.zeros(self.action_count, np.int8)
        mask[: len(MOVES)] = mask[FIRST_SLOT : FIRST_SLOT + HOTBAR_SLOTS] = 1
        mask[FIRST_SLOT:FIRST_ON_A_CELL] |= self._bag[:, 0] > 0
        _on_cells(mask, HOOK).fill(bool(bag.best_item(registry, player, "hook")[0]))
        has_arrows = state.creative or factory.AMMUNITION in totals
        self._can_shoot = has_arrows and bool(bag.best_item(registry, player, "shoots")[0])
        if state.creative:
            self._diggable = self._is_endless | ~self._is_fixed
        else:
            soft_enough = self._tiers <= bag.best_item(registry, player, "tier")[0]
            self._diggable = soft_enough & ~(self._is_endless | self._is_fixed)
        self._diggable[AIR] = False
        affordable = {
            word
            for name, recipe in registry.all_recipes.items()
            if recipe.needs.keys() <= totals.keys()
            and all(totals[need] >= count for need, count in recipe.needs.items())
            for word in (name, recipe.item)
        }
        self._affordable = [at for at, name in enumerate(self._crafts) if name in affordable]
        if state.creative:
            self._affordable, mask[FIRST_CRAFT:] = [], None in player.bag

    def _read_ground(self, col: int, row: int) -> None:
        state, registry, world = self.run.state, self._registry, self._world
        area = col - SIGHT_ACROSS, row - SIGHT_DOWN, 2 * SIGHT_ACROSS + 1, 2 * SIGHT_DOWN + 1
        layers = world.windows(LAYERS, *area).copy()
        self._layers: Observation = dict(zip(LAYERS, layers, strict=True))
        blocks = layers[0][_IN_REACH].astype(np.intp)
        self._mask = mask = self._bag_mask.copy()
        dig = _on_cells(mask, DIG)
        dig[:] = self._diggable[blocks]
        if any(chunk.lines or chunk.walls for chunk in self._chunks):
            lines, walls = self._layers["lines"][_IN_REACH], self._layers["walls"][_IN_REACH]
            dig |= (blocks == AIR) & (lines > 0)
            _on_cells(mask, STRIP)[:] = (lines | walls) > 0
        for cell, at in self._cells(dig) if state.adventure else ():
            dig[at] = can_reach(world, state, cell)
        self._soft, self._containers = self._is_soft[blocks], []
        for cell, at in self._cells(self._may_be_usable[blocks]):
            _on_cells(mask, USE)[at] = actions.usable(world, cell)
            if registry.slots[blocks[at]]:
                self._containers.append((cell, at))
        in_reach = inventory.blocks_in_reach(world, state) if self._affordable else []
        for number in self._affordable:
            reason = inventory.why_not_craft(registry, state, self._crafts[number], in_reach)
            self._mask[FIRST_CRAFT + number] = reason is None

    def _cells(self, chosen: NDArray[np.generic]) -> list[tuple[Cell, tuple[int, int]]]:
        """Each chosen cell of those in reach, with its index."""
        (col, row), (ys, xs) = self.run.state.player.cell, chosen.nonzero()
        return [
            ((col + x - REACH, row + y - REACH), (y, x))
            for y, x in zip(ys.tolist(), xs.tolist(), strict=True)
        ]

    def _cells_over(self, left: int, top: int, right: int, bottom: int) -> tuple[slice, slice]:
        """The index of those in reach whose middles are in a rectangle, which is in units."""
        col, row = self.run.state.player.cell
        col, row = col - REACH, row - REACH
        return (
            slice(max(0, -(-top // TILE) - row), max(0, bottom // TILE + 1 - row)),
            slice(max(0, -(-left // TILE) - col), max(0, right // TILE + 1 - col)),
        )

    def _allow_striking(self, mobs: list[Mob], allowed: ActionMask) -> None:
        state = self.run.state
        for mob in mobs:
            hitbox = hitbox_of(mob)
            aside, above = max(TILE, hitbox.half_width + HALF), max(TILE, hitbox.height)
            allowed[self._cells_over(mob.x - aside, mob.y - above, mob.x + aside, mob.y + TILE)] = 1
        for cell, at in self._cells(allowed) if state.adventure else ():
            allowed[at] = can_reach(self._world, state, cell)

    def _allow_feeding_and_taking(self, feed: ActionMask, take: ActionMask) -> None:
        world, held = self._world, self._held()
        for cell, at in self._containers:
            part = world.corner(cell)
            feed[at] = bool(held) and factory.room_in(world, part, held, by_hand=True) > 0
            first = factory.first_output(self._registry, world.block(part))
            take[at] = any(world.contents(part)[first:])

    def _allow_placing(self, item: str, mobs: list[Mob], allowed: ActionMask) -> None:
        """The rules are asked cell by cell only about the blocks that are seldom held."""
        state, registry = self.run.state, self._registry
        block = registry.blocks.number(item)
        is_plain = not (registry.is_part[block] or registry.is_wall[block])
        if not is_plain or registry.blocks[block].size != (1, 1):
            for cell, at in self._cells(np.ones_like(allowed)):
                allowed[at] = not actions.why_not_place(self._world, state, item, cell)
            return
        allowed[:] = self._soft
        if registry.rooted[block]:
            allowed &= self._is_solid[self._layers["blocks"][1:][_IN_REACH]]
        for body in (state.player, *mobs) if registry.solid[block] else ():
            (half_width, height), x, y = hitbox_of(body), body.x, body.y
            aside, above = half_width + HALF - 1, height - 1
            allowed[self._cells_over(x - aside, y - above, x + aside, y + TILE - 1)] = 0


def _on_cells(mask: ActionMask, verb: int) -> ActionMask:
    """A view of one verb's part of it, indexed by [row, col]."""
    first = FIRST_ON_A_CELL + verb * SIDE * SIDE
    return mask[first : first + SIDE * SIDE].reshape(SIDE, SIDE)
