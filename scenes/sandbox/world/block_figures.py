"""Parts and furniture: the blocks that are drawn as figures, so that they can move."""

from typing import NamedTuple

import numpy as np

from tilecade.logic.core.directions import CLOCKWISE, LEFT, Direction
from tilecade.logic.core.entities import Cell, sign
from tilecade.logic.sandbox.content.registry import AIR
from tilecade.logic.sandbox.machines.mechanisms import drill_target
from tilecade.logic.sandbox.machines.plumbing import TANK_CAPACITY
from tilecade.logic.sandbox.state import FACING, LIVE, ON
from tilecade.models.core.colours import WHITE, Colour, faded
from tilecade.models.core.looks import Art
from tilecade.models.sandbox import palettes
from tilecade.models.sandbox.art import HALO, figure_name
from tilecade.models.sandbox.ground import FRONT
from tilecade.models.sandbox.shapes import FRAMES
from tilecade.scenes.core.picture import Figure, Line, Picture
from tilecade.scenes.sandbox.world.ambience import EXHAUSTS
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells

# The width in tiles of the glow round a light.
_HALO, _CAVE_HALO = 2.2, 5
_HALO_OPACITY = 0.3
# So that what can be used is never lost in the dark. Large blocks get a little more.
_LEAST_LIGHT = 0.4
# Moves what is in the circuit layer out to the face of a solid block.
_ONTO_THE_FACE = FRONT + 0.3


class Appearance(NamedTuple):
    """All that a block's figures depend on."""

    cell: Cell
    block: int
    flags: int
    tint: tuple[float, float, float]
    shines: bool
    on_the_ground: bool
    in_a_block: bool
    # For a shaft, whether it is joined to the sides, and above or below.
    joins: tuple[bool, bool]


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
        self._drives = np.array(list(map(bool, self._registry.ports["drive"])))
        self._made: dict[Appearance, list[Figure]] = {}
        self._figures: list[Figure] = []
        self._moving: list[Figure] = []
        self._tanks: list[tuple[Figure, Cell]] = []
        self._bits: list[Line] = []
        #: The working machines that give off smoke, steam or sparks.
        self.chimneys: list[Cell] = []

    def rebuild(self) -> None:
        """In a factory this runs most ticks, so only blocks that look different are made anew."""
        made, behaviours = self._made, self._registry.behaviour
        self._made = {each: made.get(each) or self._make(each) for each in self._appearances()}
        self._figures = [figure for figures in self._made.values() for figure in figures]
        self._moving, self._tanks, drills, self.chimneys = [], [], [], []
        for each, (figure, *_) in self._made.items():
            if behaviours[each.block] == "tank":
                self._tanks.append((figure, each.cell))
            elif figure.pose == "on":
                self._moving.append(figure)
                if behaviours[each.block] == "drill":
                    drills.append(each.cell)
                elif figure.name in EXHAUSTS and behaviours[each.block] != "generator":
                    self.chimneys.append(each.cell)
        self._bits = [
            _drill_bit(cell, rock)
            for cell in drills
            if (rock := drill_target(self._visible.world, cell))
        ]

    def animate(self, tick: int) -> None:
        for figure in self._moving:
            figure.frame = tick // 3

    def add_to(self, picture: Picture, view: Area, tick: int) -> None:
        self.animate(tick)
        for figure, cell in self._tanks:
            figure.frame = -(-self._visible.world.water(cell) * (FRAMES - 1) // TANK_CAPACITY)
        left, top, width, height = view.grown(3)
        picture.figures += [
            figure
            for figure in self._figures
            if left < figure.x < left + width and top < figure.y < top + height
        ]
        picture.marks += self._bits

    def _appearances(self) -> list[Appearance]:
        visible, area, found = self._visible, self._visible.area, list[Appearance]()
        drives = self._drives[visible.circuit]
        level = np.roll(drives, 1, 1) | np.roll(drives, -1, 1)
        upright = np.roll(drives, 1, 0) | np.roll(drives, -1, 0)
        for layer, wanted in ((visible.blocks, visible.corners), (visible.lines, True)):
            at = rows, cols = np.nonzero(self._as_figure[layer] & wanted)
            under = np.minimum(rows + visible.heights[layer[at]], area.height - 1), cols
            found += map(
                Appearance,
                zip((cols + area.left).tolist(), (rows + area.top).tolist(), strict=True),
                layer[at].tolist(),
                visible.flags[at].tolist(),
                map(tuple, visible.light[at].tolist()),
                (visible.glow[at] > 0).tolist(),
                visible.solid[under].tolist(),
                (visible.solid[at] & (layer is visible.lines)).tolist(),
                zip(level[at].tolist(), upright[at].tolist(), strict=True),
            )
        return found

    def _make(self, appearance: Appearance) -> list[Figure]:
        cell, block, flags, tint, shines, on_the_ground, in_a_block, (level, upright) = appearance
        kind, is_line = self._registry.blocks[block], self._registry.is_line[block]
        (width, height), name = kind.size, kind.name
        x, y = cell[0] + (width - 1) / 2, cell[1] + (height - 1) / 2
        # A block that is no part, such as a chest, may have a live wire behind it.
        on = flags & (ON | LIVE * self._registry.is_part[block]) or (shines and not is_line)
        figure = Figure(figure_name(self._art, name), x, y, -0.01, pose="on" if on else "off")
        red, green, blue = (max(each, _LEAST_LIGHT + 0.06 * width) for each in tint)
        figure.tint, figure.z = (red, green, blue, 1), _ONTO_THE_FACE if in_a_block else -0.01
        face(figure, CLOCKWISE[flags & FACING * (not is_line)])
        if on_the_ground and not in_a_block:
            figure.shadow, figure.floor = 0.5 * min(width, 1.6), height / 2
        if name == "shaft":
            figure.name = "shaft/gear" if level == upright else "shaft/collar"
            figure.turn = 90 * (upright and not level)
        if is_line or not shines:
            return [figure]
        figure.tint = WHITE
        reach = _CAVE_HALO if self._visible.is_underground(cell) else _HALO
        return [figure, _halo(x, y, reach, palettes.LIGHT_COLOURS.get(name, palettes.FIRE.dark))]


def face(figure: Figure, direction: Direction) -> Figure:
    """Turn a figure that is drawn facing right. Facing left is a mirror, to keep it upright."""
    figure.flip, figure.turn = direction is LEFT, -90 * direction.step[1]
    return figure


def _halo(x: float, y: float, width: float, colour: Colour) -> Figure:
    tint = faded(colour, _HALO_OPACITY)
    return Figure(HALO, x, y, FRONT + 0.05, scale=width, tint=tint, glow=True)


def _drill_bit(drill: Cell, rock: Cell) -> Line:
    """From the edge of one cell to the edge of the other."""
    across, down = sign(rock[0] - drill[0]) / 2, sign(rock[1] - drill[1]) / 2
    ends = [(drill[0] + across, drill[1] + down), (rock[0] - across, rock[1] - down)]
    return Line(ends, palettes.IRON.base, 0.16, on_ground=True)
