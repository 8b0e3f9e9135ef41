"""The cell that the player is working on: where the pointer is, or where the keys have aimed."""

from tilecade.logic.core.directions import RIGHT, Direction
from tilecade.logic.core.entities import TILE, Cell, sign
from tilecade.logic.sandbox.content.catalogue import ItemType
from tilecade.logic.sandbox.content.registry import AIR, Registry
from tilecade.logic.sandbox.machines.status import Status
from tilecade.logic.sandbox.player import actions
from tilecade.logic.sandbox.player.layers import why_not_lay
from tilecade.logic.sandbox.player.reach import can_reach, within_reach, within_sword_reach
from tilecade.logic.sandbox.state import Mob, State
from tilecade.logic.sandbox.world.bodies import PLAYER_HITBOX, cells_of, distance
from tilecade.logic.sandbox.world.sight import exposed
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.colours import WHITE, Colour, faded
from tilecade.models.sandbox.art import icon_name
from tilecade.models.sandbox.ground import FRONT
from tilecade.scenes.core.picture import Figure, Line, Picture, Ring, View
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import translated
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.panels.machine_panel import StatusCache
from tilecade.scenes.sandbox.panels.part_panel import FILTERS
from tilecade.scenes.sandbox.world.block_figures import face
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted

# Left alone this long, the keys' cursor goes back to choosing for itself.
AIM_SECONDS = 5
# The pointer takes the cursor back from the keys once it has moved this many tiles.
POINTER_TAKEOVER_DISTANCE = 4
ENEMY_DISTANCE, BOW_DISTANCE = 3 * TILE, 16 * TILE

_EMPTY_HAND = ItemType()


class Cursor:
    def __init__(self, context: Context, world: WorldView, state: State) -> None:
        self._context, self._world, self._state = context, world, state
        self._registry, self._player = world.registry, state.player
        #: The direction that parts are placed facing.
        self.facing = RIGHT
        #: The offset from the player, if the keys have aimed.
        self.aim: Cell | None = None
        self._used_at, self._statuses = 0.0, StatusCache(world, state)
        # Where the pointer was, from the player, when the keys took over.
        self._pointer_left: tuple[float, float] | None = None

    @property
    def item(self) -> str:
        stack = self._player.bag[self._player.selected_slot]
        return stack.item if stack else ""

    @property
    def kind(self) -> ItemType:
        return self._registry.items.get(self.item) or _EMPTY_HAND

    @property
    def block(self) -> int:
        """What the item in hand would be placed as, or air."""
        return (
            self._registry.blocks.number(self.item)
            if self.item in self._registry.placeable
            else AIR
        )

    @property
    def by_pointer(self) -> bool:
        return self._context.pointer is not None and self._pointer_left is None

    def cell(self, placing: bool) -> Cell:
        if self._context.pointer and self.by_pointer:
            return self._context.pointer.cell
        # Digging with up or down held says where, whatever was aimed at before.
        if self.aim and (placing or not self._context.down & {"up", "down"}):
            return self._player.col + self.aim[0], self._player.row + self.aim[1]
        return self._auto_place_cell() if placing else self._auto_dig_cell()

    def aimed_cell(self) -> Cell:
        """Where the pointer or the aim is, with no choosing for itself."""
        if self.by_pointer or self.aim:
            return self.cell(placing=True)
        return self._player.col + self._player.facing, self._player.row

    def bow_cell(self) -> Cell:
        """Unless it is aimed, the nearest enemy in range, or else straight ahead."""
        if self.by_pointer or self.aim:
            return self.aimed_cell()
        player, enemy = self._player, self._nearest_enemy(BOW_DISTANCE)
        return (
            (enemy.col, enemy.row - enemy.size // 2)
            if enemy
            else (player.col + 8 * player.facing, player.row - 1)
        )

    def hook_cell(self) -> Cell:
        """Unless it is aimed, up and ahead or, with up held, straight up."""
        if self.by_pointer or self.aim:
            return self.aimed_cell()
        ahead = 0 if "up" in self._context.down else self._player.facing
        return self._player.col + ahead, self._player.row - 1

    def fits(self, cell: Cell) -> bool:
        return self.lays_over(cell) or not actions.why_not_place(
            self._world, self._state, self.item, cell
        )

    def lays_over(self, cell: Cell) -> bool:
        """Whether the line in hand would share the cell with the block that is there."""
        taken = (
            self._registry.is_line[self.block] and not self._registry.soft[self._world.block(cell)]
        )
        return taken and not why_not_lay(self._world, self._state, self.item, cell)

    def pointer_offset(self) -> tuple[float, float]:
        pointer, player = self._context.pointer, self._player
        return (pointer.x - player.x / TILE, pointer.y - player.y / TILE) if pointer else (0, 0)

    def give_to_keys(self) -> None:
        self._pointer_left, self._used_at = self.pointer_offset(), self._context.time

    def give_to_pointer(self) -> None:
        self._pointer_left = None

    def advance(self, keep_aim: bool) -> None:
        if self._context.time - self._used_at > AIM_SECONDS and not keep_aim:
            self.aim = None
        if self._pointer_left and self._context.pointer:
            moved = zip(self.pointer_offset(), self._pointer_left, strict=True)
            if any(abs(now - then) > POINTER_TAKEOVER_DISTANCE for now, then in moved):
                self.give_to_pointer()

    def adjust(self, direction: Direction, with_tool: bool) -> None:
        """A step from where it is shown."""
        self.give_to_keys()
        col, row = self.aimed_cell() if with_tool else self.cell(self.block != AIR)
        across, down = direction.step
        if within_reach(self._player, (col + across, row + down)):
            self.aim = col + across - self._player.col, row + down - self._player.row

    def turn(self) -> None:
        flat = self._registry.turns[self.block] == "flat"
        self.facing = self._turn.opposite if flat else self.facing.turned(1)

    def thing_to_use(self) -> Cell | None:
        """What the cursor is on or, failing that, the nearest interactive block."""
        world, cell, (col, row) = self._world, self.cell(placing=False), self._player.cell
        deliberate = self.by_pointer or self.aim
        if deliberate and actions.usable(world, cell) and within_reach(self._player, cell):
            return cell
        near = ((col + x, row + y) for x, y in _NEAREST_FIRST)
        return next(filter(self._is_interactive, near), None)

    def caption(self) -> str:
        words = []
        if self._registry.turns[self.block]:
            words.append(wording.item_facing(self.item, self._turn))
        elif self.item:
            words.append(wording.name_of(self.item))
        if self._context.interactive and not self._player.dead and (cell := self.thing_to_use()):
            key, block = self._context.bindings.label("use"), self._world.name(cell)
            now = self._statuses.of(self._world.corner(cell))
            words.append(wording.use_prompt(key, block, not self._is_interactive(cell)))
            if now and now is not Status.WORKING:
                words = [*words[-1:], translated(now.value)]
        return dotted(*words)

    def add_to(self, picture: Picture, placing: bool) -> None:
        world, cell = self._world, self.cell(placing)
        block, corner, fits = world.block(cell), world.corner(cell), placing and self.fits(cell)
        if fits:
            block, corner = self.block, actions.corner_for(world, self.block, cell)
        idle = block == AIR and not (self.by_pointer or self.aim)
        if self.kind.shoots or self.kind.hook:
            target = self.bow_cell() if self.kind.shoots else self.hook_cell()
            picture.marks.append(Ring(*target, 0.4, faded(WHITE, 0.7)))
            return
        if idle or not within_reach(self._player, cell):
            return
        width, height = self._registry.blocks[block].size
        z = FRONT * (world.solid(cell) and self._context.view is View.MESHES)
        if fits:
            middle = corner[0] + (width - 1) / 2, corner[1] + (height - 1) / 2
            ghost = Figure(icon_name(self.item), *middle, 0.1 + z)
            ghost.scale, ghost.tint = max(width, height), faded(WHITE, 0.55)
            picture.figures.append(face(ghost, self._turn))
        colour = WHITE if fits or can_reach(world, self._state, cell) else theme.BAD
        picture.marks.append(
            outline(corner, (width, height), faded(colour, 0.3 if block == AIR else 0.85), z)
        )

    def _is_interactive(self, cell: Cell) -> bool:
        return actions.is_interactive(self._world, cell) or self._world.behaviour(cell) in FILTERS

    def _nearest_enemy(self, within: int) -> Mob | None:
        player, kinds = self._player, self._registry.mobs
        enemies = (
            mob
            for mob in self._state.mobs
            if kinds[mob.kind].damage
            and distance(mob, player) < within + mob.size // 2 * TILE
            and (not self._state.adventure or exposed(self._world, self._state, mob.cell))
        )
        return min(enemies, key=lambda mob: distance(mob, player), default=None)

    @property
    def _turn(self) -> Direction:
        return actions.allowed_facing(self._registry, self.block, self.facing)

    def _auto_place_cell(self) -> Cell:
        """Low before high, so that holding the key while walking builds a bridge.

        A line or a wall follows the miner, and so does a ladder while up is held.
        """
        (col, row), facing = self._player.cell, self._player.facing
        underfoot = [(col, row + 1)] if "down" in self._context.down else []
        ahead = [(col + facing * across, row + down) for down in (1, 0, -1) for across in (1, 2)]
        if self._registry.is_line[self.block] or self._registry.is_wall[self.block]:
            ahead = [(col + facing * across, row - up) for up in (0, 1) for across in (1, 0)]
        elif self._registry.climbable[self.block] and "up" in self._context.down:
            ahead = [(col, row - up) for up in range(3)]
        return next(filter(self.fits, underfoot + ahead), (col + facing, row))

    def _auto_dig_cell(self) -> Cell:
        world, player, (col, row) = self._world, self._player, self._player.cell
        enemy = self._nearest_enemy(ENEMY_DISTANCE)
        if enemy and within_sword_reach(self._state, enemy):
            return enemy.cell
        cols = [x for x, _ in cells_of(PLAYER_HITBOX, player.x, player.y)]
        ahead = col + player.facing
        if "down" in self._context.down:
            cells = [(col, row + 1)]
        elif "up" in self._context.down:
            cells = [(x, row - up) for up in (2, 3) for x in cols]
        else:
            cells = [(ahead, row), (ahead, row - 1), (col, row), (ahead + player.facing, row)]
        filled = [cell for cell in cells if world.block(cell) != AIR]
        firm = [cell for cell in filled if not self._registry.soft[world.block(cell)]]
        return (firm or filled or cells)[0]


def outline(corner: Cell, size: tuple[int, int], colour: Colour, z: float) -> Line:
    """Round a rectangle of cells."""
    left, top = corner[0] - 0.5, corner[1] - 0.5
    right, bottom = left + size[0], top + size[1]
    return Line(
        [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], colour, z=z
    )


def is_fitting(registry: Registry, block: int) -> bool:
    """Whether it is a machine or a piece of furniture, and not ground or a plant."""
    kind = registry.blocks[block]
    return kind.name in registry.placeable and bool(
        registry.behaviour[block] or kind.size != (1, 1)
    )


def path_between(start: Cell, end: Cell) -> list[Cell]:
    """The cells after `start`, up to `end`. Each shares a side with the last, as wires need."""
    (col, row), cells = start, []
    across, down = end[0] - col, end[1] - row
    while (col, row) != end:
        # Step along whichever axis has fallen further behind the straight line.
        if (2 * abs(col - start[0]) + 1) * abs(down) < (2 * abs(row - start[1]) + 1) * abs(across):
            col += sign(across)
        else:
            row += sign(down)
        cells.append((col, row))
    return cells or [end]


_NEAREST_FIRST = sorted(
    ((x, y) for x in range(-2, 3) for y in range(-2, 2)),
    key=lambda step: abs(step[0]) + abs(step[1]),
)
