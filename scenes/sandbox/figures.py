"""The figures in the world: parts and furniture, the miner, mobs and dropped items."""

from math import sin

import numpy as np

from logic.core.entities import TILE, Cell
from logic.sandbox import hands
from logic.sandbox.kinds import AIR
from logic.sandbox.mechanisms import drill_face
from logic.sandbox.player import DEAD_TICKS, IMMUNE_TICKS
from logic.sandbox.plumbing import TANK_HOLDS
from logic.sandbox.state import LEFT, LIVE, ON, TURN, State
from models.core.colours import WHITE, Colour, faded
from models.core.looks import Art
from models.sandbox import palette
from models.sandbox.art import figure_name, icon_name
from models.sandbox.creatures import HANDS
from models.sandbox.ground import FRONT
from models.sandbox.machines import EVER_MOVING, FRAMES
from scenes.core.picture import Figure, Line, Picture
from scenes.sandbox.sight import Area, Sight

_HURT = (1.0, 0.45, 0.45, 1.0)
# The miner's sprite is taller than a tile, and stands on the floor of the cell that it is in.
_MINER_LIFT = 0.15


class Fixtures:
    """The blocks that are drawn as figures, listed again whenever the world in view changes."""

    def __init__(self, sight: Sight, art: Art) -> None:
        self._sight, self._art, self._kinds = sight, art, sight.survey.kinds
        names = self._kinds.blocks.names
        self._as_figure = np.array(
            [name not in art.tiles and name not in ("wire", "pipe") for name in names]
        )
        self._as_figure[AIR] = False
        self._figures: list[Figure] = []
        self._moving: list[Figure] = []
        self._tanks: list[tuple[Figure, Cell]] = []
        self._bits: list[Line] = []

    def relist(self) -> None:
        sight, area = self._sight, self._sight.area
        self._figures, self._moving, self._tanks, self._bits = [], [], [], []
        corners = sight.survey.window("offsets", *area) == 0
        for y, x in np.argwhere(self._as_figure[sight.blocks] & corners).tolist():
            self._add(
                (area.left + x, area.top + y), int(sight.blocks[y, x]), int(sight.marks[y, x])
            )

    def add_to(self, picture: Picture, view: Area, tick: int) -> None:
        for figure in self._moving:
            figure.frame = tick // 3
        for figure, cell in self._tanks:
            figure.frame = -(-self._sight.survey.water(cell) * (FRAMES - 1) // TANK_HOLDS)
        left, right = view.left - 2, view.left + view.width + 2
        picture.figures += [figure for figure in self._figures if left < figure.x < right]
        picture.marks += self._bits

    def _add(self, cell: Cell, block: int, marks: int) -> None:
        kinds, sight = self._kinds, self._sight
        kind, on = kinds.blocks[block], bool(marks & (ON | LIVE))
        (width, height), name, turn = kind.size, kind.name, marks & TURN
        x, y = cell[0] + (width - 1) / 2, cell[1] + (height - 1) / 2
        figure = Figure(figure_name(self._art, name), x, y, -0.01, pose="on" if on else "off")
        figure.tint = sight.tint(cell)
        face(figure, turn)
        if name == "shaft":
            self._dress_shaft(figure, cell)
        # Whatever its sprite's size, it is stretched to the block's.
        rows, cols = self._art.icon(figure.name, figure.pose).shape[:2]
        figure.stretch = width * palette.TILE_PIXELS / cols, height * palette.TILE_PIXELS / rows
        self._figures.append(figure)
        if kinds.behaviour[block] == "tank":
            self._tanks.append((figure, cell))
        elif on or name in EVER_MOVING:
            self._moving.append(figure)
        if kinds.glow[block] and (on or not kinds.is_part[block]):
            figure.tint = WHITE
            halo = faded(palette.FIRE.base, 0.3)
            self._figures.append(Figure("glow", x, y, 0.1, scale=2.4, tint=halo, glow=True))
        if on and kinds.behaviour[block] == "drill" and (rock := drill_face(sight.survey, cell)):
            points = [
                (x + (rock[0] - x) * share, y + (rock[1] - y) * share)
                for share in _ends(cell, rock)
            ]
            self._bits.append(Line(points, palette.IRON.base, 0.16, on_ground=True))

    def _dress_shaft(self, figure: Figure, cell: Cell) -> None:
        survey, (col, row) = self._sight.survey, cell
        drives = self._kinds.ports["drive"]
        level = any(drives[survey.block((col + step, row))] for step in (-1, 1))
        upright = any(drives[survey.block((col, row + step))] for step in (-1, 1))
        figure.name = "shaft/gear" if level == upright else "shaft/collar"
        figure.turn = 90 * (upright and not level)


def face(figure: Figure, side: int) -> Figure:
    """Turn a figure that is drawn facing right. Facing left is a mirror, to keep it upright."""
    figure.flip, figure.turn = side == LEFT, (0, -90, 0, 90)[side]
    return figure


def _ends(start: Cell, end: Cell) -> tuple[float, float]:
    """The shares of the way at which a line leaves one cell and enters the other."""
    half = 0.5 / (abs(end[0] - start[0]) + abs(end[1] - start[1]))
    return half, 1 - half


def miner(state: State, sight: Sight, swinging: bool, calm: bool) -> list[Figure]:
    player, tick = state.player, state.tick
    x, y = player.x / TILE, player.y / TILE - _MINER_LIFT
    body = Figure("miner", x, y, 0.02, "player", "standing", tick // 15, player.facing < 0)
    body.tint = _at_least(sight.tint(player.cell), 0.8)
    body.shadow, body.floor = 0.35 * player.grounded, 0.5 + _MINER_LIFT
    if player.dead:
        body.pose, body.frame = "dead", min(2, (DEAD_TICKS - player.dead) // 5)
    elif IMMUNE_TICKS - 8 < player.immune <= IMMUNE_TICKS:
        body.pose, body.tint = "hurt", _HURT
    elif player.digging or player.recovering or swinging:
        body.pose, body.frame = "swinging", (tick % 7 * 3 // 7)
        quality = "damage" if player.recovering else "speed"
        if tool := hands.best(sight.survey.kinds, player, quality)[1]:
            across, down = HANDS[body.frame]
            held = Figure(icon_name(tool), x + across * player.facing, y + down, 0.3, "tool")
            held.flip, held.scale, held.tint = body.flip, 0.85, body.tint
            held.turn = (45, -10, -70)[body.frame] * player.facing
            return [body, held]
    elif player.climbing and not player.grounded:
        body.pose, body.frame = "climbing", player.y * 3 // TILE
    elif not player.coyote:
        body.pose, body.frame = "jumping" if player.vy < TILE // 2 else "falling", tick // 4
    elif player.vx:
        body.pose, body.frame = "running", tick // 2
    if player.immune and not calm and tick % 6 < 2:
        body.tint = faded(body.tint, 0.5)
    return [body]


def creatures(state: State, sight: Sight, art: Art, view: Area) -> list[Figure]:
    figures = []
    for mob in state.mobs:
        if view.holds(mob.cell):
            buried = sight.survey.solid(mob.cell)
            figure = Figure(
                figure_name(art, mob.kind), mob.x / TILE, mob.y / TILE, FRONT * buried, mob.id
            )
            figure.frame, figure.flip = state.tick // 4 + mob.id, mob.facing < 0
            hostile = sight.survey.kinds.mobs[mob.kind].damage
            figure.tint = (
                _HURT if mob.stunned else _at_least(sight.tint(mob.cell), 0.5 * bool(hostile))
            )
            figure.shadow = 0.3 * (mob.grounded and not buried)
            if hostile:
                figure.scale, figure.y = 1.2, figure.y - 0.1
            figures.append(figure)
    for drop in state.drops:
        if view.holds(drop.cell):
            y = drop.y / TILE + 0.15 + 0.04 * sin(state.tick / 6 + drop.id)
            figure = Figure(
                icon_name(drop.stack.item), drop.x / TILE, y, 0.05, drop.id, scale=0.625
            )
            figure.tint = _at_least(sight.tint(drop.cell), 0.3)
            figures.append(figure)
    return figures


def _at_least(tint: Colour, floor: float) -> Colour:
    return max(tint[0], floor), max(tint[1], floor), max(tint[2], floor), 1
