"""Turns keys, the pad and the mouse into commands. Any one of them is enough to play."""

from logic.core.commands import Command, command
from logic.core.entities import TILE, Cell
from logic.sandbox import hands
from logic.sandbox.bodies import PERSON, cells_of
from logic.sandbox.kinds import AIR
from logic.sandbox.state import HOTBAR, SIDES, STEPS, Stack, State
from logic.sandbox.survey import Survey
from scenes.core.scene import Context, Pointer, PointerButton

# The keyboard's cursor goes back to choosing for itself when it has been left alone this long.
AIM_SECONDS = 5
REPEAT_SECONDS = 0.12
# The pointer takes the cursor back from the keys once it has moved this many tiles.
POINTER_WAKES = 4


class Handling:
    def __init__(self, context: Context, survey: Survey) -> None:
        self._context, self._survey = context, survey
        #: The side that parts are placed facing.
        self.facing = 0
        self._aim: Cell | None = None
        self._aimed_at = self._acted_at = -1.0
        # Where the pointer was, from the player, when the keys took over. None: it is in use.
        self._pointer_left: tuple[float, float] | None = None
        # What the button that is down is doing: `dig`, `place` or `walk`.
        self._stroke = ""
        self._refused: Command | None = None
        self._steering: tuple[str, ...] = ()

    @property
    def aimed(self) -> bool:
        """Whether the player has put the cursor where it is."""
        return self._aim is not None or bool(self._context.pointer and not self._pointer_left)

    def cursor(self, state: State) -> Cell:
        pointer = self._context.pointer
        if pointer and self._pointer_left is None:
            return pointer.cell
        return (
            self._key_target(state, self._stroke == "place")
            if self._stroke
            else self._key_cursor(state)
        )

    def press(self, action: str, state: State) -> None:
        player, (kind, _, which) = state.player, action.partition("-")
        if kind in ("aim", "dig", "place"):
            self._pointer_left, self._aimed_at = self._pointer_offset(state), self._context.time
        if kind == "aim":
            (col, row), (across, down) = self._key_cursor(state), STEPS[SIDES.index(which)]
            if hands.within_reach(player, (col + across, row + down)):
                self._aim = col + across - player.col, row + down - player.row
        elif kind in ("dig", "place"):
            self._begin(kind, state)
        elif kind == "use":
            self._context.send(command("use", *self._thing_to_use(state)))
        elif kind == "turn":
            self.turn(state)
        elif kind == "slot":
            steps = {"next": player.hand + 1, "previous": player.hand - 1}
            slot = steps[which] if which in steps else int(which) - 1
            self._context.send(command("select", slot % HOTBAR))

    def turn(self, state: State) -> None:
        stack, kinds = in_hand(state), self._survey.kinds
        block = kinds.blocks.number(stack.item) if stack and stack.item in kinds.placeable else AIR
        if kinds.turns[block] == "flat":
            self.facing = (hands.allowed_turn(kinds, block, self.facing) + 2) % 4
        else:
            self.facing = (self.facing + 1) % 4

    def click(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        self._pointer_left, self._context.pointer, cell = None, pointer, pointer.cell
        if button == "left":
            stack, kinds, block = in_hand(state), self._survey.kinds, self._survey.block(cell)
            free = kinds.soft[block] and not (kinds.spoil(block) or hands.mob_near(state, cell))
            places = stack and (stack.item in kinds.placeable or kinds.items[stack.item].heals)
            self._begin("place" if free and places else "dig", state)
        elif button == "right":
            if hands.usable(self._survey, cell) and hands.within_reach(state.player, cell):
                self._context.send(command("use", *cell))
            else:
                self._stroke = "walk"
        else:
            self.press(
                {"middle": "turn", "wheel_up": "slot-previous"}.get(button, "slot-next"), state
            )

    def advance(self, state: State) -> None:
        context, left = self._context, self._pointer_left
        if context.time - self._aimed_at > AIM_SECONDS:
            self._aim = None
        if left and context.pointer and not self._stroke:
            x, y = self._pointer_offset(state)
            if max(abs(x - left[0]), abs(y - left[1])) > POINTER_WAKES:
                self._pointer_left = None
        if not context.down & {
            self._stroke,
            "mouse_right" if self._stroke == "walk" else "mouse_left",
        }:
            self._stroke = ""
        self._steer(state, context.pointer if self._stroke == "walk" else None)
        if self._stroke in ("dig", "place") and context.time - self._acted_at > REPEAT_SECONDS * (
            self._stroke == "dig"
        ):
            self._aimed_at = context.time
            self._act(state, again=True)

    def _begin(self, stroke: str, state: State) -> None:
        self._stroke, self._refused = stroke, None
        self._act(state, again=False)

    def _act(self, state: State, again: bool) -> None:
        """While a button stays down, what cannot be done is passed over without complaint."""
        cell = self.cursor(state)
        wanted = (
            self._placing(state, cell, again)
            if self._stroke == "place"
            else self._digging(state, cell, again)
        )
        if wanted and wanted != self._refused:
            self._acted_at = self._context.time
            if any(event.kind == "refused" for event in self._context.send(wanted)):
                self._refused = wanted

    def _digging(self, state: State, cell: Cell, again: bool) -> Command | None:
        player = state.player
        if again and not hands.within_reach(player, cell):
            return None
        mob = hands.mob_near(state, cell)
        if mob and not (self._survey.solid(cell) and self._survey.solid(mob.cell)):
            return None if player.recovering else command("strike", *cell)
        if self._survey.block(cell) == AIR or (player.digging and player.digging.cell == cell):
            return None
        return command("dig", *cell)

    def _placing(self, state: State, cell: Cell, again: bool) -> Command | None:
        stack = in_hand(state)
        if stack is None:
            return None
        if self._survey.kinds.items[stack.item].heals:
            return None if again else command("eat", stack.item)
        by_keys = self._pointer_left is not None and self._aim is None
        too_soon = by_keys and self._context.time - self._acted_at < 2 * REPEAT_SECONDS
        if again and (too_soon or hands.why_not_place(self._survey, state, stack.item, cell)):
            return None
        return command("place", stack.item, *cell, SIDES[self.facing])

    def _key_cursor(self, state: State) -> Cell:
        stack = in_hand(state)
        return self._key_target(state, bool(stack and stack.item in self._survey.kinds.placeable))

    def _key_target(self, state: State, placing: bool) -> Cell:
        """Where the keys have aimed, or else the likeliest cell on the side being faced."""
        player, survey = state.player, self._survey
        (col, row), ahead, soft = player.cell, player.col + player.facing, survey.kinds.soft
        if self._aim is not None:
            return col + self._aim[0], row + self._aim[1]
        if placing:
            stack = in_hand(state)
            front = [(ahead + player.facing * n, row - up) for up in (-1, 0, 1) for n in (0, 1)]
            cells = [(col, row + 1)] * ("down" in self._context.down) + front
            fits = (
                cell
                for cell in cells
                if stack and not hands.why_not_place(survey, state, stack.item, cell)
            )
            return next(fits, (ahead, row))
        near = [
            mob
            for mob in state.mobs
            if max(abs(mob.x - player.x), abs(mob.y - player.y)) < 3 * TILE
        ]
        if foe := next((mob for mob in near if survey.kinds.mobs[mob.kind].damage), None):
            return foe.cell
        under = [(x, row + 1) for x, _ in cells_of(PERSON, player.x, player.y)]
        cells = [(ahead, row), (ahead, row - 1), (col, row), (ahead + player.facing, row)]
        if "down" in self._context.down:
            cells = under
        elif "up" in self._context.down:
            cells = [(x, row - up) for up in (2, 3) for x, _ in under]
        firm = [cell for cell in cells if not soft[survey.block(cell)]]
        return (firm or [cell for cell in cells if survey.block(cell) != AIR] or cells)[0]

    def _thing_to_use(self, state: State) -> Cell:
        """What the cursor is on or, failing that, the nearest thing that is meant for hands."""
        survey, cursor, (col, row) = self._survey, self.cursor(state), state.player.cell
        if hands.usable(survey, cursor) and hands.within_reach(state.player, cursor):
            return cursor
        near = [(col + x, row + y) for x in range(-3, 4) for y in range(-3, 3)]
        things = [
            cell for cell in near if survey.kinds.behaviour[survey.block(cell)] in hands.USABLE
        ]
        return min(
            things, key=lambda cell: abs(cell[0] - col) + abs(cell[1] - row), default=(col, row)
        )

    def _pointer_offset(self, state: State) -> tuple[float, float]:
        pointer, player = self._context.pointer, state.player
        return (pointer.x - player.x / TILE, pointer.y - player.y / TILE) if pointer else (0, 0)

    def _steer(self, state: State, pointer: Pointer | None) -> None:
        """The miner heads for the pointer: up to jump or climb, and down a ladder."""
        x, y = self._pointer_offset(state) if pointer else (0, 0)
        wanted = {"down": y > 1.5, "left": x < -0.4, "right": x > 0.4, "up": y < -2}
        held = tuple(way for way, on in wanted.items() if on)
        if held != self._steering:
            self._steering = held
            self._context.send(command("hold", *held))


def in_hand(state: State) -> Stack | None:
    return state.player.bag[state.player.hand]
