"""What is shown on and over the machines near the miner: their work, their wants, their words."""

from math import sin

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import MAKERS
from tilecade.logic.sandbox.machines import generators
from tilecade.logic.sandbox.machines.factory import AMMUNITION, INPUT_SLOTS
from tilecade.logic.sandbox.machines.signals import SETTINGS
from tilecade.logic.sandbox.machines.status import progress
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world import bag
from tilecade.models.core.colours import Colour
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.art import icon_name
from tilecade.models.sandbox.ground import FRONT
from tilecade.scenes.core.picture import Figure, Label, Patch, Picture
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.world.visible_cells import VisibleCells

# In tiles: how near the miner must be to see a machine's marks, and to read a sign.
MARK_RANGE, READING_RANGE = 18, 7
SIGN_LETTERS = 44

_MARKED = (*MAKERS, *SETTINGS, "burner", "boiler", "turret", "sorter", "unloader", "sign")
# Where a machine shows the item that it is set to: across, down, forward and how large.
_WINDOWS = {
    "assembler": (0.5, 0.72, 0, 0.75),
    "sorter": (0, 0, 0.38, 0.5),
    "unloader": (0, -0.7, 0, 0.5),
}


class MachineMarks:
    def __init__(self, visible: VisibleCells) -> None:
        self._visible, self._world = visible, visible.world
        self._marked = np.isin(self._world.registry.behaviour, _MARKED)
        self._parts: list[tuple[Cell, str]] = []

    def rebuild(self) -> None:
        visible = self._visible
        cells = visible.area.cells_where(self._marked[visible.blocks] & visible.corners)
        self._parts = [(cell, self._world.behaviour(cell)) for cell in cells]

    def add_to(self, picture: Picture, state: State, with_settings: bool) -> None:
        col, row = state.player.cell
        for part, behaviour in self._parts:
            away = max(abs(part[0] - col), 2 * abs(part[1] - row))
            if away > MARK_RANGE:
                continue
            if behaviour in _WINDOWS:
                picture.figures += self._choice(part, behaviour)
            if behaviour in MAKERS:
                picture.marks += self._progress(part, state)
                made = next(filter(None, self._world.contents(part)[INPUT_SLOTS:]), None)
                if made and not self._world.is_on(part):
                    picture.figures += self._badge(part, made.item, "fx/ready", state.tick)
            elif behaviour == "sign":
                picture.labels += self._words(part) if away <= READING_RANGE else []
            elif behaviour in SETTINGS:
                picture.labels += [self._setting(part)] if with_settings else []
            elif want := self._want(part, behaviour):
                picture.figures += self._badge(part, want, "fx/lacking", state.tick)

    def _choice(self, part: Cell, behaviour: str) -> list[Figure]:
        registry, item = self._world.registry, self._world.machine(part).choice
        if behaviour == "assembler" and item in registry.all_recipes:
            item = registry.all_recipes[item].item
        if item not in registry.items:
            return []
        across, down, z, scale = _WINDOWS[behaviour]
        place, tint = (part[0] + across, part[1] + down, z), self._visible.tint(part)
        return [Figure(icon_name(item), *place, scale=scale, tint=tint)]

    def _progress(self, part: Cell, state: State) -> list[Patch]:
        if not (done := progress(self._world, state, part)):
            return []
        width = self._world.block_at(part).size[0]
        return bar(part[0] + (width - 1) / 2, part[1] - 0.75, width - 0.5, done / 100, p.GOLD.base)

    def _words(self, part: Cell) -> list[Label]:
        text = self._world.machine(part).text
        text = text if len(text) <= SIGN_LETTERS else text[: SIGN_LETTERS - 1] + "…"
        return [Label(text, part[0], part[1] - 1.3, 0, p.SAND.light, 8, p.BARK.dark)] * bool(text)

    def _setting(self, part: Cell) -> Label:
        words = wording.setting(self._world, part, brief=True)
        return Label(words, part[0], part[1] - 0.95, 0, p.SNOW.light, 7, p.INK)

    def _want(self, part: Cell, behaviour: str) -> str:
        """The item for lack of which it stands idle."""
        if behaviour == "turret":
            return "" if bag.count_of(self._world.contents(part), AMMUNITION) else AMMUNITION
        burns = behaviour in ("burner", "boiler") and not self._world.is_on(part)
        return "coal" if burns and not generators.fuel_in(self._world, part) else ""

    def _badge(self, part: Cell, item: str, bubble: str, tick: int) -> list[Figure]:
        x = part[0] + (self._world.block_at(part).size[0] - 1) / 2
        y = part[1] - 1.2 + 0.08 * sin(tick / 5)
        return [
            Figure(bubble, x, y, FRONT),
            Figure(icon_name(item), x, y - 0.06, FRONT + 0.1, scale=0.6),
        ]


def bar(x: float, y: float, width: float, fraction: float, colour: Colour) -> list[Patch]:
    """A meter in the world, by its middle."""
    return [
        Patch(x, y, width + 0.12, 0.26, p.INK),
        Patch(x - width * (1 - fraction) / 2, y, width * fraction, 0.14, colour),
    ]
