"""The cell that the player is working on: where the pointer is, or where the keys have aimed."""

from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.sandbox import hands
from tilecade.logic.sandbox.bodies import PERSON, cells_of, distance
from tilecade.logic.sandbox.kinds import AIR, title
from tilecade.logic.sandbox.state import SIDES, STEPS, State
from tilecade.logic.sandbox.survey import Survey
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.sandbox.art import icon_name
from tilecade.models.sandbox.ground import FRONT
from tilecade.scenes.core.picture import Figure, Line, Picture, View
from tilecade.scenes.core.scene import Context
from tilecade.scenes.sandbox.fixtures import face
from tilecade.scenes.ui.formatting import dotted

# Left alone this long, the keys' cursor goes back to choosing for itself.
AIM_SECONDS = 5
# The pointer takes the cursor back from the keys once it has moved this many tiles.
POINTER_WAKES = 4
FOE_DISTANCE = 3 * TILE


class Cursor:
    def __init__(self, context: Context, survey: Survey, state: State) -> None:
        self._context, self._survey, self._state = context, survey, state
        self._kinds, self._player = survey.kinds, state.player
        #: The side that parts are placed facing.
        self.facing = 0
        #: From the player, if the keys have aimed.
        self.aim: Cell | None = None
        self._used_at = 0.0
        # Where the pointer was, from the player, when the keys took over.
        self._pointer_left: tuple[float, float] | None = None

    @property
    def item(self) -> str:
        stack = self._player.bag[self._player.hand]
        return stack.item if stack else ""

    @property
    def block(self) -> int:
        """What the item in hand would be placed as, or air."""
        return self._kinds.blocks.number(self.item) if self.item in self._kinds.placeable else AIR

    @property
    def by_pointer(self) -> bool:
        return self._context.pointer is not None and self._pointer_left is None

    def cell(self, placing: bool) -> Cell:
        if self._context.pointer and self.by_pointer:
            return self._context.pointer.cell
        if self.aim:
            return self._player.col + self.aim[0], self._player.row + self.aim[1]
        return self._likeliest_gap() if placing else self._likeliest_target()

    def fits(self, cell: Cell) -> bool:
        return not hands.why_not_place(self._survey, self._state, self.item, cell)

    def pointer_offset(self) -> tuple[float, float]:
        pointer, player = self._context.pointer, self._player
        return (pointer.x - player.x / TILE, pointer.y - player.y / TILE) if pointer else (0, 0)

    def give_to_keys(self) -> None:
        self._pointer_left, self._used_at = self.pointer_offset(), self._context.time

    def give_to_pointer(self) -> None:
        self._pointer_left = None

    def advance(self) -> None:
        if self._context.time - self._used_at > AIM_SECONDS:
            self.aim = None
        if self._pointer_left and self._context.pointer:
            moved = zip(self.pointer_offset(), self._pointer_left, strict=True)
            if any(abs(now - then) > POINTER_WAKES for now, then in moved):
                self.give_to_pointer()

    def nudge(self, side: str) -> None:
        self.give_to_keys()
        (col, row), (across, down) = self.cell(self.block != AIR), STEPS[SIDES.index(side)]
        if hands.within_reach(self._player, (col + across, row + down)):
            self.aim = col + across - self._player.col, row + down - self._player.row

    def turn(self) -> None:
        flat = self._kinds.turns[self.block] == "flat"
        self.facing = (self._turn + 2 if flat else self.facing + 1) % 4

    def thing_to_use(self) -> Cell | None:
        """What the cursor is on or, failing that, the nearest thing that is meant for hands."""
        survey, cell, (col, row) = self._survey, self.cell(placing=False), self._player.cell
        deliberate = self.by_pointer or self.aim
        if deliberate and hands.usable(survey, cell) and hands.within_reach(self._player, cell):
            return cell
        near = ((col + x, row + y) for x, y in _NEAREST_FIRST)
        return next((each for each in near if hands.worked_by_hand(survey, each)), None)

    def caption(self) -> str:
        words = [title(self.item)] if self.item else []
        if self._kinds.turns[self.block]:
            words[0] += f", facing {SIDES[self._turn]}"
        if self._context.interactive and (cell := self.thing_to_use()):
            verb = "use" if hands.worked_by_hand(self._survey, cell) else "turn"
            key, thing = (
                self._context.services.bindings.label("use"),
                title(self._survey.name(cell)),
            )
            words.append(f"{key} or right-click: {verb} the {thing.lower()}")
        return dotted(*words)

    def add_to(self, picture: Picture, placing: bool) -> None:
        survey, cell = self._survey, self.cell(placing)
        block, corner, fits = survey.block(cell), survey.corner(cell), placing and self.fits(cell)
        if fits:
            block, corner = self.block, hands.corner_for(survey, self.block, cell)
        idle = block == AIR and not (self.by_pointer or self.aim)
        if idle or not hands.within_reach(self._player, cell):
            return
        (width, height), left, top = (
            self._kinds.blocks[block].size,
            corner[0] - 0.5,
            corner[1] - 0.5,
        )
        right, bottom = left + width, top + height
        if fits:
            ghost = Figure(icon_name(self.item), left + width / 2, top + height / 2, 0.1)
            ghost.scale, ghost.tint = max(width, height), faded(WHITE, 0.55)
            picture.figures.append(face(ghost, self._turn))
        outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        z = FRONT * (survey.solid(cell) and self._context.services.settings.view is View.MESHES)
        picture.marks.append(Line(outline, faded(WHITE, 0.3 if block == AIR else 0.85), z=z))

    @property
    def _turn(self) -> int:
        return hands.allowed_turn(self._kinds, self.block, self.facing)

    def _likeliest_gap(self) -> Cell:
        """Low before high, so that holding the key while walking builds a bridge."""
        (col, row), facing = self._player.cell, self._player.facing
        underfoot = [(col, row + 1)] if "down" in self._context.down else []
        ahead = [(col + facing * across, row + down) for down in (1, 0, -1) for across in (1, 2)]
        return next(filter(self.fits, underfoot + ahead), (col + facing, row))

    def _likeliest_target(self) -> Cell:
        survey, player, (col, row) = self._survey, self._player, self._player.cell
        for mob in self._state.mobs:
            if self._kinds.mobs[mob.kind].damage and distance(mob, player) < FOE_DISTANCE:
                return mob.cell
        cols, ahead = [x for x, _ in cells_of(PERSON, player.x, player.y)], col + player.facing
        if "down" in self._context.down:
            cells = [(col, row + 1)]
        elif "up" in self._context.down:
            cells = [(x, row - up) for up in (2, 3) for x in cols]
        else:
            cells = [(ahead, row), (ahead, row - 1), (col, row), (ahead + player.facing, row)]
        filled = [cell for cell in cells if survey.block(cell) != AIR]
        firm = [cell for cell in filled if not self._kinds.soft[survey.block(cell)]]
        return (firm or filled or cells)[0]


_NEAREST_FIRST = sorted(
    ((x, y) for x in range(-2, 3) for y in range(-2, 2)),
    key=lambda step: abs(step[0]) + abs(step[1]),
)
