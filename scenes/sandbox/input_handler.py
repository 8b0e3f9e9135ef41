"""Turns keys, the pad and the mouse into commands. Any one of them is enough to play."""

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.sandbox import actions
from tilecade.logic.sandbox.reach import within_reach
from tilecade.logic.sandbox.registry import AIR
from tilecade.logic.sandbox.state import HOTBAR_SLOTS, State
from tilecade.logic.sandbox.world_view import WorldView
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context
from tilecade.scenes.sandbox.cursor import Cursor, is_fitting, path_between

REPEAT_SECONDS = 0.22
# With a block in hand, a click on a machine is likelier a slip than not, so it must be held.
TAKE_UP_SECONDS = 0.45

_OTHER_BUTTONS = {"middle": "turn", "wheel_up": "slot-previous", "wheel_down": "slot-next"}


class InputHandler:
    def __init__(self, context: Context, world: WorldView, state: State) -> None:
        self._context, self._world, self._state = context, world, state
        self.cursor = Cursor(context, world, state)
        # What is being done (`dig`, `place` or `walk`), for as long as this button is down.
        self._activity = self._button = ""
        self._acted_at = 0.0
        self._refused: Command | None = None
        # The cell that the button was last down on, and since when.
        self._cell: Cell | None = None
        self._cell_since = 0.0

    @property
    def placing(self) -> bool:
        return self._activity != "dig" and self.cursor.block != AIR

    def press(self, action: str) -> None:
        player, (kind, _, which) = self._state.player, action.partition("-")
        if kind == "aim":
            self.cursor.adjust(Direction(which))
        elif kind in ("dig", "place"):
            self.cursor.give_to_keys()
            self._begin(kind, action)
        elif kind == "use":
            self._context.send(command("use", *(self.cursor.thing_to_use() or player.cell)))
        elif kind == "turn":
            self.cursor.turn()
        elif kind == "slot":
            steps = {"next": player.selected_slot + 1, "previous": player.selected_slot - 1}
            self.select((steps[which] if which in steps else int(which) - 1) % HOTBAR_SLOTS)

    def select(self, slot: int) -> None:
        self._context.send(command("select", slot))

    def click(self, button: PointerButton, pointer: Pointer) -> None:
        world, cell = self._world, pointer.cell
        self._context.pointer = pointer
        self.cursor.give_to_pointer()
        if button == "left":
            block = world.block(cell)
            free = world.registry.soft[block] and not (
                world.registry.item_dropped(block) or self._hostile_at(cell)
            )
            places = free and (self.cursor.block != AIR or self._holds_food)
            self._begin("place" if places else "dig", "mouse_left")
        elif button != "right":
            self.press(_OTHER_BUTTONS[button])
        elif actions.usable(world, cell) and within_reach(self._state.player, cell):
            self._context.send(command("use", *cell))
        else:
            self._activity, self._button = "walk", "mouse_right"

    def advance(self) -> None:
        context, cursor = self._context, self.cursor
        if self._button not in context.down:
            self._activity = self._button = ""
        by_keys = self._button in ("dig", "place")
        if by_keys:
            cursor.give_to_keys()
        cursor.advance()
        # An aimed cursor places on every frame, to leave no gaps. An automatic one is paced.
        painting = self._activity == "place" and (cursor.by_pointer or cursor.aim)
        due = painting or context.time - self._acted_at > REPEAT_SECONDS
        if due and (by_keys or (self._button == "mouse_left" and cursor.by_pointer)):
            self._act(again=True)

    @property
    def _holds_food(self) -> bool:
        return bool(self.cursor.item and self._world.registry.items[self.cursor.item].heals)

    def _hostile_at(self, cell: Cell) -> bool:
        mob = actions.mob_near(self._state, cell)
        return bool(mob and self._world.registry.mobs[mob.kind].damage)

    def _target_at(self, cell: Cell) -> bool:
        """A harmless mob counts only if nothing else is there to dig."""
        prey = self._world.block(cell) == AIR and actions.mob_near(self._state, cell)
        return bool(prey) or self._hostile_at(cell)

    def _guarded(self, cell: Cell) -> bool:
        """Whether a click with a block in hand would take up a machine or furniture unasked."""
        block, held = self._world.block(cell), self.cursor.block
        return (
            self._button == "mouse_left"
            and held not in (AIR, block)
            and is_fitting(self._world.registry, block)
            and self._context.time - self._cell_since < TAKE_UP_SECONDS
        )

    def _begin(self, activity: str, button: str) -> None:
        self._activity, self._button, self._refused = activity, button, None
        self._cell = None
        self._act(again=False)

    def _act(self, again: bool) -> None:
        """While a button stays down, what cannot be done is skipped, with no refusal."""
        placing = self._activity == "place"
        last, cell = self._cell, self.cursor.cell(placing)
        if cell != last:
            self._cell, self._cell_since = cell, self._context.time
        if not placing:
            self._send(self._digging(cell, again))
            return
        # A pointer can cross many cells in one frame.
        for each in path_between(last, cell) if last and self.cursor.by_pointer else [cell]:
            self._send(self._placing(each, again))

    def _send(self, wanted: Command | None) -> None:
        if wanted and wanted != self._refused:
            self._acted_at = self._context.time
            if any(event.kind == CommonEvent.REFUSED for event in self._context.send(wanted)):
                self._refused = wanted

    def _digging(self, cell: Cell, again: bool) -> Command | None:
        player = self._state.player
        if again and not within_reach(player, cell):
            return None
        if self._target_at(cell):
            return None if player.swing_cooldown else command("strike", *cell)
        if self._guarded(cell):
            return None
        if self._world.block(cell) == AIR or (player.digging and player.digging.cell == cell):
            return None
        return command("dig", *cell)

    def _placing(self, cell: Cell, again: bool) -> Command | None:
        cursor = self.cursor
        if self._holds_food:
            return None if again else command("eat", cursor.item)
        if not cursor.item or (again and not cursor.fits(cell)):
            return None
        return command("place", cursor.item, *cell, cursor.facing)

    def held_inputs(self) -> list[Direction]:
        """The miner heads for the pointer: up to jump or climb, and down a ladder."""
        x, y = self.cursor.pointer_offset() if self._activity == "walk" else (0, 0)
        wanted = {DOWN: y > 1.5, LEFT: x < -0.4, RIGHT: x > 0.4, UP: y < -2}
        return [direction for direction, held in wanted.items() if held]
