"""How each layer of rock feels: the colour of its dark, what drifts in its air, and its music."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.generation.noise import Integers
from tilecade.logic.sandbox.generation.terrain import BASALT_ROW, SLATE_ROW
from tilecade.models.core.colours import Colour, blend, rgb
from tilecade.models.core.mesh import Vector
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.ground import ROCKS
from tilecade.scenes.core.effects import ParticleBurst

# Strata are ragged, and begin this many rows early on average.
_STRATUM_RISE = 5
# Mist takes this many rows to change from one stratum's colour to the next's.
_MIST_ROWS = 12


class Atmosphere(NamedTuple):
    # The least light in open air, and on the wall behind it. It tells a hollow from unlit rock.
    haze: Vector = (0.22, 0.19, 0.29)
    wall_haze: Vector = (0.72, 0.56, 0.66)
    motes: ParticleBurst | None = None
    song: str = "deep"
    mist: Colour = rgb("#182A4C")


def _motes(colours: tuple[Colour, ...], rise: float) -> ParticleBurst:
    return ParticleBurst(colours, 1, 0.5, 4, 0.11, drag=0.1, push=(0.2, -rise, 0), glow=True)


_SPECIAL = {
    "mossrock": Atmosphere(
        (0.4, 0.44, 0.52), (0.8, 0.8, 0.85), _motes(p.SPORE[1:3], 0.3), "hollows", rgb("#0C3040")
    ),
    "frostrock": Atmosphere(
        (0.3, 0.38, 0.56), (0.55, 0.65, 0.8), _motes(p.SNOW[:3], -0.9), "galleries", rgb("#0C1C34")
    ),
    "scorchrock": Atmosphere(
        (0.62, 0.4, 0.32), (0.9, 0.7, 0.65), _motes(p.FIRE[:3], 1.4), "forge", rgb("#2C1008")
    ),
}
# In the order of ROCKS, as a stratum is.
ATMOSPHERES = [_SPECIAL.get(rock, Atmosphere()) for rock in ROCKS]


def strata(registry: Registry, rows: Integers) -> Integers:
    """For each row, the place of its rock in ROCKS."""
    tops, rocks = _layers(registry)
    return rocks[np.searchsorted(tops, rows, side="right")]


def atmosphere_at(registry: Registry, row: int) -> Atmosphere:
    return ATMOSPHERES[int(strata(registry, np.array(row)))]


@lru_cache(maxsize=2)
def mist_at(registry: Registry, row: int) -> Colour:
    first, *_, last = near = strata(registry, np.arange(_MIST_ROWS) + row - _MIST_ROWS // 2)
    return blend(ATMOSPHERES[first].mist, ATMOSPHERES[last].mist, float(np.mean(near == last)))


@lru_cache(maxsize=4)
def _layers(registry: Registry) -> tuple[list[int], Integers]:
    """The rows at which the rock changes, and the rocks. A pack's rock feels like stone."""
    if not registry.adventure:
        return [SLATE_ROW - _STRATUM_RISE + 1, BASALT_ROW - _STRATUM_RISE + 1], np.arange(3)
    known, regions = list(ROCKS), registry.regions.values()
    rocks = [known.index(each.rock) if each.rock in known else 0 for each in regions]
    return [each.top for each in regions], np.array([0, *rocks])
