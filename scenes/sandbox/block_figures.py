"""Parts and furniture: the blocks that are drawn as figures, so that they can move."""

import numpy as np

from tilecade.logic.core.directions import LEFT, Direction
from tilecade.logic.core.entities import Cell, sign
from tilecade.logic.sandbox.mechanisms import drill_target
from tilecade.logic.sandbox.plumbing import TANK_CAPACITY
from tilecade.logic.sandbox.registry import AIR
from tilecade.logic.sandbox.state import LIVE, ON
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.core.looks import Art
from tilecade.models.sandbox import palettes
from tilecade.models.sandbox.art import HALO, figure_name
from tilecade.models.sandbox.ground import FRONT
from tilecade.models.sandbox.shapes import FRAMES
from tilecade.scenes.core.picture import Figure, Line, Picture
from tilecade.scenes.sandbox.visible_cells import Area, VisibleCells

# These move whether or not they are on.
_ALWAYS_ANIMATED = ("torch", "furnace")
# The width in tiles of the glow round a light.
_HALO, _CAVE_HALO = 2.2, 5
_HALO_OPACITY = 0.3


class BlockFigures:
    """The blocks that are drawn as figures, listed again whenever the world in view changes."""

    def __init__(self, visible: VisibleCells, art: Art) -> None:
        self._visible, self._art, self._registry = visible, art, visible.world.registry
        names = self._registry.blocks.names
        # A shaft is both: a tile, with a gear or a collar that turns on it.
        self._as_figure = np.array(
            [name not in art.tiles and name not in ("wire", "pipe") for name in names]
        )
        self._as_figure[AIR] = False
        self._figures: list[Figure] = []
        self._moving: list[Figure] = []
        self._tanks: list[tuple[Figure, Cell]] = []
        self._bits: list[Line] = []

    def rebuild(self) -> None:
        visible, area = self._visible, self._visible.area
        self._figures, self._moving, self._tanks, self._bits = [], [], [], []
        corners = visible.world.window("offsets", *area) == 0
        for cell in area.cells_where(self._as_figure[visible.blocks] & corners):
            self._add(cell, visible.world.block(cell), visible.world.flags(cell))

    def add_to(self, picture: Picture, view: Area, tick: int) -> None:
        for figure in self._moving:
            figure.frame = tick // 3
        for figure, cell in self._tanks:
            figure.frame = -(-self._visible.world.water(cell) * (FRAMES - 1) // TANK_CAPACITY)
        left, right = view.left - 2, view.left + view.width + 2
        picture.figures += [figure for figure in self._figures if left < figure.x < right]
        picture.marks += self._bits

    def _add(self, cell: Cell, block: int, flags: int) -> None:
        registry, visible = self._registry, self._visible
        kind, on = registry.blocks[block], bool(flags & (ON | LIVE))
        (width, height), name = kind.size, kind.name
        x, y = cell[0] + (width - 1) / 2, cell[1] + (height - 1) / 2
        figure = Figure(figure_name(self._art, name), x, y, -0.01, pose="on" if on else "off")
        figure.tint = visible.tint(cell)
        face(figure, visible.world.facing(cell))
        if visible.world.solid((cell[0], cell[1] + height)):
            figure.shadow, figure.floor = 0.5 * min(width, 1.6), height / 2
        if name == "shaft":
            self._choose_shaft_look(figure, cell)
        self._figures.append(figure)
        if registry.behaviour[block] == "tank":
            self._tanks.append((figure, cell))
        elif on or name in _ALWAYS_ANIMATED:
            self._moving.append(figure)
        if registry.glow[block] and (on or not registry.is_part[block]):
            figure.tint = WHITE
            reach = _CAVE_HALO if visible.is_underground(cell) else _HALO
            tint = faded(palettes.LIGHT_COLOURS.get(name, palettes.FIRE.dark), _HALO_OPACITY)
            self._figures.append(
                Figure(HALO, x, y, FRONT + 0.05, scale=reach, tint=tint, glow=True)
            )
        if (
            on
            and registry.behaviour[block] == "drill"
            and (rock := drill_target(visible.world, cell))
        ):
            self._bits.append(_drill_bit(cell, rock))

    def _choose_shaft_look(self, figure: Figure, cell: Cell) -> None:
        world, (col, row) = self._visible.world, cell
        drives = self._registry.ports["drive"]
        level = any(drives[world.block((col + step, row))] for step in (-1, 1))
        upright = any(drives[world.block((col, row + step))] for step in (-1, 1))
        figure.name = "shaft/gear" if level == upright else "shaft/collar"
        figure.turn = 90 * (upright and not level)


def face(figure: Figure, direction: Direction) -> Figure:
    """Turn a figure that is drawn facing right. Facing left is a mirror, to keep it upright."""
    figure.flip, figure.turn = direction is LEFT, -90 * direction.step[1]
    return figure


def _drill_bit(drill: Cell, rock: Cell) -> Line:
    """From the edge of one cell to the edge of the other."""
    across, down = sign(rock[0] - drill[0]) / 2, sign(rock[1] - drill[1]) / 2
    ends = [(drill[0] + across, drill[1] + down), (rock[0] - across, rock[1] - down)]
    return Line(ends, palettes.IRON.base, 0.16, on_ground=True)
