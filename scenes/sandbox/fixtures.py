"""Parts and furniture: the blocks that are drawn as figures, so that they can move."""

import numpy as np

from logic.core.entities import Cell
from logic.sandbox.kinds import AIR
from logic.sandbox.mechanisms import drill_face
from logic.sandbox.plumbing import TANK_HOLDS
from logic.sandbox.state import LEFT, LIVE, ON, TURN
from models.core.colours import WHITE, faded
from models.core.looks import Art
from models.sandbox import palettes
from models.sandbox.art import figure_name
from models.sandbox.shapes import FRAMES
from scenes.core.picture import Figure, Line, Picture
from scenes.sandbox.sight import Area, Sight

# These move whether or not they are on.
_EVER_MOVING = ("torch", "furnace")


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
        figure.stretch = width * palettes.TILE_PIXELS / cols, height * palettes.TILE_PIXELS / rows
        self._figures.append(figure)
        if kinds.behaviour[block] == "tank":
            self._tanks.append((figure, cell))
        elif on or name in _EVER_MOVING:
            self._moving.append(figure)
        if kinds.glow[block] and (on or not kinds.is_part[block]):
            figure.tint = WHITE
            halo = faded(palettes.FIRE.base, 0.3)
            self._figures.append(Figure("glow", x, y, 0.1, scale=2.4, tint=halo, glow=True))
        if on and kinds.behaviour[block] == "drill" and (rock := drill_face(sight.survey, cell)):
            points = [
                (x + (rock[0] - x) * share, y + (rock[1] - y) * share)
                for share in _ends(cell, rock)
            ]
            self._bits.append(Line(points, palettes.IRON.base, 0.16, on_ground=True))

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
