"""Particles that no event sets off: motes in the air, smoke from chimneys, and bubbling lava."""

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.models.sandbox import palettes as p
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.sandbox.world.regions import ATMOSPHERES
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells

# Each is a number a second: of cells in view that are tried, and of puffs from one chimney.
_CELLS_TRIED, _PUFFS = 40, 3
_MOST_PUFFS = 24

_SMOKE = ParticleBurst(
    p.STONE[1:], 1, 0.3, 1.5, 0.36, gravity=-0.6, drag=0.6, push=(0.3, -1, 0), look="puff"
)
STEAM = ParticleBurst(
    p.SNOW[1:], 1, 0.6, 1, 0.4, gravity=-1, drag=1.5, push=(0, -2.2, 0), look="puff"
)
SPARKS = ParticleBurst(p.FIRE[1:], 3, 3, 0.5, 0.09, gravity=12, drag=1, push=(0, -3, 0), glow=True)
# What a working machine gives off, and from how far across and down its top left cell.
EXHAUSTS = {
    "furnace": (_SMOKE, 0.5, -0.5),
    "generator": (_SMOKE, 0, -0.5),
    "boiler": (STEAM, 1, -0.5),
    "turbine": (STEAM, 1.2, -0.2),
    "arc-furnace": (SPARKS, 0.5, -0.4),
    "great-engine": (STEAM, 1.6, -0.5),
}


def emit_ambience(
    visible: VisibleCells, view: Area, chimneys: list[Cell], effects: Effects, seconds: float
) -> None:
    random, world, area = effects.random, visible.world, visible.area
    for _ in range(random.poisson(min(_MOST_PUFFS, _PUFFS * len(chimneys)) * seconds)):
        col, row = chimneys[random.integers(len(chimneys))]
        if exhaust := EXHAUSTS.get(world.name((col, row))):
            effects.burst(exhaust[0], col + exhaust[1], row + exhaust[2], -0.6)
    for _ in range(random.poisson(_CELLS_TRIED * seconds)):
        col, row = np.add(view[:2], random.integers(view[2:])).tolist()
        if world.registry.molten[world.block((col, row + 1))] and not world.block((col, row)):
            effects.burst(SPARKS, col, row + 0.7)
        elif area.holds((col, row)) and not world.solid((col, row)):
            motes = ATMOSPHERES[int(visible.strata[row - area.top, 0])].motes
            if motes:
                effects.burst(motes, col, row, random.uniform(-1.5, 1.5))
