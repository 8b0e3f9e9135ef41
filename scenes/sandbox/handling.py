"""Turns keys, the pad and the mouse into commands. Any one of them is enough to play."""

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox import hands
from tilecade.logic.sandbox.kinds import AIR
from tilecade.logic.sandbox.state import HOTBAR, SIDES, State
from tilecade.logic.sandbox.survey import Survey
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context
from tilecade.scenes.sandbox.cursor import Cursor

REPEAT_SECONDS = 0.22

_OTHER_BUTTONS = {"middle": "turn", "wheel_up": "slot-previous", "wheel_down": "slot-next"}


class Handling:
    def __init__(self, context: Context, survey: Survey, state: State) -> None:
        self._context, self._survey, self._state = context, survey, state
        self.cursor = Cursor(context, survey, state)
        # What is being done (`dig`, `place` or `walk`), for as long as this button is down.
        self._stroke = self._button = ""
        self._acted_at = 0.0
        self._refused: Command | None = None
        self._steering: tuple[str, ...] = ()
        self._slipping = False

    @property
    def placing(self) -> bool:
        return self._stroke != "dig" and self.cursor.block != AIR

    def press(self, action: str) -> None:
        player, (kind, _, which) = self._state.player, action.partition("-")
        if kind == "aim":
            self.cursor.nudge(which)
        elif kind in ("dig", "place"):
            self.cursor.give_to_keys()
            self._begin(kind, action)
        elif kind == "use":
            self._context.send(command("use", *(self.cursor.thing_to_use() or player.cell)))
        elif kind == "turn":
            self.cursor.turn()
        elif kind == "slot":
            steps = {"next": player.hand + 1, "previous": player.hand - 1}
            self.select((steps[which] if which in steps else int(which) - 1) % HOTBAR)

    def select(self, slot: int) -> None:
        self._context.send(command("select", slot))

    def click(self, button: PointerButton, pointer: Pointer) -> None:
        survey, cell = self._survey, pointer.cell
        self._context.pointer = pointer
        self.cursor.give_to_pointer()
        if button == "left":
            block = survey.block(cell)
            free = survey.kinds.soft[block] and not (survey.kinds.spoil(block) or self._foe(cell))
            places = free and (self.cursor.block != AIR or self._holds_food)
            self._begin("place" if places else "dig", "mouse_left")
        elif button != "right":
            self.press(_OTHER_BUTTONS[button])
        elif hands.usable(survey, cell) and hands.within_reach(self._state.player, cell):
            self._context.send(command("use", *cell))
        else:
            self._stroke, self._button = "walk", "mouse_right"

    def advance(self) -> None:
        context, cursor = self._context, self.cursor
        if self._button not in context.down:
            self._stroke = self._button = ""
        self._steer()
        self._slip()
        by_keys = self._button in ("dig", "place")
        if by_keys:
            cursor.give_to_keys()
        cursor.advance()
        # A cursor that the player moves paints without gaps. One that chooses must not run away.
        painting = self._stroke == "place" and (cursor.by_pointer or cursor.aim)
        due = painting or context.time - self._acted_at > REPEAT_SECONDS
        if due and (by_keys or (self._button == "mouse_left" and cursor.by_pointer)):
            self._act(again=True)

    @property
    def _holds_food(self) -> bool:
        return bool(self.cursor.item and self._survey.kinds.items[self.cursor.item].heals)

    def _foe(self, cell: Cell) -> bool:
        """A harmless mob counts only if nothing else is there to dig."""
        mob = hands.mob_near(self._state, cell)
        return bool(
            mob and (self._survey.kinds.mobs[mob.kind].damage or self._survey.block(cell) == AIR)
        )

    def _begin(self, stroke: str, button: str) -> None:
        self._stroke, self._button, self._refused = stroke, button, None
        self._act(again=False)

    def _act(self, again: bool) -> None:
        """While a button stays down, what cannot be done is passed over without complaint."""
        placing = self._stroke == "place"
        wanted = (self._placing if placing else self._digging)(self.cursor.cell(placing), again)
        if wanted and wanted != self._refused:
            self._acted_at = self._context.time
            if any(event.kind == "refused" for event in self._context.send(wanted)):
                self._refused = wanted

    def _digging(self, cell: Cell, again: bool) -> Command | None:
        player = self._state.player
        if again and not hands.within_reach(player, cell):
            return None
        if self._foe(cell):
            return None if player.recovering else command("strike", *cell)
        if self._survey.block(cell) == AIR or (player.digging and player.digging.cell == cell):
            return None
        return command("dig", *cell)

    def _placing(self, cell: Cell, again: bool) -> Command | None:
        cursor = self.cursor
        if self._holds_food:
            return None if again else command("eat", cursor.item)
        if not cursor.item or (again and not cursor.fits(cell)):
            return None
        return command("place", cursor.item, *cell, SIDES[cursor.facing])

    def _slip(self) -> None:
        """HeldInput down at the lip of a hole steps into it, so a shaft need be only one wide."""
        player = self._state.player
        held = {*SIDES, "jump"} & self._context.down
        over_a_hole = not self._survey.solid((player.col, player.row + 1))
        slipping = held == {"down"} and player.grounded and over_a_hole
        if slipping:
            held.add("left" if player.x > player.col * TILE else "right")
        if (slipping or self._slipping) and held != set(player.held):
            self._context.send(command("hold", *sorted(held)))
        self._slipping = slipping

    def _steer(self) -> None:
        """The miner heads for the pointer: up to jump or climb, and down a ladder."""
        x, y = self.cursor.pointer_offset() if self._stroke == "walk" else (0, 0)
        wanted = {"down": y > 1.5, "left": x < -0.4, "right": x > 0.4, "up": y < -2}
        held = tuple(way for way, on in wanted.items() if on)
        if held != self._steering:
            self._steering = held
            self._context.send(command("hold", *held))
