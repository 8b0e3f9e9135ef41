"""Turns keys, the pad and the mouse into commands. Any one of them is enough to play."""

from collections.abc import Callable

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.sandbox.content.registry import AIR
from tilecade.logic.sandbox.player import actions
from tilecade.logic.sandbox.player.movement import ENTER_HOLE
from tilecade.logic.sandbox.player.reach import can_reach, within_reach, within_sword_reach
from tilecade.logic.sandbox.state import HOTBAR_SLOTS, State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context
from tilecade.scenes.sandbox.controls.cursor import Cursor, is_fitting, path_between
from tilecade.scenes.sandbox.controls.toolbox import TOOLS, Toolbox
from tilecade.scenes.sandbox.panels.part_panel import ADJUSTABLE

REPEAT_SECONDS = 0.22
# A click that would take up a back wall or, with a block in hand, a machine, is likelier a slip
# than not. So it must be held.
TAKE_UP_SECONDS = 0.45

_OTHER_BUTTONS = {"middle": "turn", "wheel_up": "slot-previous", "wheel_down": "slot-next"}


class InputHandler:
    def __init__(
        self, context: Context, world: WorldView, state: State, adjust: Callable[[Cell], None]
    ) -> None:
        """`adjust` opens the panel of a part that has a setting."""
        self._context, self._world, self._state, self._adjust = context, world, state, adjust
        self.cursor = Cursor(context, world, state)
        self.toolbox = Toolbox(context, world, state, self.cursor)
        # What is being done (`dig`, `place`, `strip` or `walk`), while this button is down.
        self._activity = self._button = ""
        self._acted_at = 0.0
        self._refused: Command | None = None
        # The cell that the button was last down on, and since when.
        self._cell: Cell | None = None
        self._cell_since = 0.0

    @property
    def placing(self) -> bool:
        return self._activity not in ("dig", "strip") and self.cursor.block != AIR

    def press(self, action: str) -> None:
        player, (kind, _, which) = self._state.player, action.partition("-")
        if kind == "aim":
            self.cursor.adjust(Direction(which), with_tool=bool(self.toolbox.tool))
        elif kind in ("dig", "place"):
            self.cursor.give_to_keys()
            self._begin(kind, action)
        elif kind == "use":
            self._use(self.cursor.thing_to_use() or player.cell)
        elif kind == "turn":
            self.cursor.turn()
        elif kind == "hook":
            self._context.send(command("hook", *self.cursor.hook_cell()))
        elif kind == "slot":
            steps = {"next": player.selected_slot + 1, "previous": player.selected_slot - 1}
            self.select((steps[which] if which in steps else int(which) - 1) % HOTBAR_SLOTS)
        elif kind in TOOLS and self._state.creative:
            self.toolbox.choose(kind)
        elif kind in ("hover", "undo") and self._state.creative:
            self._context.send(command(kind))

    def select(self, slot: int) -> None:
        self._context.send(command("select", slot))

    def click(self, button: PointerButton, pointer: Pointer) -> None:
        cell = pointer.cell
        self._context.pointer = pointer
        self.cursor.give_to_pointer()
        if button == "left":
            self._begin("place" if self._click_places(cell) else "dig", "mouse_left")
        elif button != "right":
            self.press(_OTHER_BUTTONS[button])
        elif self.toolbox.tool:
            self.toolbox.choose("")
        elif actions.usable(self._world, cell) and within_reach(self._state.player, cell):
            self._use(cell)
        else:
            self._activity, self._button = "walk", "mouse_right"

    def advance(self) -> None:
        context, cursor = self._context, self.cursor
        if self._button not in context.down:
            self._activity = self._button = ""
        by_keys = self._button in ("dig", "place")
        if by_keys:
            cursor.give_to_keys()
        cursor.advance(keep_aim=bool(self.toolbox.tool))
        self.toolbox.advance()
        # An aimed cursor places on every frame, to leave no gaps. An automatic one is paced.
        painting = self._activity == "place" and (cursor.by_pointer or cursor.aim)
        due = painting or context.time - self._acted_at > REPEAT_SECONDS
        if due and (by_keys or (self._button == "mouse_left" and cursor.by_pointer)):
            self._act(again=True)

    def held_inputs(self) -> list[str]:
        """The miner heads for the pointer: up to jump or climb, and down a ladder or a hole."""
        x, y = self.cursor.pointer_offset() if self._activity == "walk" else (0, 0)
        wanted = {DOWN: y > 1.5, LEFT: x < -0.4, RIGHT: x > 0.4, UP: y < -2}
        held: list[str] = [direction for direction, is_wanted in wanted.items() if is_wanted]
        return [*held, ENTER_HOLE] if DOWN in held or self._digs_underfoot() else held

    def _digs_underfoot(self) -> bool:
        """Left on the lip of such a hole, the miner would dig on down out of reach."""
        player, cell = self._state.player, self._cell
        return bool(
            self._activity == "dig" and cell and cell[0] == player.col and cell[1] > player.row
        )

    def _use(self, cell: Cell) -> None:
        if self._world.behaviour(cell) in ADJUSTABLE:
            self._adjust(self._world.corner(cell))
        else:
            self._context.send(command("use", *cell))

    def _click_places(self, cell: Cell) -> bool:
        """Whether a click uses what is in hand, or else digs or strikes."""
        cursor, registry, block = self.cursor, self._world.registry, self._world.block(cell)
        if cursor.kind.shoots or cursor.kind.hook:
            return True
        if self._hostile_at(cell):
            return False
        if registry.is_line[cursor.block] or registry.is_wall[cursor.block]:
            return cursor.fits(cell)
        free = registry.soft[block] and not registry.item_dropped(block)
        return free and bool(cursor.block != AIR or cursor.kind.heals or cursor.kind.action)

    def _hostile_at(self, cell: Cell) -> bool:
        mob = actions.mob_near(self._state, cell)
        return bool(mob and self._world.registry.mobs[mob.kind].damage)

    def _target_at(self, cell: Cell) -> bool:
        """A harmless mob counts only if nothing else is there to dig."""
        prey = self._world.circuit(cell) == AIR and actions.mob_near(self._state, cell)
        return bool(prey) or self._hostile_at(cell)

    def _begin(self, activity: str, button: str) -> None:
        if self.toolbox.tool:
            self.toolbox.press(by_mouse=button == "mouse_left")
            return
        if activity == "dig" and self._would_strip(self.cursor.cell(placing=False)):
            activity = "strip"
        self._activity, self._button, self._refused, self._cell = activity, button, None, None
        self._act(again=False)

    def _would_strip(self, cell: Cell) -> bool:
        """A line goes before the block that it is on if a line is in hand. A wall goes last."""
        world, cursor = self._world, self.cursor
        if self._target_at(cell) or not (cursor.by_pointer or cursor.aim):
            return False
        if world.line(cell):
            return world.registry.is_line[cursor.block]
        return bool(world.wall(cell) and world.block(cell) == AIR)

    def _act(self, again: bool) -> None:
        """While a button stays down, what cannot be done is skipped, with no refusal."""
        last, cell = self._cell, self.cursor.cell(self._activity == "place")
        if cell != last:
            self._cell = cell
            # A wall takes holding only at first. After that, a drag takes more.
            if not (last and self._activity == "strip"):
                self._cell_since = self._context.time
        if self._activity == "place":
            # A pointer can cross many cells in one frame.
            for each in path_between(last, cell) if last and self.cursor.by_pointer else [cell]:
                self._send(self._placing(each, again))
        else:
            self._send(
                self._digging(cell, again) if self._activity == "dig" else self._stripping(cell)
            )

    def _send(self, wanted: Command | None) -> None:
        if wanted and wanted != self._refused:
            self._acted_at = self._context.time
            if any(event.kind == CommonEvent.REFUSED for event in self._context.send(wanted)):
                self._refused = wanted

    @property
    def _held_long(self) -> bool:
        return self._context.time - self._cell_since >= TAKE_UP_SECONDS

    def _digging(self, cell: Cell, again: bool) -> Command | None:
        world, player = self._world, self._state.player
        if again and not can_reach(world, self._state, cell):
            return None
        if self._target_at(cell):
            mob = actions.mob_near(self._state, cell)
            too_far = again and mob and not within_sword_reach(self._state, mob)
            return None if player.swing_cooldown or too_far else command("strike", *cell)
        if self._may_be_a_slip(cell, again):
            return None
        if world.circuit(cell) == AIR or (player.digging and player.digging.cell == cell):
            return None
        return command("dig", *cell)

    def _may_be_a_slip(self, cell: Cell, again: bool) -> bool:
        """The key that digs also strikes, so unaimed it must not take a home apart in a fight."""
        registry, block = self._world.registry, self._world.block(cell)
        if self._button == "mouse_left":
            building = self.cursor.block not in (AIR, block)
            return building and is_fitting(registry, block) and not self._held_long
        built = is_fitting(registry, block) or registry.is_part[block or self._world.line(cell)]
        return built and not self.cursor.aim and (again or self._state.raid is not None)

    def _stripping(self, cell: Cell) -> Command | None:
        world, lines = self._world, self._world.registry.is_line[self.cursor.block]
        wall = world.wall(cell) and not (lines or world.line(cell)) and self._held_long
        wanted = within_reach(self._state.player, cell) and ((lines and world.line(cell)) or wall)
        return command("strip", *cell) if wanted else None

    def _placing(self, cell: Cell, again: bool) -> Command | None:
        cursor, kind = self.cursor, self.cursor.kind
        if kind.shoots:
            return (
                None if self._state.player.swing_cooldown else command("shoot", *cursor.bow_cell())
            )
        if kind.heals or kind.action or kind.hook:
            by_name = command("eat" if kind.heals else "activate", cursor.item)
            return None if again else command("hook", *cursor.hook_cell()) if kind.hook else by_name
        if not cursor.item or (again and not cursor.fits(cell)):
            return None
        if cursor.lays_over(cell):
            return command("lay", cursor.item, *cell)
        return command("place", cursor.item, *cell, cursor.facing)
